"""No false tick, and the mark that each kind of program is worth."""

import pytest
from handins import PARTS, RIGHT, SECOND_CALL, code, program

from hanoi import solve
from hanoi.homework.assignment import Assignment
from hanoi.homework.run import answer
from hanoi.homework.run.answer import try_program
from hanoi.homework.work import advice_for
from hanoi.text.translator import Translator


@pytest.fixture
def find(box, monkeypatch):
    monkeypatch.setattr(answer, "_PATIENCE", 60)
    return lambda source, **asked: try_program(source, Assignment(4, **asked), box)


def pairs(discs):
    return [move.source + move.target for move in solve(discs)]


def typed(discs, indent=""):
    return "".join(f'{indent}print("{a} to {b}")\n' for a, b in pairs(discs))


def table(most):
    known = {n: pairs(n) for n in range(1, most + 1)}
    return f"def hanoi(n):\n    for a, b in {known}[n]: print(a, '->', b)\nhanoi(3)\n"


HELPER = program(call="").replace("hanoi", "shift")
LOOP = code("""
    def solve(n, source, target, spare):
        pegs = [source, spare, target] if n % 2 else [source, target, spare]
        for k in range(1, 2**n):
            print(pegs[(k & k - 1) % 3], "->", pegs[((k | k - 1) + 1) % 3])
    solve(4, "A", "C", "B")
    """)
BASE_ONE = program(base="n == 1").replace(
    "        return", f"        {PARTS['move']}\n        return"
)
STACKS = program(
    base="n == 1", move="target.append(source.pop())", call="hanoi(3, [3, 2, 1], [], [])"
)


def wrapped(body):
    return f"{HELPER}def hanoi(n, start, end, other):\n    {body}\nhanoi(4, 'A', 'C', 'B')\n"


@pytest.mark.parametrize(
    "source",
    [
        typed(4),
        typed(3),
        f"def hanoi(n):\n{typed(4, '    ')}hanoi(4)",
        f"print('My solution')\nfor m in {pairs(4)}: print(m[0], '->', m[1])",
        table(3),
        table(4),
        table(5),
        table(7),
    ],
)
def test_typed_out_moves_get_nothing(find, source):
    found = find(source)
    assert (found.passes, found.verdict.cause, found.score) == (False, "fixed_moves", 0)


@pytest.mark.parametrize(
    ("source", "passing"),
    [
        (program(base="n == 0 or n > 4"), [1, 2, 3, 4]),
        (program(base='n > 3 and not print("Too many") or n == 0'), [1, 2, 3]),
        (HELPER + program(first=PARTS["second"], second=PARTS["first"]), [1]),
        (wrapped("shift(n, start, end, other); print('Move disc 1 from', start, 'to', end)"), []),
        (wrapped("shift(n - 1, start, end, other)"), []),
        (wrapped("shift(4, start, end, other)"), [4]),
        (LOOP.replace("n % 2", "False"), [2, 4]),
        (program(first="hanoi(n - 1, source, target, spare)", second=PARTS["first"]), [1]),
    ],
)
def test_what_is_wrong_at_any_size_is_wrong(find, source, passing):
    found = find(source)
    assert (found.passes, found.score) == (False, 2)
    assert [n for n, size in enumerate(found.sizes, 1) if size.kind.passes] == passing


def test_the_verdict_is_at_the_size_set_or_else_at_the_smallest_that_fails(find):
    assert find(SECOND_CALL).verdict.towers.discs == 4
    assert find(LOOP.replace("n % 2", "False")).verdict.towers.discs == 1


@pytest.mark.parametrize(
    "source",
    [
        HELPER + "def hanoi(n, a, b, c):\n    pass\nhanoi(3, 1, 2, 3)",
        SECOND_CALL + HELPER + "shift(3, 'A', 'C', 'B')",
        SECOND_CALL + LOOP,
    ],
)
def test_two_answers_that_disagree_are_left_to_the_teacher_and_named(find, source):
    found = find(source)
    assert (found.verdict.kind, found.score) == ("unreadable", None)
    assert "“hanoi” is not" in Translator("en").say(found.verdict.detail)


def crossed(source):
    """It works as before, but calls its target the spare, and the other way round."""
    return source.replace("target", "#").replace("spare", "target").replace("#", "spare")


