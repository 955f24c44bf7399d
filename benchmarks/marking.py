"""Marking pupils' programs, against running each with Python, and the window meanwhile."""

import json
import re
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, product
from pathlib import Path

from benchmarks.measure import HANOI, Figure, in_turns, milliseconds
from hanoi.homework.assignment import Assignment
from hanoi.homework.job import MarkingJob

_PROGRAM = """
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, {first})
    print({move})
    hanoi(n - 1, {second})

hanoi({size}, {pegs})
"""
_RIGHT = {"first": "source, spare, target", "second": "spare, target, source"}
# Seven in ten are right.
_BUGS: list[dict[str, str]] = [{}] * 7
_BUGS += [{"first": "source, target, spare"}, *[{"second": "spare, source, target"}] * 2]
_MOVES = (
    '"Move disc", n, "from", source, "to", target',
    'f"Mueve el disco {n} de {source} a {target}"',
    'source, "->", target',
    '"Moving disk %d from peg %s to peg %s" % (n, source, target)',
    'f"Disc {n}: {source} to {target}"',
    '"Scheibe", n, "von", source, "nach", target',
)
_PEGS = ("'A', 'C', 'B'", "1, 3, 2", "'left', 'right', 'middle'", "'X', 'Z', 'Y'", "'a', 'b', 'c'")
_BODY = """(int n, char source, char target, char spare) {
    if (n == 0) return;
    hanoi(n - 1, {first});
    {move};
    hanoi(n - 1, {second});
}
"""
_CALL = "hanoi(3, 'A', 'C', 'B');"
_OTHERS = {
    "java": "class Hanoi {\nstatic void hanoi"
    + _BODY.replace("{move}", 'System.out.println("{word} " + n + ": " + source + " to " + target)')
    + f"public static void main(String[] args) {{ {_CALL} }}\n}}",
    "c": "#include <stdio.h>\nvoid hanoi"
    + _BODY.replace("{move}", r'printf("{word} %d: %c to %c\n", n, source, target)')
    + f"int main() {{ {_CALL} }}",
    "cpp": "#include <iostream>\nusing namespace std;\nvoid hanoi"
    + _BODY.replace(
        "{move}", 'cout << "{word} " << n << ": " << source << " to " << target << endl'
    )
    + f"int main() {{ {_CALL} }}",
    "js": "function hanoi"
    + re.sub("int |char ", "", _BODY).replace(
        "{move}", "console.log(`{word} ${n}: ${source} to ${target}`)"
    )
    + _CALL,
}
_UNRULY = {
    "an endless loop": "while True: pass",
    "endless printing": "while True: print('Move disc', n, 'from', source, 'to', target)",
    "endless questions": "while input('Again? ') != 'no': pass",
    "endless recursion": "hanoi(n, source, target, spare)",
    "one endless step": "sum(range(10**15))",
    "endless memory": "while True: spare += spare",
}


def figures(folder: str) -> Iterator[Figure]:
    ways = zip(product(_MOVES, _PEGS), cycle(_BUGS), cycle(("3", "int(input())")))
    programs = [
        _PROGRAM.format(**_RIGHT | bug, move=move, pegs=pegs, size=size)
        for (move, pegs), bug, size in ways
    ]
    pile = _zipped(Path(folder, "class.zip"), programs)
    for number, program in enumerate(programs):
        Path(folder, f"{number}.py").write_text(program, encoding="utf-8")

    def with_python() -> None:
        for number in range(len(programs)):
            command = [sys.executable, f"{folder}/{number}.py"]
            subprocess.run(command, input=b"4\n", capture_output=True, check=True)

    def command(path: Path = pile) -> None:
        said = subprocess.run([*HANOI, "check", "--run", "--json", path], capture_output=True)
        if sum(json.loads(row)["verdict"] == "optimal" for row in said.stdout.splitlines()) != 21:
            raise RuntimeError("the verdicts are not those expected")

    def marking() -> float:
        return float(subprocess.check_output([sys.executable, "-m", __name__, pile]))

    loaded, whole, python = in_turns(
        9, marking, lambda: milliseconds(command), lambda: milliseconds(with_python)
    )
    yield Figure("30 programs at 5 sizes, against `python` on each once", whole, python, "ms", 1.5)
    yield Figure("The same, once the libraries are loaded", loaded, python, "ms")
    yield _languages(Path(folder), command)
    times = {}
    for kind, line in _UNRULY.items():
        program = programs[0].replace("    if n == 0:", f"    {line}\n    if n == 0:")
        times[kind] = milliseconds(
            MarkingJob([_zipped(Path(folder, "one.zip"), [program])], Assignment()).mark
        )
    worst = max(times, key=times.__getitem__)
    yield Figure(f"The slowest unruly program ({worst}), against 2 s", times[worst], 2000, "ms", 1)
    yield _window(Path(folder), programs)


