"""The review groups wasteful moves by decision, and says only what is true of them."""

import random
from itertools import pairwise

import pytest
from sets_of_rules import RESTRICTED_FOUR, THREE_PEGS, each

from hanoi.rules.game import peg_pairs, to_replay
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.towers import position_of, towers_from
from hanoi.rules.variants import RULES
from hanoi.solver import plan
from hanoi.solver.guide import guide_for
from hanoi.solver.review import DecisionKind, review
from hanoi.solver.tracks import Recording


def through(rules, *positions):
    """The shortest way from each position to the next."""
    legs = (parse_code(f"{rules}:{a}-{b}") for a, b in pairwise(positions))
    return "".join(to_replay(plan.moves(guide_for(leg).plan())) for leg in legs)


def decided(code, replay):
    puzzle = parse_code(code)
    return review(puzzle, Recording(puzzle.start, peg_pairs(replay))).decisions


def brief(code, replay):
    return [(d.kind, d.first, d.last, d.cost) for d in decided(code, replay)]


def test_the_whole_tower_on_the_wrong_peg_is_one_decision():
    (decision,) = decided("classic:AAAA-CCCC", through("classic", "AAAA", "BBBB", "CCCC"))
    assert decision == ("whole_tower", 1, 15, 1, 15, (1, "A", "B"), 4, "B", "C")


@pytest.mark.parametrize("discs", range(3, 9))
@pytest.mark.parametrize(("rules", "home"), [("classic", "C"), ("four-pegs", "D"), ("circle", "C")])
def test_building_the_tower_on_b_is_one_decision_by_any_rules(rules, home, discs):
    start, wrong, goal = (peg * discs for peg in ("A", "B", home))
    (decision,) = decided(f"{rules}:{start}-{goal}", through(rules, start, wrong, goal))
    assert (decision.kind, decision.peg, decision.better_peg) == ("whole_tower", "B", home)


@pytest.mark.parametrize(
    ("rules", "positions", "tower"),
    [
        ("classic", "AAAA ACCC CCCC", (3, "C", "B")),
        ("classic", "AAA ACC CCC", (2, "C", "B")),
        ("classic", "ABBB ACCC CABA", (3, "C", "B")),
        ("line", "ABBB AAAA BCAB", (3, "A", "C")),
    ],
)
def test_a_smaller_tower_on_the_wrong_peg_is_one_decision(rules, positions, tower):
    start, _, goal = positions.split()
    (decision,) = decided(f"{rules}:{start}-{goal}", through(rules, *positions.split()))
    assert (decision.kind, decision.disc, decision.peg, decision.better_peg) == ("tower", *tower)


def test_slips_on_the_way_belong_to_the_wrong_tower_but_a_false_start_does_not():
    wrong = through("classic", "AAAA", "BBBB")
    fumbled = wrong[:2] + "CBBC" + wrong[2:]
    assert brief("classic:AAAA-CCCC", fumbled) == [("whole_tower", 1, 17, 17)]
    for false_start in ("ABBA", "ACCA"):
        found = brief("classic:AAAA-CCCC", false_start + wrong)
        assert found == [("undo", 1, 2, 2), ("whole_tower", 3, 17, 15)]


def test_a_slip_long_before_a_wrong_tower_is_its_own_decision():
    replay = through("classic", "AAAA", "AAAC", "ABBB", "BBBB")
    assert [kind for kind, *_ in brief("classic:AAAA-CCCC", replay)] == ["slip", "whole_tower"]


@pytest.mark.parametrize(
    ("code", "replay", "expected"),
    [
        ("classic:AA-CC", "", []),
        ("classic:AA-CC", "ABACBC", []),
        ("classic:AA-CC", "ACCBACBC", [("slip", 1, 1, 1)]),
        ("classic:AA-CC", "ABBAABACBC", [("undo", 1, 2, 2)]),
        ("circle:AA-CC", "ABBCCA", [("loop", 1, 3, 3)]),
        ("classic:CCA-CCC", "ABCA", [("in_place", 1, 2, 3)]),
        ("classic:AAAA-CCCC", through("classic", "AAAA", "BCCC"), [("wrong_peg", 1, 8, 8)]),
    ],
)
def test_each_kind(code, replay, expected):
    assert brief(code, replay) == expected


