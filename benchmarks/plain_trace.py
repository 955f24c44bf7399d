"""The baseline for the trace: the plain recursion, with print."""

import sys


def trace(discs: int) -> None:
    pegs: dict[str, list[int]] = {"A": list(range(discs, 0, -1)), "B": [], "C": []}

    def show() -> None:
        for name, stack in pegs.items():
            print(f"{name}>>" + "".join(f"{disc:^3}" for disc in stack))

    def hanoi(n: int, source: str, target: str, spare: str) -> None:
        print(f"==============>> HANOI! N={n}")
        if n > 1:
            hanoi(n - 1, source, spare, target)
        pegs[target].append(pegs[source].pop())
        print("--> MOVING DISC!")
        show()
        if n > 1:
            hanoi(n - 1, spare, target, source)

    show()
    hanoi(discs, "A", "C", "B")
    print("FINAL TOWERS!")
    show()
    print(f"NUMBER OF MOVEMENTS DONE: {2**discs - 1}")


if __name__ == "__main__":
    trace(int(sys.argv[1]))
