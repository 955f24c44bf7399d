/*
$task

$to_run node $name.js
*/

function hanoi(n, $source, $target, $spare) {
    if (n == ___) {  // $why_base
        $move(n, $source, $target);
        return;
    }
    hanoi(n - 1, ___, ___, ___);  // $why_first
    $move(n, ___, ___);  // $why_move
    hanoi(n - 1, ___, ___, ___);  // $why_second
}

// $rest

let $size = 0;
let $moves = 0;
let $peg = [];
let $wrong = "";

function $check($disc, $source, $target) {
    if ($disc < 1 || $disc > $size) {
        return "$no_disc";
    }
    if ($source == $target || ($target != "A" && $target != "B" && $target != "C")) {
        return "$no_peg";
    }
    if ($peg[$disc] != $source) {
        return "$not_on_top";
    }
    for (let i = 1; i < $disc; i++) {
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

function $move($disc, $source, $target) {
    console.log($disc + " " + $source + " -> " + $target);
    if ($wrong == "") {
        $moves++;
        $wrong = $check($disc, $source, $target);
    }
}

function main() {
    for (let n = 1; n <= 4; n++) {
        console.log("$testing " + n);
        $size = n;
        $moves = 0;
        for (let i = 1; i <= n; i++) {
            $peg[i] = "A";
        }
        try {
            hanoi(n, "A", "C", "B");
        } catch (error) {
            if (error.name == "RangeError") {
                console.log("$fails " + n + ": $endless");
            } else if (error.message.includes("___")) {
                console.log("$blanks");
            } else {
                console.log("$fails " + n + ": " + error.message);
            }
            return;
        }
        if ($wrong != "") {
            console.log("$fails " + n + ": $step " + $moves + ": " + $wrong);
            return;
        }
        for (let i = 1; i <= n; i++) {
            if ($peg[i] != "C") {
                console.log("$fails " + n + ": $unfinished");
                return;
            }
        }
        if ($moves >= (1 << n)) {
            console.log("$fails " + n + ": $too_many");
            return;
        }
    }
    console.log("$works");
}

main();
