/*
$title

$prints
$to_run gcc $name.c -o hanoi && ./hanoi

$exercises
*/

#include <stdio.h>

void $move(int $disc, char $source, char $target) {
    printf("%d %c -> %c\n", $disc, $source, $target);
}

void hanoi(int n, char $source, char $target, char $spare) {
    if (n == 1) {
        $move(1, $source, $target);
        return;
    }
    hanoi(n - 1, $source, $spare, $target);
    $move(n, $source, $target);
    hanoi(n - 1, $spare, $target, $source);
}

int main(void) {
    hanoi(3, 'A', 'C', 'B');
    return 0;
}
