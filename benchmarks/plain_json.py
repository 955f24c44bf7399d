"""The baseline for `hanoi solve --format json`: the textbook recursion, printing each move."""

import sys
from itertools import count

_numbers = count(1)


def hanoi(n: int, source: str, target: str, spare: str) -> None:
    if n:
        hanoi(n - 1, source, spare, target)
        print(f'{{"move": {next(_numbers)}, "disc": {n}, "from": "{source}", "to": "{target}"}}')
        hanoi(n - 1, spare, target, source)


if __name__ == "__main__":
    hanoi(int(sys.argv[1]), "A", "C", "B")
