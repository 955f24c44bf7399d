import json
import re
import sys
from itertools import permutations
from pathlib import Path

import pytest
from handins import PARTS, RIGHT, SECOND_CALL, SYNTAX_ERROR, TURTLE, code, program

from hanoi.homework.assignment import Assignment
from hanoi.homework.run import answer, sandbox
from hanoi.homework.run.answer import try_program


@pytest.fixture
def judge(box, monkeypatch):
    """A busy machine must not change a verdict here."""
    monkeypatch.setattr(answer, "_PATIENCE", 60)

    def tried(source, discs=4, **asked):
        found = try_program(source, Assignment(discs, **asked), box)
        return found.verdict.kind, found.verdict.cause, found.source_line

    return tried


DEFINES = program(call="")
OPTIMAL = ("optimal", None, None)
RIGHT_KINDS = {
    "its own size": RIGHT,
    "never called": DEFINES,
    "asks": program(call='hanoi(int(input("How many? ")), "A", "C", "B")'),
    "asks for the pegs too": program(call="hanoi(int(input()), input(), input(), input())"),
    "forgets int": program(call='hanoi(input(), "A", "C", "B")'),
    "far too many": program(call='hanoi(64, "A", "C", "B")'),
    "keywords": program(call='hanoi(spare="B", n=5, target="C", source="A")'),
    "crashes afterwards": RIGHT + "print(total)\n",
    "imports what it does not use": "import numpy, tkinter\n" + RIGHT,
    "hides a builtin": "list = str = len = id = 3\n" + RIGHT,
    "hangs first": "sum(range(10**12))\n" + RIGHT,
    "a menu that swallows errors": DEFINES
    + code("""
        while True:
            try:
                if input("Option: ") == "s":
                    hanoi(int(input()), "left", "right", "middle")
            except:
                print("Try again")
        """),
    "sys and os": "import os, sys, time\nfrom sys import stdin\nsys.setrecursionlimit(9999)\n"
    + program(
        move='os.system("cls"); time.sleep(5); sys.stdout.write(f"{source} {target}\\n")',
        call="hanoi(int(stdin.readline()), 1, 3, 2)\nsys.exit(0)",
    ),
    "colours": "from colorama import Fore, init\ninit(autoreset=True)\n"
    + program(move='print(Fore.RED + source, "->", target)'),
    "counts from 0": program(base="n < 0", call='n = 3\nhanoi(n - 1, "A", "C", "B")'),
    "size last, and a counter": code("""
        def mover(origen, auxiliar, destino, discos, pasos=0):
            if discos > 0:
                pasos = mover(origen, destino, auxiliar, discos - 1, pasos) + 1
                print(f"Paso {pasos}: {origen} -> {destino}")
                pasos = mover(auxiliar, origen, destino, discos - 1, pasos)
            return pasos
        """),
    "works out the spare": code("""
        def go(k, a, b):
            if k:
                go(k - 1, a, 6 - a - b)
                print(a, b)
                go(k - 1, 6 - a - b, b)
        """),
    "returns pairs": code("""
        def steps(n, a, b, c):
            return [] if n == 0 else steps(n - 1, a, c, b) + [[a, c]] + steps(n - 1, b, a, c)
        """),
    "returns text": code("""
        def steps(n, a, b, c):
            return steps(n - 1, a, c, b) + f"{a} to {c}\\n" + steps(n - 1, b, a, c) if n else ""
        """),
    "gathers": code("""
        def solve(n, a, b, c, moves):
            if n:
                solve(n - 1, a, c, b, moves)
                moves.append((a, c))
                solve(n - 1, b, a, c, moves)
        """),
    "yields": code("""
        def moves(n, a="A", b="B", c="C"):
            if n:
                yield from moves(n - 1, a, c, b)
                yield a, c
                yield from moves(n - 1, b, a, c)
        print(len(list(moves(3))))
        """),
    "a list of discs": code("""
        def carry(discs, a, b, c):
            if discs:
                carry(discs[1:], a, c, b)
                print("disc", discs[0], "from", a, "to", c)
                carry(discs[1:], b, a, c)
        """),
    "silent towers": program(
        move="target.append(source[-1]); del source[-1]", call="hanoi(3, [3, 2, 1], [], [])"
    ),
    "silent towers, never called": program(move="target.append(source.pop())", call=""),
    "prints its towers": program(
        move="target.insert(0, source.pop(0)); print(A, B, C)",
        call="n = 5\nA, B, C = list(range(1, n + 1)), [], []\nhanoi(n, A, C, B)",
    ),
    "a static method": code("""
        class Solver:
            @staticmethod
            def go(n, a, b, c):
                if n == 1:
                    print(a, "->", c)
                    return
                Solver.go(n - 1, a, c, b)
                Solver.go(1, a, b, c)
                Solver.go(n - 1, b, a, c)
        """),
    "a method with its own stacks": code(
        """
        class Game:
            """
        + '"""Three towers."""'
        + """
            def __init__(self, size):
                self.size, self.pegs = size, {"A": list(range(size, 0, -1)), "B": [], "C": []}
            def solve(self, n, a, b, c):
                if n:
                    self.solve(n - 1, a, c, b)
                    self.pegs[c].append(self.pegs[a].pop())
                    self.solve(n - 1, b, a, c)
        game = Game(3)
        game.solve(game.size, "A", "B", "C")
        """
    ),
    "nested": code("""
        def solve(discs):
            def inner(n, a, b, c):
                if n:
                    inner(n - 1, a, c, b); print(a, "=>", c); inner(n - 1, b, a, c)
            inner(discs, "X", "Y", "Z")
        """),
    "beside another recursion": RIGHT
    + "def count(n):\n    return n and count(n - 1) + 1 + count(n - 1)\nprint(count(3))\n",
    "a loop in a function": code("""
        def solve(n):
            for k in range(1, 2**n):
                print((k & k - 1) % 3, "->", ((k | k - 1) + 1) % 3)
        solve(3)
        """),
    "a stack of its own": code("""
        def main():
            todo = [(3, "A", "C", "B")]
            while todo:
                n, a, c, b = todo.pop()
                if n == 1:
                    print(a, "->", c)
                else:
                    todo += [(n - 1, b, c, a), (1, a, c, b), (n - 1, a, b, c)]
        main()
        """),
    "a loop that asks": code("""
        for k in range(1, 2 ** int(input("n? "))):
            print((k & k - 1) % 3, "->", ((k | k - 1) + 1) % 3)
        """),
}


