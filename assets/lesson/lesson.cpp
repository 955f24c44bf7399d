/*
$title

$prints
$to_run g++ $name.cpp -o hanoi && ./hanoi

$exercises
*/

#include <iostream>

void $move(int $disc, char $source, char $target) {
    std::cout << $disc << " " << $source << " -> " << $target << std::endl;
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

int main() {
    hanoi(3, 'A', 'C', 'B');
    return 0;
}
