/*
$task
$compiles

$to_run g++ $name.cpp -o hanoi && ./hanoi
*/

#include <cstdlib>
#include <iostream>
#include <string>

void $move(int $disc, char $source, char $target);
void $watch();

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
std::string $wrong = "";

std::string $check(int $disc, char $source, char $target) {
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
    std::cout << $disc << " " << $source << " -> " << $target << std::endl;
    if ($wrong == "") {
        $moves++;
        $wrong = $check($disc, $source, $target);
    }
    if ($disc == 1) {
        $calls = 0;
    }
}

void $watch() {
    $calls++;
    if ($calls > 5000) {
        std::cout << "$fails " << $size << ": $endless" << std::endl;
        exit(1);
    }
}

int main() {
    for (int n = 1; n <= 4; n++) {
        std::cout << "$testing " << n << std::endl;
        $size = n;
        $moves = 0;
        for (int i = 1; i <= n; i++) {
            $peg[i] = 'A';
        }
        hanoi(n, 'A', 'C', 'B');
        if ($wrong != "") {
            std::cout << "$fails " << n << ": $step " << $moves << ": " << $wrong << std::endl;
            return 1;
        }
        for (int i = 1; i <= n; i++) {
            if ($peg[i] != 'C') {
                std::cout << "$fails " << n << ": $unfinished" << std::endl;
                return 1;
            }
        }
        if ($moves >= (1 << n)) {
            std::cout << "$fails " << n << ": $too_many" << std::endl;
            return 1;
        }
    }
    std::cout << "$works" << std::endl;
    return 0;
}