@pytest.mark.parametrize("kind", RIGHT_KINDS)
def test_a_right_program_is_optimal_at_the_size_that_was_set(judge, kind):
    assert judge(RIGHT_KINDS[kind]) == OPTIMAL


@pytest.mark.parametrize("discs", [1, 2, 3, 7, 10])
def test_every_size_is_tried_as_set(box, discs):
    verdict = try_program(RIGHT, Assignment(discs), box).verdict
    assert (verdict.kind, verdict.moves) == ("optimal", 2**discs - 1)


def calls(right):
    wrong = (
        f"hanoi(n - 1, {', '.join(pegs)})" for pegs in permutations(["source", "target", "spare"])
    )
    return [call for call in wrong if call != right]


BUGS = [
    *(({"first": call}, "first_call", 4) for call in calls(PARTS["first"])),
    *(({"second": call}, "second_call", 6) for call in calls(PARTS["second"])),
    ({"first": PARTS["move"], "move": PARTS["first"]}, "move_first", 4),
    ({"move": PARTS["second"], "second": PARTS["move"]}, "move_last", 6),
    ({"first": "pass"}, "missing_call", 5),
    ({"second": "pass"}, "missing_call", 5),
    ({"base": "n == 1"}, "base_case_early", 2),
    ({"base": "n < 0"}, "base_case_late", 2),
    ({"move": PARTS["move"].replace("target", "spare")}, "wrong_print", 5),
    ({"move": PARTS["move"].replace("source", "spare")}, "wrong_print", 5),
    ({"move": 'print("Move disc", n, "from", target, "to", source)'}, "wrong_print", 5),
]
STYLES = {
    "called": lambda text: text,
    "never called": lambda text: text.replace(PARTS["call"], ""),
    "arrows": lambda text: text.replace('"Move disc", n, "from", ', "").replace('"to"', '"->"'),
    "a method": lambda text: (
        "class T:\n "
        + text.replace("def hanoi(", "def hanoi(self, ")
        .replace("  hanoi(", "  self.hanoi(")
        .replace("\nhanoi", "\nT().hanoi")
    ),
}