def wanderings(rules, count):
    """Turns that mix good play, random moves and trips to a wrong tower; some are given up."""
    dice = random.Random(rules.name)
    for _ in range(count):
        discs = dice.randint(2, 5)
        start, goal = ("".join(dice.choices(rules.pegs, k=discs)) for _ in range(2))
        goal = dice.choice([goal, goal[0] * discs])
        if start == goal:
            continue
        puzzle = Puzzle(rules, towers_from(start, rules.pegs), towers_from(goal, rules.pegs))
        towers, moves = puzzle.start, []
        for _ in range(dice.randint(0, 6)):
            height = dice.randint(1, discs)
            wrong = position_of(towers)[:-height] + dice.choice(rules.pegs) * height
            aim = dice.choice([None, puzzle.goal, towers_from(wrong, rules.pegs)])
            guide = aim and guide_for(Puzzle(rules, puzzle.start, aim))
            for _ in range(dice.randint(1, 40 if aim else 5)):
                move = guide.best_move(towers) if aim else dice.choice(puzzle.legal_moves(towers))
                if move:
                    moves.append(move)
                    towers = puzzle.after(towers, move.source, move.target)
        yield puzzle, moves


def assert_true_of(decision, found, moves):
    kind, first, last, mistake, _, better, disc, peg, better_peg = decision
    puzzle, positions, distances = found.puzzle, found.positions, found.distances
    distance, end = guide_for(puzzle).distance, position_of(positions[last])
    wasted = [k for k in range(first, last + 1) if distances[k] >= distances[k - 1]]
    at_fault = [k for k in wasted if moves[k - 1][::2] == (disc, peg)]
    assert mistake == wasted[0]
    if better:
        assert distance(puzzle.after(positions[mistake - 1], *better[1:])) < distances[mistake - 1]
    else:
        assert positions[mistake - 1] == puzzle.goal
    if kind == "whole_tower":
        assert set(end) == {peg} and peg != better_peg == puzzle.home
    elif kind == "tower":
        assert at_fault and disc > 1 and end.endswith(peg * disc)
        assert distance(towers_from(end[:-disc] + better_peg * disc, puzzle.pegs)) < distances[last]
    elif kind in ("undo", "loop"):
        assert positions[first - 1] == positions[last] and (last == first + 1) == (kind == "undo")
        assert moves[first - 1][::2] == (disc, peg)
    elif kind == "in_place":
        before, goal = position_of(positions[at_fault[0] - 1]), position_of(puzzle.goal)
        assert all(before[-d] == goal[-d] for d in range(disc, puzzle.discs + 1))
    else:
        assert at_fault and end[-disc] == peg and (first == last) == (kind == "slip")


@each(*RULES.values(), *THREE_PEGS, *RESTRICTED_FOUR)
def test_decisions_are_true_never_overlap_and_account_for_every_extra_move(rules):
    kinds, shipped = set(), rules.name in RULES
    for puzzle, moves in wanderings(rules, 300 if shipped else 20):
        found = review(puzzle, Recording(puzzle.start, (move[1:] for move in moves)))
        guide = guide_for(puzzle)
        extra = len(moves) + guide.distance(found.positions[-1]) - guide.minimum
        assert sum(decision.cost for decision in found.decisions) == extra == found.cost
        claimed = [k for d in found.decisions for k in range(d.first, d.last + 1)]
        assert claimed == sorted(set(claimed))
        for decision in found.decisions:
            assert_true_of(decision, found, moves)
            kinds.add(decision.kind)
    assert not shipped or kinds >= set(DecisionKind) - {"undo"}
