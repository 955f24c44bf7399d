"""The baseline for `hanoi check`: it knows the one style, splits each line and plays the move."""

import sys


def solves(path: str, discs: int) -> bool:
    pegs = {"A": list(range(discs, 0, -1)), "B": [], "C": []}
    with open(path, encoding="utf-8") as file:
        for line in file:
            words = line.split()
            disc, below = pegs[words[4]].pop(), pegs[words[6]]
            if below and below[-1] < disc:
                return False
            below.append(disc)
    return len(pegs["C"]) == discs


if __name__ == "__main__":
    sys.exit(not solves(sys.argv[1], int(sys.argv[2])))