@pytest.mark.parametrize("style", STYLES)
def test_each_bug_is_named_with_its_line(judge, style):
    for changes, cause, line in BUGS:
        kind, *blame = judge(STYLES[style](program(**changes)))
        assert kind in ("illegal", "unfinished"), changes
        assert blame == [cause, line + (style == "a method")], changes


def test_the_wrong_arguments_are_pointed_out_in_the_pupils_own_names(box):
    source = SECOND_CALL.replace("spare", "varilla_libre_ñ")
    found = try_program(source, Assignment(), box)
    line = source.split("\n")[found.source_line - 1]
    assert [line[start:end] for start, end in found.culprits] == ["source", "target"]
    assert found.pegs == ("source", "target", "varilla_libre_ñ")
    assert (found.verdict.first_wrong_move, found.route) == (3, ("A", "C"))


def test_what_cannot_be_told_apart_has_no_cause(judge):
    """With names that say nothing, this second call is as likely a wrong print."""
    nameless = re.sub(
        "source|target|spare", lambda m: m[0][::-1][:2], program(move="print(source, spare)")
    )
    assert judge(nameless) == ("illegal", None, None)
    two_bugs = program(first=calls(PARTS["first"])[0], second=calls(PARTS["second"])[0])
    assert judge(two_bugs) == judge(two_bugs.replace(PARTS["call"], "")) == ("illegal", None, None)


TWO_AS_BASE = code("""
    def hanoi(n, source, target, spare):
        {one}
        if n == 2:
            print(source, "->", spare); print(source, "->", target); print(spare, "->", target)
            return
        hanoi(n - 1, source, spare, target)
        print(source, "->", target)
        hanoi(n - 1, spare, target, source)
    """)


@pytest.mark.parametrize(
    ("one", "expected"),
    [
        ('if n == 1: return print(source, "->", target)', OPTIMAL),
        ('if n == 1: return print(source, "->", spare)', ("unfinished", "wrong_print", 2)),
        ("if n == 1: return", ("unfinished", "base_case_early", 2)),
        ("pass", ("unfinished", "no_base_case", None)),
    ],
)
def test_a_base_case_that_is_wrong_only_for_one_disc_is_found(judge, one, expected):
    assert judge(TWO_AS_BASE.format(one=one)) == expected


@pytest.mark.parametrize(
    ("call", "error"),
    [
        ('hanoi(input(), "A", "C", "B")', "TypeError"),
        ('hanio(3, "A", "C", "B")', "NameError"),
        ('hanoi(3, "A", "C")', "TypeError"),
        ("a, b, c = input().split()\nhanoi(3, a, b, c)", ""),
        ('hanoi(int(input()), "A", "C", "B")', ""),
    ],
)
def test_a_right_function_in_a_file_that_crashes_is_right_and_says_so(box, call, error):
    found = try_program(program(call=call), Assignment(), box)
    assert (found.verdict.kind, found.error.partition(":")[0]) == ("optimal", error)


def test_without_a_function_the_verdict_is_on_what_it_prints(judge):
    loop = RIGHT_KINDS["a loop that asks"]
    assert judge(loop.replace('int(input("n? "))', "3")) == OPTIMAL
    for moves in 8, 16:  # honest, but written for one size
        fixed = loop.replace('2 ** int(input("n? "))', f"int('{moves}')")
        assert judge(fixed) == ("unreadable", None, None)


