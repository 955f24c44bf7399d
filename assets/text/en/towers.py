"""The Towers of Hanoi, solved by recursion.

Each line that it prints is a move: the disc, the peg that it leaves, and the peg that it reaches.

Exercises:
1. Run it, and follow its moves with three coins of different sizes.
2. Change it to 4 discs. Before you run it, say how many lines it will print.
3. Make the tower end on B.
4. Swap two pegs in one of the calls. Which is the first move that breaks a rule?
5. Make the function return how many moves it made.
6. Write it again with n == 0 as the base case. Which line can you do without?
"""


def hanoi(n, source, target, spare):
    if n == 1:
        print(1, source, "->", target)
        return
    hanoi(n - 1, source, spare, target)
    print(n, source, "->", target)
    hanoi(n - 1, spare, target, source)


hanoi(3, "A", "C", "B")
