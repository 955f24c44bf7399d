import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi import IllegalMoveError, Towers, solve
from hanoi.formats import match_json
from hanoi.match import placing
from hanoi.match.match import Match, Terms
from hanoi.match.players import Player, clean_name, name_fault, shown_name
from hanoi.match.ranking import Ranking
from hanoi.match.result import Result
from hanoi.match.rival import rival_of
from hanoi.match.turn import Turn
from hanoi.rules.puzzle import Puzzle


def touch(turn, pegs):
    for peg in pegs:
        turn.touch(peg)
    return turn


def finish(match, detours=0, seconds=1.0):
    touch(match.turn, "ABBA" * detours + "AA").tick(seconds)
    for move in solve(match.turn.puzzle.discs):
        match.turn.play(*move[1:])
    match.close_turn()


def test_putting_a_disc_back_is_not_a_move_but_starts_the_clock():
    turn = Turn("t", Puzzle.tower(3))
    turn.tick(5)
    touch(turn, "AA").tick(2)
    assert (turn.moves, turn.held, turn.seconds) == (0, None, 2)


def test_a_refused_disc_stays_held():
    turn = touch(Turn("t", Puzzle.tower(3)), "ACA")
    with pytest.raises(IllegalMoveError):
        turn.touch("C")
    assert (turn.held, turn.moves) == ("A", 1)


def test_each_ranked_undo_takes_back_one_more_move_and_counts():
    turn = touch(Turn("t", Puzzle.tower(3)), "ACAB")
    for _ in range(3):
        turn.undo()
    assert (turn.towers, turn.moves, turn.replay) == (Towers.start(3), 4, "ACABBACA")


def test_practice_undo_and_redo_are_free():
    turn = touch(Turn("t", Puzzle.tower(3), free_undo=True), "ACAB")
    turn.undo()
    turn.undo()
    assert turn.moves == 0
    turn.redo()
    turn.redo()
    assert (turn.moves, turn.replay, turn.can_redo) == (2, "ACAB", False)


def test_rounds_rotate_count_wins_and_end_with_a_winner():
    match = Match([Player(0, "Ana", 2), Player(1, "Ana", 2)], Terms(rounds=2), "1")
    finish(match, detours=2)
    match.next_turn("2")
    assert (match.player.id, rival_of(match, None).moves) == (1, 7)
    finish(match)
    assert not match.over
    match.next_round("3", extra_discs=1)
    assert (match.player.id, match.turn.puzzle.discs) == (1, 3)
    finish(match, detours=1)
    match.next_turn("4")
    finish(match)
    assert match.over and match.rounds_won() == {0: 1, 1: 1}
    assert [rank.tally.player.id for rank in match.final_ranks()] == [1, 0]


@given(st.text("ABCUXG", max_size=120))
def test_a_match_is_the_same_after_saving_and_loading(keys):
    match = Match([Player(0, "Ana", 1), Player(1, "José", 2)], Terms(), "first")
    for number, pressed in enumerate(keys):
        turn = match.turn
        if match.closed:
            (match.next_turn if match.waiting else match.next_round)(str(number))
        elif turn.over:
            match.close_turn()
        elif pressed in "ABC":
            try:
                turn.touch(pressed)
            except IllegalMoveError:
                turn.tick(0.5)
        elif pressed == "U":
            turn.undo()
        else:
            turn.helped, turn.gave_up = True, pressed == "G"
    loaded = match_json.to_match(match_json.to_fields(match))
    assert {**vars(loaded), "seats": 0} == {**vars(match), "seats": 0}
    assert (loaded.player, loaded.closed) == (match.player, match.closed)
    passing = {"_game": 0, "refusals": 0}
    assert vars(loaded.turn) | passing == vars(match.turn) | passing
    assert loaded.turn.replay == match.turn.replay


