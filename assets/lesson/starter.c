/*
$task
$compiles

$to_run gcc $name.c -o hanoi && ./hanoi
*/

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void $move(int $disc, char $source, char $target);
void $watch(void);

void hanoi(int n, char $source, char $target, char $spare) {
    $watch();  // $why_watch
    if (n == ___) {  // $why_base
        $move(n, $source, $target);
        return;
    }
    hanoi(n - 1, ___, ___, ___);  // $why_first
    $move(n, ___, ___);  // $why_move
    hanoi(n - 1, ___, ___, ___);  // $why_second
}

// $rest

int $size = 0;
int $moves = 0;
int $calls = 0;
char $peg[5];
const char *$wrong = "";

const char *$check(int $disc, char $source, char $target) {
    if ($disc < 1 || $disc > $size) {
        return "$no_disc";
    }
    if ($source == $target || ($target != 'A' && $target != 'B' && $target != 'C')) {
        return "$no_peg";
    }
    if ($peg[$disc] != $source) {
        return "$not_on_top";
    }
    for (int i = 1; i < $disc; i++) {
        if ($peg[i] == $source) {
            return "$not_on_top";
        }
        if ($peg[i] == $target) {
            return "$on_smaller";
        }
    }
    $peg[$disc] = $target;
    return "";
}

void $move(int $disc, char $source, char $target) {
    printf("%d %c -> %c\n", $disc, $source, $target);
    if (strcmp($wrong, "") == 0) {
        $moves++;
        $wrong = $check($disc, $source, $target);
    }
    if ($disc == 1) {
        $calls = 0;
    }
}

void $watch(void) {
    $calls++;
    if ($calls > 5000) {
        printf("$fails %d: $endless\n", $size);
        exit(1);
    }
}

int main(void) {
    for (int n = 1; n <= 4; n++) {
        printf("$testing %d\n", n);
        $size = n;
        $moves = 0;
        for (int i = 1; i <= n; i++) {
            $peg[i] = 'A';
        }
        hanoi(n, 'A', 'C', 'B');
        if (strcmp($wrong, "") != 0) {
            printf("$fails %d: $step %d: %s\n", n, $moves, $wrong);
            return 1;
        }
        for (int i = 1; i <= n; i++) {
            if ($peg[i] != 'C') {
                printf("$fails %d: $unfinished\n", n);
                return 1;
            }
        }
        if ($moves >= (1 << n)) {
            printf("$fails %d: $too_many\n", n);
            return 1;
        }
    }
    printf("$works\n");
    return 0;
}