def _languages(folder: Path, command: Callable[[Path], None]) -> Figure:
    """No two programs are the same, so that none is marked from a cache."""
    move = 'f"{word} {n}: {source} to {target}"'
    in_python = _PROGRAM.replace("{move}", move).replace("{size}, {pegs}", "3, 'A', 'C', 'B'")

    def marking(name: str, templates: dict[str, str]) -> Callable[[], float]:
        words = product(("Disc", "Disk", "Move disc", "Move disk", "Ring"), range(6))
        programs = []
        for (word, indent), bug, template in zip(words, cycle(_BUGS), cycle(templates.values())):
            for field, code in (_RIGHT | bug | {"word": " " * indent + word}).items():
                template = template.replace(f"{{{field}}}", code)
            programs.append(template)
        pile = _zipped(folder / name, programs, [*templates])
        return lambda: milliseconds(lambda: command(pile))

    others, python = in_turns(9, marking("all.zip", _OTHERS), marking("py.zip", {"py": in_python}))
    what = "30 programs in Java, C, C++ and JavaScript, against 30 in Python"
    return Figure(what, others, python, "ms", 1.5)


def _zipped(path: Path, programs: Sequence[str], suffixes: Sequence[str] = ("py",)) -> Path:
    with zipfile.ZipFile(path, "w") as pile:
        for number, (program, suffix) in enumerate(zip(programs, cycle(suffixes))):
            pile.writestr(f"Pupil {number}_{number}_assignsubmission_file/hanoi.{suffix}", program)
    return path


def _window(folder: Path, programs: list[str]) -> Figure:
    import pygame

    from benchmarks import stage
    from hanoi.people.who import Name
    from hanoi.storage import classes
    from hanoi.ui import destinations as to

    app = stage.open_app()
    pupils = [Name(f"Pupil {number}") for number in range(len(programs) + 1)]
    classes.create(app.stores, "2A", pupils, lambda room: app.context.go(to.Desk()))
    app.stores.wait()
    stage.settle(app)
    desk = app.stack.top
    desk.on_file(str(_zipped(folder / "class.zip", [*programs, "sum(range(10**15))"])))
    stage.settle(app)
    stage.advance(app, stage.key(pygame.K_RETURN))
    waits = []
    while app.context.background.busy:
        due = time.perf_counter() + stage.FRAME
        time.sleep(stage.FRAME)
        stage.advance(app)
        waits.append(1000 * (time.perf_counter() - due))
    if not (desk.room and len(desk.room.homework.current[0].work) == len(pupils)):
        raise RuntimeError("the marks did not reach the markbook")
    app.stores.close()
    return Figure(
        "Longest frame of the desk meanwhile, against 0.1 s", max(waits[:-1]), 100, "ms", 1
    )


if __name__ == "__main__":
    import pydantic_monty  # noqa: F401

    from hanoi.formats.decoding import decode_file

    decode_file(b"")
    print(milliseconds(MarkingJob([Path(sys.argv[1])], Assignment()).mark))
