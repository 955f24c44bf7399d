/* The baseline for the move list: the plain recursion, with printf. */
#include <stdio.h>
#include <stdlib.h>

static void hanoi(int n, char source, char target, char spare) {
    if (n == 0) return;
    hanoi(n - 1, source, spare, target);
    printf("Move disc %d from %c to %c\n", n, source, target);
    hanoi(n - 1, spare, target, source);
}

int main(int argc, char **argv) {
    hanoi(argc > 1 ? atoi(argv[1]) : 3, 'A', 'C', 'B');
    return 0;
}
