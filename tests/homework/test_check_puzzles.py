"""`hanoi check --puzzle`."""

import json
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from test_check import DIGITS, LETTERS, STYLES

from hanoi.homework.judge import replay
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.towers import towers_from
from hanoi.rules.variants import CIRCLE, FOUR_PEGS, LINE, RULES
from hanoi.solver import plan
from hanoi.solver.guide import guide_for

COLOURS = ["Red", "Green", "Blue", "Pink"]


@pytest.fixture
def check(run):
    def facts(text, *words):
        Path("list.txt").write_text(text, encoding="utf-8")
        return json.loads(run("check", "list.txt", "--json", *words)[1])

    return facts


def written(puzzle, style="{s} -> {t}", pegs="ABCD"):
    names = dict(zip("ABCD", pegs, strict=False))
    return "".join(
        style.format(k=k, d=disc, z=disc - 1, s=names[source], t=names[target]) + "\n"
        for k, (disc, source, target) in enumerate(plan.moves(guide_for(puzzle).plan()), 1)
    )


def brief(facts):
    return facts["verdict"], facts["moves"], facts["line"]


@pytest.mark.parametrize("style", ["moves", "json"])
@pytest.mark.parametrize(
    "words",
    [
        *(f"{discs} --puzzle {rules}" for rules in RULES for discs in (1, 2, 5)),
        "30 --puzzle four-pegs",
        "4 --puzzle four-pegs --from D --to B",
        "4 --puzzle line --from B",
        "4 --puzzle line --from C",
        "4 --puzzle circle --to B",
        "--puzzle daily",
        "--puzzle classic:ABB-BAA",
        "--puzzle classic:AB-CB",
        "--puzzle line:CABC-BCAA",
        "--puzzle circle:CABC-BCAA",
        "--puzzle four-pegs:ABCDABC-DDCBAAB",
        f"--puzzle classic:{'A' * 60}BCAB-{'A' * 60}CABB",
    ],
    ids=lambda words: words[:40],
)
def test_what_solve_prints_is_optimal(run, check, words, style):
    out = run("solve", *words.split(), "--format", style)[1]
    facts = check(out, *words[words.index("--") :].split())
    assert (*brief(facts), facts["extra"]) == ("optimal", out.count("\n"), None, 0)


FOUR_NAMES = {LETTERS: "ABCD", DIGITS: "1234", "012": "0123", "abc": "abcd"}


@pytest.mark.parametrize(
    ("style", "pegs"),
    [(style, FOUR_NAMES[pegs]) for style, pegs in STYLES if str(pegs) in FOUR_NAMES]
    + [("{s}{t}", "wxyz"), ("{s} {t}", ["first", "second", "third", "fourth"])],
)
def test_each_style_is_read_with_a_fourth_peg(check, style, pegs):
    text = written(Puzzle.tower(5, FOUR_PEGS), style, pegs)
    facts = check(text, "--puzzle", "four-pegs", "--to", "D")
    assert (*brief(facts), facts["discs"]) == ("optimal", 13, None, 5)


def test_four_is_a_peg_only_where_there_are_four(check):
    assert brief(check("1 2\n1 4\n", "--puzzle", "classic")) == ("unreadable", 1, 2)
    assert brief(check("1 2\n4\n", "--puzzle", "four-pegs")) == ("unreadable", 1, 2)


@pytest.mark.parametrize("text", ["AB AC AD CD BD", "AC AB AD BD CD"])
def test_any_shortest_solution_is_optimal(check, text):
    assert check(text, "--puzzle", "four-pegs")["verdict"] == "optimal"


@pytest.mark.parametrize("first", ["AB\nAC", "AC\nAB"])
def test_another_shortest_way_is_not_the_first_waste(check, first):
    (_, one), (_, two) = first.split()
    facts = check(f"{first}\nAD\n{two}A\nAD\n{one}D", "--puzzle", "four-pegs:AAA-DDD")
    assert (facts["verdict"], facts["extra"], facts["first_wasted_line"]) == ("solved", 1, 4)


