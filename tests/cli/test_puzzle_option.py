"""`--puzzle` in solve and demo, and what all three commands refuse."""

import json
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import pytest

from hanoi.cli import demo
from hanoi.formats import solution
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.variants import RULES
from hanoi.solver.guide import guide_for
from hanoi.text.choices import checked_choice

LONG_CODE = f"classic:{'ABCB' * 16}-{'CABA' * 16}"


def played(puzzle, text):
    """The towers after the moves, each of which must be legal and name its disc."""
    towers = puzzle.start
    for line in text.splitlines():
        _, _, disc, _, source, _, target = line.split()
        towers = puzzle.after(towers, source, target)
        assert towers[target][-1] == int(disc)
    return towers


@pytest.mark.parametrize(
    ("words", "code", "minimum"),
    [
        ("7 --puzzle four-pegs", "four-pegs:AAAAAAA-DDDDDDD", 25),
        ("--puzzle FOUR-PEGS 3 --from d", "four-pegs:DDD-AAA", 5),
        ("3 --puzzle four-pegs --from c", "four-pegs:CCC-DDD", 5),
        ("64 --puzzle four-pegs", f"four-pegs:{'A' * 64}-{'D' * 64}", 18433),
        ("10 --puzzle line", f"line:{'A' * 10}-{'C' * 10}", 3**10 - 1),
        ("3 --puzzle line --to B", "line:AAA-BBB", 13),
        ("5 --puzzle circle", "circle:AAAAA-CCCCC", 163),
        ("--puzzle classic:abb-baa", "classic:ABB-BAA", 5),
        ("3 --puzzle classic:ABB-BAA", "classic:ABB-BAA", 5),
        ("--puzzle four-pegs:AB-BA", "four-pegs:AB-BA", 3),
    ],
    ids=lambda value: str(value)[:34],
)
def test_solve_prints_a_shortest_solution(run, words, code, minimum):
    status, out, err = run("solve", *words.split())
    assert (status, err, out.count("\n")) == (0, "", minimum)
    assert played(parse_code(code), out) == parse_code(code).goal


@pytest.mark.parametrize("words", ["--puzzle daily", "5 --puzzle four-pegs", "3 --puzzle circle"])
def test_json_at_and_delay_give_the_same_moves(run, monkeypatch, words):
    def solve(*more):
        return run("solve", *words.split(), *more)[1].splitlines()

    moves, objects, slept = solve(), solve("--format", "json"), []
    rows = [json.loads(line) for line in objects]
    assert ["Move disc {disc} from {from} to {to}".format(**row) for row in rows] == moves
    assert [row["move"] for row in rows] == list(range(1, len(moves) + 1))
    assert [solve("--at", row["move"])[0] for row in rows] == moves
    assert solve("--at", 7, "--format", "json") == [objects[6]]
    monkeypatch.setattr(time, "sleep", slept.append)
    assert (solve("--delay", 2), slept) == (moves, [2] * len(moves))


def test_any_move_of_a_huge_solution(run):
    assert run("solve", 64, "--puzzle", "line", "--at", 3**63)[1] == "Move disc 64 from A to B\n"


@pytest.mark.parametrize(
    "puzzle", [parse_code(LONG_CODE), *(Puzzle.tower(64, rules) for rules in RULES.values())]
)
def test_the_large_chunks_are_a_few_that_repeat(puzzle):
    """The writer keeps every one of them."""
    chunks = {data for data, _ in islice(solution.move_list(guide_for(puzzle).plan()), 20_000)}
    assert max(map(len, chunks)) < 1 << 20 and sum(map(len, chunks)) < 8 << 20


def test_a_classic_tower_by_code_has_a_trace(run):
    by_code = run("solve", "--puzzle", "classic:AAA-BBB", "--format", "trace")
    assert by_code == run("solve", 3, "--to", "B", "--format", "trace") and by_code[0] == 0


def test_plain_solve_loads_no_storage_and_no_heavy_library():
    program = "import sys, hanoi.cli; hanoi.cli.main(['solve', '1']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert "hanoi.cli.solve" in loaded
    assert not {"hanoi.storage", "pygame", "chardet", "openpyxl"} & set(loaded.split())


@pytest.mark.parametrize("command", ["solve", "check list.txt", "demo", "demo --moves list.txt"])
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("square:AA-CC", 'no rules called "square"'),
        ("classic:AAA-CC", "the start has 3 and the goal 2"),
        ("line:AA-CD", "no peg D"),
        ("circle:AB-AB", "are the same"),
        (f"classic:{'A' * 65}-{'C' * 65}", "65, and the most is 64"),
        (f"four-pegs:{'A' * 10}B-{'C' * 11}", "11, and the most is 10"),
        ("journey", "not a puzzle"),
        ("shuffle", "shuffle deals a new puzzle"),
        ("Shuffle --lang es", "reto nuevo"),
        ("classic:AB-BA --from A", "--from does not go with a code"),
        ("daily --to C", "--to does not go with a code"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_puzzle_gets_one_line_and_exit_2(run, command, words, cause):
    code, out, err = run(*command.split(), "--puzzle", *words.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve --puzzle line", "DISCS is missing"),
        ("solve 4 --puzzle classic:ABB-BAA", "3 discs, not 4"),
        ("check x --discs 4 --puzzle classic:ABB-BAA", "3 discs, not 4"),
        ("solve 3 --puzzle line --format trace", "--format trace is only for a whole classic"),
        ("solve --puzzle classic:AB-CC --format summary --at 1", "not for classic:AB-CC"),
        ("solve 3 --puzzle circle --to D", "A, B, C, not"),
        ("solve 3 --puzzle four-pegs --to a", "A, B, C and D"),
        ("check x --puzzle four-pegs --from d --to D", "A, B, C and D"),
        ("solve 3 --puzzle four-pegs --at 6", "from 1 to 5"),
        ("demo --puzzle circle --lesson", "--lesson is only for a whole classic tower, not for ci"),
    ],
)
def test_what_does_not_fit_the_puzzle_is_refused_by_name(run, words, cause):
    code, out, err = run(*words.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.fixture
def destination(run, monkeypatch):
    """Where `hanoi demo` goes, without a window."""
    visited = []
    app = SimpleNamespace(context=SimpleNamespace(go=visited.append))
    monkeypatch.setattr(demo, "run_window", lambda _, first_screen: first_screen(app))

    def of(*words):
        run("demo", *words)
        return visited.pop()

    return of


def test_the_demo_gets_the_puzzle(destination):
    assert destination().puzzle.code == "classic:AAA-CCC"
    assert destination("--puzzle", "four-pegs").puzzle.code == "four-pegs:AAA-DDD"
    assert destination(2, "--puzzle", "line", "--to", "b").puzzle.code == "line:AA-BB"
    assert destination("--puzzle", "daily").puzzle == checked_choice("daily").puzzle


def test_the_demo_judges_a_list_by_the_puzzle(destination):
    Path("ana.txt").write_text("2 4\n1 2\n4 1\n")
    shown = destination("--moves", "ana.txt", "--puzzle", "four-pegs:AB-BA")
    assert shown.verdict.kind == "optimal"
    assert shown.recording.towers_at(3) == parse_code("four-pegs:AB-BA").goal
