import json

import pytest
from handins import RIGHT, SECOND_CALL, program

from hanoi.homework.anonymous import anonymous
from hanoi.homework.assignment import Assignment
from hanoi.homework.performance import perform, perform_again
from hanoi.homework.work import Work
from hanoi.solver.recursion import calls_at, solve
from hanoi.text.translator import Translator
from hanoi.ui.classroom.own_code import CodeView

HEAD = "def hanoi(n, a, c, b):\n    if n == 0: return []\n"
FIRST, SECOND, CALL = "hanoi(n - 1, a, b, c)", "hanoi(n - 1, b, c, a)", "hanoi(3, 'A', 'C', 'B')"


def played(text, discs=3, name="a.py"):
    return perform(name, text.encode(), Assignment(discs)).run


def moves_of(run):
    return [step for step in run.trace.steps if step.kind == "move"]


def function(*lines, call=CALL):
    return HEAD + "".join(f"    {line}\n" for line in lines) + call


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (function(FIRST, "print(a, '->', c)", SECOND, call=f"print('Hello')\n{CALL}"), 4),
        (function(FIRST, "print(a, end=' ')", "print('->', c)", SECOND), 5),
        (function(FIRST, "print(a + 1, c + 1)", SECOND, call="hanoi(3, 0, 2, 1)"), 4),
        (function(f"return {FIRST} + [(a, c)] + {SECOND}"), 3),
        (function(f"x = {FIRST}", f"y = {SECOND}", "return x + [(a, c)] + y"), 5),
        (function(f"x = {FIRST}", "x += [(a, c)]", f"x += {SECOND}", "return x"), 4),
        (function(f"yield from {FIRST}", "yield a, c", f"yield from {SECOND}"), 4),
        (function(FIRST, "log.append((a, c))", SECOND, call=f"log = []\n{CALL}"), 4),
        (function(FIRST, "c.append(a.pop())", SECOND, call="hanoi(3, [3, 2, 1], [], [])"), 4),
    ],
    ids=["print", "pieces", "from_0", "return", "join", "add", "yield", "gather", "shift"],
)
def test_each_move_is_made_by_its_own_line_in_its_own_call(text, line):
    run = played(text, 4)
    moves, target = moves_of(run), run.trace.outer.target
    assert [step.call[:3] for step in moves] == [*solve(4, "A", target)]
    assert [step.stack for step in moves] == [calls_at(4, k, "A", target) for k in range(1, 16)]
    assert {step.line for step in moves} == {line} and run.roles == ("a", "c", "b")


def test_every_line_that_is_reached_is_one_step():
    steps = played(RIGHT.replace("    if", '    "Moves them."\n    if'), 1).trace.steps[1:]
    empty = [("call", 1), ("line", 3), ("line", 4)]
    assert [(step.kind, step.line) for step in steps] == [
        *(("call", 1), ("line", 3), *empty, ("return", 5)),
        *(("move", 6), *empty, ("return", 7), ("return", 0)),
    ]


def test_a_wrong_one_stops_at_its_first_wrong_move_though_that_is_legal():
    run = played(SECOND_CALL)
    last = run.trace.steps[-1]
    assert (last.kind, last.moves_done, last.call[:3]) == ("move", 2, (1, "C", "A"))
    assert run.finding.verdict.moves > 2


def test_lists_are_known_as_pegs_though_the_disc_is_put_before_it_is_taken():
    call = "A, B, C = [3, 2, 1], [], []\nhanoi(3, A, C, B)"
    run = played(function(FIRST, "c.append(a[-1])", "a.pop()", "print(A, B, C)", SECOND, call=call))
    assert run.roles == ("a", "c", "b") and {step.line for step in moves_of(run)} == {5}


def test_parameters_keep_the_roles_of_their_names():
    loop = "def hanoi(n, source, target, spare):\n  while n > 0: print(source, '->', target)\n"
    assert played(loop + CALL, 2).roles == ("source", "target", "spare")


def test_an_endless_one_is_cut_short():
    assert 9 < len(played(program(base="False"), 8).trace.steps[-1].frames) < 50


def test_an_object_is_never_asked_for_its_text():
    loud = "class Loud:\n    def __str__(self):\n        print('A -> B')\n        return 'x'\n"
    text = RIGHT.replace("spare):", "spare, other=Loud()):")
    run = played(loud + text)
    assert run.finding.passes and run.trace.steps[1].frames[0].text() == "hanoi(3, A, C, B, …)"


def test_a_notebook_that_the_desk_keeps_is_played():
    cells = [{"cell_type": "code", "source": code} for code in ("%time 1", RIGHT, "oops (")]
    work = perform(
        "a.ipynb", json.dumps({"cells": cells}).encode(), Assignment(3), is_a_task=True
    ).work
    assert {step.line for step in moves_of(perform_again(work, Assignment(2), "Ana").run)} == {7}


JAVA = """\
/* By Ana,
   of 2A */
public class Ana { // mine
    void hello() { System.out.println("http://x"); }
    void anaMoves(int n, char from, char to, char via) {
        if (n == 0) return;
        anaMoves(n - 1, from, via, to);
        System.out.println("Move " + n + " from " + from + " to " + to);
        anaMoves(n - 1, via, to, from);
    }
    public static void main(String[] args) { new Ana().anaMoves(3, 'A', 'C', 'B'); }
}
"""


def test_comments_go_by_the_language():
    code = anonymous(Work("Ana.java", code=JAVA), "Ana Pérez").code
    assert code.split()[:5] == ["public", "class", "···", "{", "void"] and "http://x" in code
    assert anonymous(Work("a.py", code="n // 2  # me"), "Ana").code.strip() == "n // 2"


def test_code_opens_at_the_recursion_in_any_language():
    arrow = "const f = (a) => a;\nconst go = (n) => {\n  if (n) { go(n - 1); }\n};"
    works = Work("A.java", code=JAVA), Work("a.js", code=arrow), Work("a.py", code=f"\n{RIGHT}")
    assert [CodeView(Translator("en"), work)._opens_at for work in works] == [5, 2, 2]


def test_another_language_plays_with_its_own_lines_and_names():
    run = perform("Ana.java", JAVA.encode(), Assignment(3), "Ana Pérez").run
    assert {step.line for step in moves_of(run)} == {8} and run.head == 5
    assert run.trace.steps[1].frames[0].text(named=True) == "···Moves(n=3, from=A, to=C, via=B)"
