/*
$title

$prints
$to_run java $name.java

$exercises
*/

public class $name {
    static void $move(int $disc, char $source, char $target) {
        System.out.println($disc + " " + $source + " -> " + $target);
    }

    static void hanoi(int n, char $source, char $target, char $spare) {
        if (n == 1) {
            $move(1, $source, $target);
            return;
        }
        hanoi(n - 1, $source, $spare, $target);
        $move(n, $source, $target);
        hanoi(n - 1, $spare, $target, $source);
    }

    public static void main(String[] args) {
        hanoi(3, 'A', 'C', 'B');
    }
}
