import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from hanoi.rules.puzzle import BadCodeError, Puzzle, parse_code
from hanoi.rules.towers import Towers
from hanoi.rules.variants import RULES


def test_a_position_lists_the_largest_disc_first():
    puzzle = parse_code("classic:ABB-BAC")
    assert (puzzle.start, puzzle.goal) == (Towers([3], [2, 1]), Towers([2], [3], [1]))
    assert parse_code("classic:AAA-CCC") == Puzzle.tower(3)


@given(st.sampled_from(list(RULES.values())), st.integers(1, 10), st.data())
def test_a_code_reads_back_as_it_was_written(rules, discs, data):
    position = st.text("".join(rules.pegs), min_size=discs, max_size=discs)
    start, goal = data.draw(position), data.draw(position)
    assume(start != goal)
    code = f"{rules.name}:{start}-{goal}"
    assert (parse_code(code).code, parse_code(code).rules) == (code, rules)


@pytest.mark.parametrize("text", ["FOUR-PEGS:ad-cb", " four-pegs: AD - CB\n", "four–pegs:AD—CB"])
def test_case_spaces_and_long_dashes_do_not_matter(text):
    assert parse_code(text).code == "four-pegs:AD-CB"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("square:AA-CC", "rules"),
        ("", "rules"),
        ("classic:AA", "shape"),
        ("classic:-CC", "shape"),
        ("classic:A-B-C", "shape"),
        ("classic:AAA-CC", "lengths"),
        ("line:AA-CD", "peg"),
        ("four-pegs:EA-CD", "peg"),
        ("circle:AB-ab", "same"),
    ],
)
def test_a_bad_code_says_why(text, reason):
    with pytest.raises(BadCodeError) as refusal:
        parse_code(text)
    assert refusal.value.reason == reason


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("top", ["A", "B"], ids=["whole", "scrambled"])
def test_the_most_discs(rules, top):
    def code(discs):
        return f"{rules}:{'A' * (discs - 1)}{top}-{'C' * discs}"

    most = 64 if top == "A" or rules == "classic" else 10
    assert parse_code(code(most)).discs == most
    with pytest.raises(BadCodeError) as refusal:
        parse_code(code(most + 1))
    assert (refusal.value.reason, refusal.value.fields["limit"]) == ("too_many", most)
