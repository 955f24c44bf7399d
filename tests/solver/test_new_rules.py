"""A new set of rules is one value in `RULES`."""

import pytest
from sets_of_rules import RESTRICTED_FOUR, workable

from hanoi.rules.puzzle import BadCodeError, parse_code
from hanoi.rules.towers import ALL_PEGS, PEGS
from hanoi.rules.variants import RULES, Rules, only


def test_the_sets_that_work_are_the_strongly_connected_graphs():
    assert [len(list(workable(pegs))) for pegs in (PEGS, ALL_PEGS)] == [18, 1606]


@pytest.mark.parametrize(
    ("pegs", "pairs", "discs", "said"),
    [
        ("ABC", "AB BC CB", 5, "no disc can get from B to A"),
        ("ABCD", "AB BA CD DC", 5, "no disc can get from A to C"),
        ("AB", "AB BA", 5, "the pegs are"),
        ("ABC", "AB BC CA CD", 5, "the pegs are"),
        ("ABCD", "AB BC CD DA", 9, "1 to 8 discs"),
    ],
)
def test_rules_that_cannot_work_say_why(pegs, pairs, discs, said):
    with pytest.raises(ValueError, match=said):
        Rules("new", tuple(pegs), only(*pairs.split()), discs)


def test_a_new_set_is_read_from_a_code_and_solved(monkeypatch, run):
    monkeypatch.setitem(RULES, "star", RESTRICTED_FOUR[0])
    code, printed, _ = run("solve", "--puzzle", "star:AAA-DDD")
    assert (code, len(printed.splitlines())) == (0, 12)
    with pytest.raises(BadCodeError) as refusal:
        parse_code(f"star:{'A' * 9}-{'D' * 9}")
    assert refusal.value.fields["limit"] == 8
