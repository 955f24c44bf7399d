import itertools
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import games

import hanoi
from hanoi import Game, IllegalMoveError, Move, Towers, best_move, minimum_moves
from hanoi.rules.game import peg_pairs, replay_solves, to_replay
from hanoi.rules.puzzle import Puzzle


def test_the_public_api_is_what_was_promised():
    promised = "Move Towers Game IllegalMoveError minimum_moves solve move_at towers_at calls_at"
    assert set(hanoi.__all__) == {*promised.split(), "distance", "best_move"}


@given(games())
def test_discs_are_never_lost_or_out_of_order(game):
    stacks = [game.towers[peg] for peg in "ABC"]
    assert sorted(itertools.chain(*stacks)) == list(range(1, game.towers.discs + 1))
    assert all(list(stack) == sorted(stack, reverse=True) for stack in stacks)


@given(games())
def test_exactly_the_legal_moves_are_accepted(game):
    accepted = []
    for source, target in itertools.product("ABC", repeat=2):
        before = game.towers, game.history
        try:
            accepted.append(game.move(source, target))
            game.undo()
        except IllegalMoveError:
            pass
        assert (game.towers, game.history) == before
    assert accepted == game.towers.legal_moves()


@pytest.mark.parametrize(
    ("pegs", "reason"),
    [("BA", "empty_peg"), ("AC", "larger_on_smaller"), ("AA", "same_peg"), ("AD", "unknown_peg")],
)
def test_a_refusal_gives_its_reason(pegs, reason):
    with pytest.raises(ValueError) as refusal:
        Towers.start(3).after("A", "C").after(*pegs)
    for error in (refusal.value, pickle.loads(pickle.dumps(refusal.value))):
        assert (error.reason, f"{error.reason} {error.reason!r}") == (
            reason,
            f"{reason} {reason!r}",
        )
        assert str(error) == str(refusal.value)


def test_only_the_target_is_home():
    game = Game(1)
    assert game.move("A", "B") == Move(1, "A", "B")
    assert not game.solved and game.towers.is_solved("B")
    game.move("B", "C")
    assert game.solved and len(game.history) == 2


def test_nothing_to_undo():
    with pytest.raises(IllegalMoveError, match="no move"):
        Game(2).undo()


def test_equal_positions_are_one_key():
    assert len({Towers.start(2), Towers([2, 1]), Towers.start(2, "B")}) == 2


@pytest.mark.parametrize("stacks", [([1, 2],), ([2], [2]), ([3, 1],), ()])
def test_impossible_positions_are_refused(stacks):
    with pytest.raises(ValueError):
        Towers(*stacks)


@pytest.mark.parametrize("discs", [0, -1, 65, 2.5, "3", True])
def test_bad_disc_counts_are_refused(discs):
    with pytest.raises(ValueError, match="from 1 to 64"):
        minimum_moves(discs)


@given(games(4), st.integers(0, 200), st.sampled_from(["", "AB", "CA", "BB", "A", "é"]))
def test_the_fast_replay_check_agrees_with_the_rules(game, place, slip):
    while move := best_move(game.towers):
        game.move(*move[1:])
    replay = to_replay(game.history)
    replay = replay[: 2 * place] + slip + replay[2 * place :]
    towers = Towers.start(game.towers.discs)
    try:
        for pair in peg_pairs(replay):
            towers = towers.after(*pair)
        expected = towers.is_solved()
    except ValueError:
        expected = False
    assert replay_solves(Puzzle.tower(towers.discs), replay) == expected


@pytest.mark.parametrize(("source", "target"), list(itertools.permutations("ABC", 2)))
def test_a_game_goes_from_its_own_source_to_its_own_target(source, target):
    (other,) = set("ABC") - {source, target}
    game = Game(1, source=source, target=target)
    assert not game.solved
    game.move(source, other)
    assert not game.solved
    game.move(other, target)
    assert game.solved