def test_only_the_pupils_own_call_can_miss_the_target(judge):
    astray = program(call='hanoi(3, "A", "B", "C")')
    assert judge(astray) == judge(DEFINES, target="B") == judge(RIGHT, target="C") == OPTIMAL
    assert judge(astray, target="C") == ("unfinished", "wrong_target", 8)
    assert judge(program(call='hanoi(3, "red", "blue", "green")'), target="C") == OPTIMAL


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (SYNTAX_ERROR, ("unreadable", "crashed", 2)),
        ("return 3\n" + RIGHT, ("unreadable", "crashed", 1)),
        (program(move="print(sorce, target)"), ("unreadable", "crashed", 5)),
        (program(move='print("disc " + n)'), ("unreadable", "crashed", 5)),
        (program(move="[].append(source, target)"), ("unreadable", "crashed", 5)),
        (program(move="source.shout()"), ("unreadable", "crashed", 5)),
        (program(second="hanoi(n - 1, spare, target)"), ("unfinished", "crashed", 6)),
        (program(base="False"), ("unfinished", "no_base_case", None)),
        (program(first="hanoi(n, source, spare, target)"), ("unfinished", "no_base_case", 4)),
        (program(base="n == ___"), ("unreadable", "crashed", 2)),
        ('for m in "AC", "AB": print(m[0], "->", m[1])\n1 / 0', ("unfinished", "crashed", 2)),
    ],
)
def test_the_pupils_own_errors(judge, source, expected):
    assert judge(source) == expected


@pytest.mark.parametrize(
    ("source", "line"),
    [
        (TURTLE, 1),
        (program(move="print(source, '->', target) if callable(print) else 0"), 5),
        (program(move="hanoi.count = 1; print(source, target)"), 5),
        ("class Bad(Exception): pass\n" + program(move="Bad; print(source, target)"), 1),
        ("class A:\n    async def f(self): pass\n    for k in []: pass\n" + RIGHT, 2),
        (
            "class Peg:\n    def __bool__(self): return False\n"
            + program(move="Peg() or print(source, target)"),
            2,
        ),
    ],
)
def test_what_the_sandbox_lacks_is_not_the_pupils_error(judge, source, line):
    assert judge(source) == ("unreadable", "unsupported", line)


@pytest.mark.parametrize(
    "source",
    [
        # Its tower cannot be made larger.
        program(
            move="print(source, '->', target); pegs[target].append(pegs[source].pop())",
            call='pegs = {"A": [*"321"], "B": [], "C": []}\nhanoi(3, "A", "C", "B")',
        ),
        # It knows only its own names for the pegs, and asks for them.
        code("""
            def hanoi(n, a, c):
                b = [p for p in ("left", "middle", "right") if p != a and p != c][0]
                if n:
                    hanoi(n - 1, a, b)
                    print("Move disc", n, "from", a, "to", c)
                    hanoi(n - 1, b, c)
            hanoi(3, input(), input())
            """),
        # It counts up.
        program(base="n == 3").replace("n - 1", "n + 1").replace("hanoi(3", "hanoi(0"),
        # It returns the right moves, and its chatter reads as wrong ones.
        RIGHT_KINDS["returns pairs"].replace(
            "    return", '    print(f"Move disc {n} from {a} to {c}")\n    return'
        ),
        'a, b = input(), input()\nfor _ in range(15): print(f"Move disc 1 from {a} to {b}")',
    ],
)
def test_a_doubt_is_left_to_the_teacher(judge, source):
    assert judge(source) == ("unreadable", None, None)


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True: print('thinking')",
        "while True:\n        try: n += 1\n        except: pass",
        "sum(range(10**12))",
        "x = []\n    while True: x.append('x' * 10**7)",
        "print('x' * 10**7)",
    ],
)
def test_an_unruly_program_is_stopped(box, body):
    source = f"def hanoi(n, a, b, c):\n    {body}\n    hanoi(n - 1, a, b, c)\nhanoi(3, 1, 2, 3)"
    found = try_program(source, Assignment(), box)
    assert (found.verdict.kind, found.verdict.cause) == ("unreadable", "too_long")
    assert len(found.output) <= 2 * sandbox.CHARACTERS


