import itertools
import random
from collections import deque

import pytest

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import towers_from
from hanoi.rules.variants import CIRCLE, CLASSIC, FOUR_PEGS, LINE, RULES
from hanoi.solver import plan
from hanoi.solver.guide import guide_for
from hanoi.solver.search import Distances

every_rule = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def positions(rules, discs):
    words = itertools.product(rules.pegs, repeat=discs)
    return [towers_from("".join(word), rules.pegs) for word in words]


def plain_search(rules, start):
    """The distance from `start` to every position."""
    found, queue = {start: 0}, deque([start])
    while queue:
        towers = queue.popleft()
        for move in rules.legal_moves(towers):
            if (after := towers.after(*move[1:])) not in found:
                found[after] = found[towers] + 1
                queue.append(after)
    return found


@every_rule
@pytest.mark.parametrize("discs", [1, 2, 3, 4])
def test_every_pair_of_positions_agrees_with_plain_search(rules, discs):
    table = {start: plain_search(rules, start) for start in positions(rules, discs)}
    for goal in table:
        guide = guide_for(Puzzle(rules, goal, goal))
        for start, found in table.items():
            assert guide.distance(start) == found[goal]
            if start != goal and len(table) < 100:
                after = rules.after(start, *guide.best_move(start)[1:])
                assert table[after][goal] == found[goal] - 1
        assert guide.best_move(goal) is None


@every_rule
def test_larger_puzzles_are_played_to_their_goal_by_a_shortest_track(rules):
    chance, everywhere = random.Random(1), positions(rules, 6)
    for start in chance.sample(everywhere, 3):
        found = plain_search(rules, start)
        for goal in chance.sample(everywhere, 6):
            guide, towers = guide_for(Puzzle(rules, start, goal)), start
            track = guide.track()
            for k, move in enumerate(plan.moves(guide.plan()), 1):
                towers = rules.after(towers, *move[1:])
                assert (track.move_at(k), track.towers_at(k)) == (move, towers)
                assert towers[move.target][-1] == move.disc
            assert (towers, guide.minimum, track.length) == (goal, found[goal], found[goal])


@pytest.mark.parametrize(
    ("rules", "minimums"),
    [
        (CLASSIC, [1, 3, 7, 15, 31]),
        (FOUR_PEGS, [1, 3, 5, 9, 13, 17, 25, 33, 41, 49]),
        (LINE, [2, 8, 26, 80]),
        (CIRCLE, [2, 7, 21, 59, 163]),
    ],
    ids=RULES,
)
def test_whole_towers_take_the_known_number_of_moves(rules, minimums):
    for discs, minimum in enumerate(minimums, 1):
        guide = guide_for(Puzzle.tower(discs, rules))
        towers = guide.puzzle.start
        assert guide.minimum == guide.distance(towers) == minimum
        for move in plan.moves(guide.plan()):
            towers = rules.after(towers, *move[1:])
        assert towers == guide.puzzle.goal


@every_rule
def test_any_move_of_64_discs_is_found_without_playing(rules):
    track = guide_for(Puzzle.tower(64, rules)).track()
    k = track.length // 3
    assert rules.after(track.towers_at(k - 1), *track.move_at(k)[1:]) == track.towers_at(k)
    assert track.towers_at(track.length).is_solved(rules.pegs[-1])


def test_the_largest_disc_sometimes_moves_twice():
    guide = guide_for(Puzzle(CLASSIC, towers_from("ABB"), towers_from("BAA")))
    assert [move.disc for move in plan.moves(guide.plan())] == [3, 1, 2, 1, 3]


@every_rule
def test_searching_by_sets_follows_the_direction_of_the_rules(rules):
    goal = towers_from("ACB", rules.pegs)
    distances = Distances(rules, goal)
    assert all(distances[p] == plain_search(rules, p)[goal] for p in positions(rules, 3))