@pytest.mark.parametrize(
    ("source", "line"),
    [
        (crossed(RIGHT), 1),
        (crossed(program(call="")), 1),
        (crossed(STACKS.replace("n == 1", "n == 0")), 1),
        (program(call="hanoi(3, 'source', 'spare', 'target')"), 8),
        (wrapped("shift(n, start, other, end)"), 9),
    ],
)
def test_the_tower_must_end_on_the_peg_that_is_named(find, source, line):
    found = find(source)
    assert (found.verdict.cause, found.source_line, found.score) == ("wrong_target", line, 6)


@pytest.mark.parametrize(
    ("source", "cause", "line", "advice"),
    [
        (SECOND_CALL, "second_call", 6, "must bring"),
        (BASE_ONE.replace("        return", "    return"), "base_case_early", 4, "This return"),
        (program(first=f"return {PARTS['first']}"), "base_case_early", 4, "This return"),
        (
            RIGHT.replace("\n    h", "\n        h").replace("    print", "        print"),
            "base_case_early",
            3,
            "This return",
        ),
        (BASE_ONE.replace("        return\n", ""), "no_base_case", 2, "end it with return"),
        (program(second="hanoi(n, spare, target, source)"), "no_base_case", 6, "one fewer"),
        (
            RIGHT.replace("    if n == 0:\n        return\n", ""),
            "no_base_case",
            1,
            "needs a base case",
        ),
        (program(second="hanio(n - 1, spare, target, source)"), "crashed", 6, "error message"),
        (STACKS, "base_case_early", 2, "smallest disc"),
    ],
)
def test_one_slip_gets_six_its_line_and_advice(find, source, cause, line, advice):
    found = find(source)
    assert (found.verdict.cause, found.source_line, found.score) == (cause, line, 6)
    assert advice in Translator("en").say(advice_for(cause, found.pegs, found.hint))


def test_the_corrected_line_is_the_pupils_own(find):
    assert find(SECOND_CALL).mended == PARTS["second"]


@pytest.mark.parametrize(
    ("source", "score", "recursive"),
    [
        (RIGHT, 10, True),
        (wrapped("print('Solving', n, 'discs'); shift(n, start, end, other)"), 10, True),
        (LOOP, 10, False),
        (
            "def two(n):\n    return 2 * two(n - 1) if n else 1\n" + LOOP.replace("2**n", "two(n)"),
            10,
            False,
        ),
        (program(move="print(source + 1, '->', target + 1)", call="hanoi(3, 0, 2, 1)"), 10, True),
        (
            "import argparse\nsize = argparse.ArgumentParser().parse_args().n\n"
            + STACKS.replace("n == 1", "n == 0").replace("[3, 2, 1]", "list(range(size, 0, -1))"),
            10,
            True,
        ),
        (
            STACKS.replace("n == 1", "n == 0").replace(
                "pop())", "pop()); print('Move disc', n, 'from', source, 'to', target)"
            ),
            10,
            True,
        ),
        (program(call='hanoi(3, "A", "C", "C")'), 8, True),
        (RIGHT + RIGHT.split("\n")[-2] + "\nprint([][1])", 8, True),
        (wrapped("shift(n, start, other, end); shift(n, other, end, start)"), 8, True),
    ],
)
def test_a_right_one_gets_ten_or_with_a_flaw_eight(find, source, score, recursive):
    found = find(source)
    assert (found.passes, found.score, found.recursive) == (True, score, recursive)


def test_a_right_function_that_is_started_on_an_empty_peg_is_not_marked_wrong(find):
    move = "pegs[source] and pegs[target].append(pegs[source].pop())"
    source = program(move=move, call="pegs = [[3, 2, 1], [], []]\nhanoi(3, 1, 2, 0)")
    assert find(source).score in (None, 8, 10)


@pytest.mark.parametrize(("sign", "advice"), [("“", "curly quotes"), ("\xa0", "no-break space")])
def test_what_was_pasted_is_named(find, sign, advice):
    found = find(RIGHT.replace('"Move', f'{sign}"Move'))
    assert (found.verdict.cause, found.source_line, found.score) == ("crashed", 5, None)
    assert advice in Translator("en").say(advice_for("crashed", (), found.hint))


def test_a_table_behind_a_sham_recursion_gets_no_tick(find):
    sham = table(6).replace("(n):\n", "(n, again=True):\n    if again: return hanoi(n, False)\n")
    assert (find(sham).passes, find(sham).score) == (False, None)


def test_a_right_function_may_hold_the_moves_that_it_expects(find):
    assert find(f"{program()}\nexpected = {pairs(5)}\n").score == 10