@pytest.mark.parametrize(
    "reach",
    [
        "open(PATH, 'w').write('x')",
        "print(open(SECRET).read())",
        "import pathlib; pathlib.Path(PATH).write_text('x')",
        "import os; os.system('touch ' + PATH); os.remove(SECRET)",
        "import subprocess; subprocess.run(['touch', PATH])",
        "import socket",
        'exec("import os; os.mkdir(PATH)")',
    ],
)
def test_a_program_reaches_nothing(box, tmp_path, reach):
    path, secret = tmp_path / "made", tmp_path / "secret"
    secret.write_text("Move disc 1 from A to C")
    source = f"PATH, SECRET = {str(path)!r}, {str(secret)!r}\n{reach}"
    found = try_program(source, Assignment(1), box)
    assert (found.verdict.cause, found.output) == ("unsupported", "")
    assert secret.exists() and not path.exists()


@pytest.mark.parametrize(
    "source",
    [
        "_marker.report = lambda: 3",
        "_marker = None",
        "(" * 5000,
        "x = " + "1+" * 20_000 + "1",
        "a\0b",
    ],
)
def test_meddling_and_tangles_give_a_verdict(judge, source):
    assert judge(source)[0] == "unreadable"


def row(run, *words):
    return json.loads(run("check", "--json", *words)[1])


def test_the_command_runs_a_program_only_when_told_to(run):
    Path("ana.py").write_bytes(f"# Práctica\n{SECOND_CALL}".replace("\n", "\r\n").encode("cp1252"))
    unrun = row(run, "ana.py")
    assert unrun["verdict"] == "unreadable" and "--run" in unrun["detail"]
    found = row(run, "ana.py", "--run")
    last = dict(list(found.items())[-6:])
    assert last == {"source_line": 7, "pupil": None, "language": "python"} | {
        "recursive": True,
        "same_as": None,
        "mark": 6,
    }
    assert row(run, "ana.py", "--run", "--out-of", 7)["mark"] == 4.2
    assert (found["discs"], found["cause"]) == (4, "second_call") and "“spare”" in found["advice"]
    code, said, _ = run("check", "ana.py", "--run", "--lang", "es")
    assert code == 1 and "Línea 7: hanoi(n - 1, spare, source, target)" in said
    assert run("check", "ana.py", "--run", "--discs", 15)[0::2] == (
        2,
        "hanoi: --run takes at most 14 discs.\n",
    )


def test_a_notebook_is_its_code_cells(run):
    cells = [
        ("markdown", "def no("),
        ("code", "%pip install x\n! ls\npip install y\nprint?"),
        ("code", SECOND_CALL),
        ("code", RIGHT),
    ]
    notebook = [{"cell_type": kind, "source": text.splitlines(True)} for kind, text in cells]
    for name, kept in ("mended", notebook), ("wrong", notebook[:3]):
        Path(f"{name}.ipynb").write_text(json.dumps({"cells": kept}))
    Path("broken.ipynb").write_text("[]")
    assert row(run, "--run", "mended.ipynb")["verdict"] == "optimal"
    assert row(run, "--run", "wrong.ipynb")["source_line"] == 11
    assert "notebook" in row(run, "--run", "broken.ipynb")["detail"]


def test_without_the_library_it_says_why_once_and_still_reads_outputs(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "pydantic_monty", None)
    Path("ana.py").write_text(RIGHT)
    Path("luis.txt").write_text("A -> B\nA -> C\nB -> C\n")
    code, said, err = run("check", "--run", "--json", "ana.py", "ana.py", "luis.txt")
    _, ana, luis = map(json.loads, said.splitlines())
    assert (code, ana["cause"], ana["mark"], luis["verdict"]) == (2, None, None, "optimal")
    assert (said + err).count("pydantic-monty") == 1