@given(st.sampled_from(list(RULES.values())), st.integers(1, 5), st.data())
def test_the_first_waste_is_the_first_move_that_gets_no_nearer(rules, stride, data):
    position = st.text("".join(rules.pegs), min_size=3, max_size=3)
    puzzle = Puzzle(rules, *(towers_from(data.draw(position), rules.pegs) for _ in range(2)))
    guide, seen, pairs = guide_for(puzzle), [puzzle.start], []
    for choice in data.draw(st.lists(st.integers(0, 30), min_size=8, max_size=30)):
        legal = puzzle.legal_moves(seen[-1])
        move = choice > 3 and guide.best_move(seen[-1])
        pairs.append((move or legal[choice % len(legal)])[1:])
        seen.append(puzzle.after(seen[-1], *pairs[-1]))
    left = [guide.distance(towers) for towers in seen]
    wasted = [k for k in range(1, len(seen)) if left[k] >= left[k - 1]]
    assume(wasted)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(replay, "_STRIDE", stride)
        assert replay.first_waste(guide, iter(pairs)) == (wasted[0], seen[wasted[0] - 1])


@pytest.mark.parametrize(
    ("rules", "text", "words"),
    [("line", "AB\nAC", "next door, so not from A to C"), ("circle", "1 2\n2 1", "from 2 to 1")],
)
def test_a_forbidden_move_names_the_rule(check, rules, text, words):
    facts = check(text, "--puzzle", rules, "--discs", 2)
    assert brief(facts) == ("illegal", 1, 2)
    assert rules in facts["detail"] and words in facts["detail"]


@pytest.mark.parametrize("rules", [LINE, CIRCLE])
def test_the_easier_way_to_the_middle_peg_is_not_the_puzzle(check, rules):
    to_middle = written(Puzzle.tower(3, rules, "A", "B"))
    assert check(to_middle, "--puzzle", rules.name)["verdict"] == "unfinished"
    from_middle = written(Puzzle.tower(3, rules, "B", "C"))
    assert brief(check(from_middle, "--puzzle", rules.name)) == ("illegal", 0, 1)


def test_a_code_leaves_nothing_to_assume(check):
    facts = check("Solving 5 disks\nB -> A", "--puzzle", "classic:ABB-BAA")
    assert (facts["verdict"], facts["discs"], facts["assumed"]) == ("unfinished", 3, "")
    assert facts["detail"] == f"{facts['remaining']} moves short of the goal."
    assert brief(check("A -> D", "--puzzle", "classic:B-C")) == ("illegal", 0, 1)


@pytest.mark.parametrize("style", ["Move disk {z} from {s} to {t}", "{d} {s} {t}", "{z},{s},{t}"])
def test_a_scrambled_start_may_move_a_larger_disc_first(check, style):
    text = written(parse_code("classic:AAB-BBB"), style, "123")
    assert brief(check(text, "--puzzle", "classic:AAB-BBB")) == ("optimal", text.count("\n"), None)


def test_names_without_an_order_are_read_in_the_one_that_fits(check):
    for code in ("circle:CAB-BBA", "four-pegs:DCAB-BADC"):
        puzzle = parse_code(code)
        facts = check(written(puzzle, pegs=COLOURS), "--puzzle", code)
        assert facts["verdict"] == "optimal" and "red, green, blue" in facts["assumed"]
    text = written(Puzzle.tower(2, LINE), pegs=COLOURS)
    assert check(text, "--puzzle", "line")["verdict"] == "optimal"
    assert check("1 -> 2", "--puzzle", "classic:B-C")["verdict"] == "optimal"  # counted from 0


def test_four_pegs_beyond_the_search_lack_only_what_needs_a_distance(check):
    def facts(text):
        found = check(text, "--puzzle", "four-pegs", "--discs", 12)
        return found["verdict"], found["to"], found["extra"], found["remaining"]

    text = written(Puzzle.tower(12, FOUR_PEGS, "A", "B"))
    assert facts(text) == ("optimal", "B", 0, 0)
    assert facts(text + "B -> A\nA -> B") == ("solved", "B", 2, 0)
    assert facts(text + "B -> A") == ("unfinished", "B", None, None)
    assert facts(text + "A -> B\n")[0] == facts(text + "B -> A\nB -> A")[0] == "illegal"


def test_the_picture_has_four_pegs(run):
    Path("list.txt").write_text("1 4\n1 4\n")
    code, out, _ = run("check", "list.txt", "--puzzle", "four-pegs", "--discs", 2, "--lang", "es")
    assert code == 1 and "1>> 2 \n2>>\n3>>\n4>> 1 \n" in out
