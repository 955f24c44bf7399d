import itertools
from collections import deque

import pytest
from support import real_steps

from hanoi import Towers, best_move, calls_at, distance, move_at, solve, towers_at
from hanoi.solver import graph, steps
from hanoi.solver.recursion import outer_call
from hanoi.solver.tracks import Recording, Solution


def search(discs, target="C"):
    home = Towers.start(discs, target)
    found, queue = {home: 0}, deque([home])
    while queue:
        towers = queue.popleft()
        for move in towers.legal_moves():
            if (after := towers.after(*move[1:])) not in found:
                found[after] = found[towers] + 1
                queue.append(after)
    return found


@pytest.mark.parametrize("pegs", list(itertools.permutations("ABC", 2)))
@pytest.mark.parametrize("discs", [1, 2, 3, 6])
def test_seeking_agrees_with_the_recursion(discs, pegs):
    towers = Towers.start(discs, pegs[0])
    stacks = [stack for kind, stack, _ in real_steps(discs, *pegs) if kind == "move"]
    assert towers_at(discs, 0, *pegs) == towers
    for k, move in enumerate(solve(discs, *pegs), 1):
        towers = towers.after(move.source, move.target)
        assert move_at(discs, k, *pegs) == move
        assert towers_at(discs, k, *pegs) == towers
        assert calls_at(discs, k, *pegs) == stacks[k - 1]
    assert towers.is_solved(pegs[1]) and k == 2**discs - 1


def test_a_far_move_of_64_discs():
    k = 10**18
    move = move_at(64, k)
    assert move.disc == 19
    assert towers_at(64, k - 1).after(move.source, move.target) == towers_at(64, k)
    assert distance(towers_at(64, k)) == 2**64 - 1 - k


@pytest.mark.parametrize("k", [0, 8, -1, 1.0])
def test_a_move_past_either_end_is_refused(k):
    with pytest.raises(ValueError, match="from 1 to 7"):
        move_at(3, k)


@pytest.mark.parametrize("discs", range(1, 7))
def test_steps_agree_with_the_recursion(discs):
    outer, moves = outer_call(discs, "B", "A"), 0
    events = real_steps(discs, "B", "A")
    assert len(events) == steps.step_count(discs)
    for number, (kind, stack, _) in enumerate(events, 1):
        moves += kind == "move"
        step = steps.step_at(outer, number)
        assert (step.kind, step.stack, step.moves_done) == (kind, stack, moves)
        assert kind != "move" or steps.step_of_move(discs, moves) == number
        if kind == "call":
            end = steps.step_at(outer, steps.step_over(outer, number))
            assert (end.kind, end.call, end.stack) == ("return", stack[-1], stack[:-1])


def test_stepping_over_by_moves_takes_whole_sub_towers():
    track = Solution(outer_call(4, "A", "C"))
    assert [track.past_sub_tower(k) for k in (0, 1, 4, 7, 8, 15)] == [15, 2, 7, 8, 15, 15]


@pytest.mark.parametrize("discs", range(1, 8))
@pytest.mark.parametrize("target", "ABC")
def test_the_way_home_agrees_with_breadth_first_search(discs, target):
    found = search(discs, target)
    assert len(found) == 3**discs
    for towers, length in found.items():
        assert distance(towers, target=target) == length
        move = best_move(towers, target=target)
        assert found[towers.after(*move[1:])] == length - 1 if length else move is None


def test_distances_add_up_to_oeis_a060589():
    assert [sum(map(distance, search(n))) for n in range(1, 6)] == [2, 18, 126, 810, 5022]


@pytest.mark.parametrize("discs", range(1, 6))
def test_the_triangle_joins_exactly_the_legal_moves(discs):
    legal = {
        frozenset(map(graph.place_of, (towers, towers.after(*move[1:]))))
        for towers in search(discs)
        for move in towers.legal_moves()
    }
    assert {frozenset(edge) for edge in graph.edges(discs)} == legal


def test_a_recording_seeks_across_its_checkpoints():
    recording = Recording(Towers.start(9), (move[1:] for move in solve(9)))
    for k in range(1, 512):
        assert (recording.towers_at(k), recording.move_at(k)) == (towers_at(9, k), move_at(9, k))
