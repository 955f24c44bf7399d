/*
$task
$compiles

$to_run java $name.java
*/

public class $name {
    static void hanoi(int n, char $source, char $target, char $spare) {
        if (n == ___) {  // $why_base
            $move(n, $source, $target);
            return;
        }
        hanoi(n - 1, ___, ___, ___);  // $why_first
        $move(n, ___, ___);  // $why_move
        hanoi(n - 1, ___, ___, ___);  // $why_second
    }

    // $rest

    static int $size = 0;
    static int $moves = 0;
    static char[] $peg = new char[5];
    static String $wrong = "";

    static String $check(int $disc, char $source, char $target) {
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

    static void $move(int $disc, char $source, char $target) {
        System.out.println($disc + " " + $source + " -> " + $target);
        if ($wrong.equals("")) {
            $moves++;
            $wrong = $check($disc, $source, $target);
        }
    }

    public static void main(String[] args) {
        for (int n = 1; n <= 4; n++) {
            System.out.println("$testing " + n);
            $size = n;
            $moves = 0;
            for (int i = 1; i <= n; i++) {
                $peg[i] = 'A';
            }
            try {
                hanoi(n, 'A', 'C', 'B');
            } catch (StackOverflowError error) {
                System.out.println("$fails " + n + ": $endless");
                return;
            }
            if (!$wrong.equals("")) {
                System.out.println("$fails " + n + ": $step " + $moves + ": " + $wrong);
                return;
            }
            for (int i = 1; i <= n; i++) {
                if ($peg[i] != 'C') {
                    System.out.println("$fails " + n + ": $unfinished");
                    return;
                }
            }
            if ($moves >= (1 << n)) {
                System.out.println("$fails " + n + ": $too_many");
                return;
            }
        }
        System.out.println("$works");
    }
}
