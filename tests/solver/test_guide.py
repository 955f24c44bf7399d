import itertools
import random
from collections import deque
from functools import cache

import pytest
from sets_of_rules import RESTRICTED_FOUR, THREE_PEGS, each

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import towers_from
from hanoi.rules.variants import CIRCLE, CLASSIC, FOUR_PEGS, LINE
from hanoi.solver import plan
from hanoi.solver.guide import guide_for, next_idea
from hanoi.solver.search import Distances

every_rule = each(*THREE_PEGS, FOUR_PEGS, *RESTRICTED_FOUR)


@cache
def positions(rules, discs):
    words = itertools.product(rules.pegs, repeat=discs)
    return [towers_from("".join(word), rules.pegs) for word in words]


@cache
def neighbours(rules, towers):
    return [towers.after(*move[1:]) for move in rules.legal_moves(towers)]


def plain_search(rules, start):
    """The distance from `start` to every position."""
    found, queue = {start: 0}, deque([start])
    while queue:
        towers = queue.popleft()
        for after in neighbours(rules, towers):
            if after not in found:
                found[after] = found[towers] + 1
                queue.append(after)
    return found


@every_rule
def test_every_pair_of_positions_agrees_with_plain_search(rules):
    for discs in range(1, 8 - len(rules.pegs)):
        table = {start: plain_search(rules, start) for start in positions(rules, discs)}
        for goal in table:
            guide = guide_for(Puzzle(rules, goal, goal))
            for start, found in table.items():
                assert guide.distance(start) == found[goal]
                if start != goal and len(table) < 50:
                    after = rules.after(start, *guide.best_move(start)[1:])
                    assert table[after][goal] == found[goal] - 1
            assert guide.best_move(goal) is next_idea(guide, goal) is None


@every_rule
def test_larger_puzzles_are_played_to_their_goal_by_a_shortest_track(rules):
    chance, everywhere = random.Random(1), positions(rules, 9 - len(rules.pegs))
    for start in (everywhere[0], chance.choice(everywhere)):
        found = plain_search(rules, start)
        for goal in chance.sample(everywhere, 20):
            assert guide_for(Puzzle(rules, start, goal)).minimum == found[goal]
        for goal in (everywhere[-1], chance.choice(everywhere)):
            guide, towers = guide_for(Puzzle(rules, start, goal)), start
            track = guide.track()
            for k, move in enumerate(plan.moves(guide.plan()), 1):
                towers = rules.after(towers, *move[1:])
                assert k % 3 or (track.move_at(k), track.towers_at(k)) == (move, towers)
                assert towers[move.target][-1] == move.disc
            assert (towers, guide.minimum, track.length) == (goal, found[goal], found[goal])


@every_rule
def test_a_hint_is_about_the_next_move_of_the_largest_disc_that_must_move(rules):
    chance, everywhere = random.Random(2), positions(rules, 3)
    for start, goal in (chance.sample(everywhere, 2) for _ in range(60)):
        guide = guide_for(Puzzle(rules, start, goal))
        idea, moves = next_idea(guide, start), list(plan.moves(guide.plan_from(start)))
        assert idea.move == max(moves, key=lambda move: move.disc)
        assert bool(idea.in_the_way) == (idea.move != moves[0])


@pytest.mark.parametrize(
    ("rules", "minimums"),
    [
        (CLASSIC, [1, 3, 7, 15, 31]),
        (FOUR_PEGS, [1, 3, 5, 9, 13, 17, 25, 33, 41, 49]),
        (LINE, [2, 8, 26, 80]),
        (CIRCLE, [2, 7, 21, 59, 163]),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_whole_towers_take_the_known_number_of_moves(rules, minimums):
    for discs, minimum in enumerate(minimums, 1):
        guide = guide_for(Puzzle.tower(discs, rules))
        towers = guide.puzzle.start
        assert guide.minimum == guide.distance(towers) == minimum
        for move in plan.moves(guide.plan()):
            towers = rules.after(towers, *move[1:])
        assert towers == guide.puzzle.goal


@each(*THREE_PEGS, FOUR_PEGS)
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


@each(*THREE_PEGS)
def test_64_scattered_discs_come_one_move_nearer_with_the_best_move(rules):
    chance = random.Random(3)
    start, goal = (towers_from("".join(chance.choices("ABC", k=64))) for _ in range(2))
    guide = guide_for(Puzzle(rules, start, goal))
    assert guide.distance(rules.after(start, *guide.best_move(start)[1:])) == guide.minimum - 1
    assert guide.track().towers_at(guide.minimum) == goal


def test_of_two_shortest_ways_the_one_with_the_direct_move_is_taken():
    guide = guide_for(Puzzle(CLASSIC, towers_from("AB"), towers_from("BA")))
    assert [move.disc for move in plan.moves(guide.plan())] == [1, 2, 1]


def test_a_tower_too_large_to_search_is_refused():
    guide = guide_for(Puzzle.tower(9, RESTRICTED_FOUR[0]))
    assert not guide.measures and guide.puzzle.solvable_discs == 8
    with pytest.raises(ValueError, match="too many discs"):
        guide.plan()
