/*
$title

$prints
$to_run node $name.js

$exercises
*/

function $move($disc, $source, $target) {
    console.log($disc + " " + $source + " -> " + $target);
}

function hanoi(n, $source, $target, $spare) {
    if (n == 1) {
        $move(1, $source, $target);
        return;
    }
    hanoi(n - 1, $source, $spare, $target);
    $move(n, $source, $target);
    hanoi(n - 1, $spare, $target, $source);
}

hanoi(3, "A", "C", "B");