def test_the_ranking_orders_by_moves_then_time_then_date():
    two = Puzzle.tower(2)
    results = [
        Result("no time", "a", two, 3),
        Result("later", "b", two, 3, 5.0, 2e9),
        Result("more moves", "c", two, 4, 1.0),
        Result("earlier", "B ", two, 3, 5.0, 1e9),
    ]
    ranking = Ranking(results)
    assert [row.result.id for row in ranking.table(two)] == [
        "earlier",
        "later",
        "no time",
        "more moves",
    ]
    assert [row.result.name for row in ranking.table(two, best_only=True)] == ["B ", "a", "c"]
    assert [ranking.is_personal_best(result) for result in results] == [False, False, False, True]


def test_names_are_cleaned_but_stay_themselves():
    assert clean_name(" Jose\u0301\t\x1bNúñez\u202e\ud800 ") == "José Núñez"
    assert [name_fault(name) for name in ("", "\u200d", "x" * 41, "=1")] == [
        "empty",
        "empty",
        "too_long",
        None,
    ]
    assert (shown_name("\0"), len(shown_name("x" * 10**6))) == ("?", 40)


def test_a_hinted_turn_is_placed_after_a_longer_unaided_one():
    match = Match([Player(0, "Ana", 2), Player(1, "Eva", 2)], Terms(rounds=1), "1")
    match.turn.helped = True
    finish(match)
    match.next_turn("2")
    assert rival_of(match, None) is None
    finish(match, detours=3)
    assert [outcome.ending for outcome in match.outcomes] == ["helped", "unaided"]
    assert [player.name for player in placing.winners(match.outcomes)] == ["Eva"]


def test_the_champion_is_whoever_won_most_rounds_even_with_more_moves():
    match = Match([Player(0, "Ana", 2), Player(1, "Eva", 2)], Terms(rounds=3), "first")
    for number, detours in enumerate(([1, 0], [0, 1], [0, 20])):
        if number:
            match.next_round(f"{number}a")
        finish(match, detours[0])
        assert sum(match.rounds_won().values()) == number  # half a round has no winner
        match.next_turn(f"{number}b")
        finish(match, detours[1])
    assert [rank.tally.player.name for rank in match.final_ranks()] == ["Eva", "Ana"]


def test_to_beat_is_the_leaders_extra_moves_on_the_players_own_tower():
    match = Match([Player(0, "Ana", 2), Player(1, "Eva", 4)], Terms(), "1")
    finish(match, detours=1)
    match.next_turn("2")
    assert rival_of(match, None)[:3] == ("Ana", 17, None)


def test_level_turns_share_a_place_and_the_round():
    match = Match([Player(n, "Ana", 2) for n in range(5)], Terms(), "first")
    for detours in (1, 0, 0):
        finish(match, detours)
        match.next_turn("next")
    for pegs in ("AB", ""):
        touch(match.turn, pegs).gave_up = True
        match.close_turn()
        if match.waiting:
            match.next_turn("last")
    assert [placed.place for placed in placing.placed(match.outcomes)] == [1, 1, 3, 4, 4]
    assert match.rounds_won() == {1: 1, 2: 1}


def test_a_new_move_ends_what_could_be_redone():
    turn = touch(Turn("t", Puzzle.tower(3), free_undo=True), "ACAB")
    turn.undo()
    touch(turn, "CB").redo()
    assert (turn.can_redo, turn.replay) == (False, "ACCB")


def test_the_clock_stops_when_the_turn_is_over():
    turn = touch(Turn("t", Puzzle.tower(1)), "AC")
    turn.tick(5)
    assert turn.seconds == 0


def test_a_hint_is_the_idea_then_the_move_and_marks_the_turn_for_good():
    turn = Turn("t", Puzzle.tower(2))
    stages = []
    for _ in range(3):
        turn.hint()
        stages.append(turn.hint_stage)
    touch(turn, "AB")
    assert (stages, turn.hint_stage, turn.helped) == ([1, 2, 2], 0, True)


def test_giving_up_puts_the_disc_back():
    turn = touch(Turn("t", Puzzle.tower(2)), "ABA")
    assert turn.landings == ("C",)
    turn.give_up()
    assert (turn.held, turn.over, turn.ending) == (None, True, "gave_up")
