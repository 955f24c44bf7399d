import pytest

from hanoi import IllegalMoveError, Towers
from hanoi.match.players import clean_name, name_fault, shown_name
from hanoi.match.ranking import Ranking
from hanoi.match.result import Result
from hanoi.match.turn import Turn
from hanoi.rules.puzzle import Puzzle


def touch(turn, pegs):
    for peg in pegs:
        turn.touch(peg)
    return turn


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


def test_the_ranking_orders_by_moves_then_time_then_date():
    two = Puzzle.tower(2)
    results = [
        Result("no time", "a", two, 3),
        Result("later", "b", two, 3, 5.0, 2e9),
        Result("more moves", "c", two, 4, 1.0),
        Result("earlier", "b", two, 3, 5.0, 1e9),
    ]
    ranking = Ranking(results)
    assert [row.result.id for row in ranking.table(two)] == [
        "earlier",
        "later",
        "no time",
        "more moves",
    ]
    assert [row.result.who for row in ranking.table(two, best_only=True)] == ["b", "a", "c"]
    assert [ranking.is_personal_best(result) for result in results] == [False, False, False, True]


def test_names_are_cleaned_but_stay_themselves():
    assert clean_name(" Jose\u0301\t\x1bNúñez\u202e\ud800 ") == "José Núñez"
    assert [name_fault(name) for name in ("", "\u200d", "x" * 81, "=1")] == [
        "empty",
        "empty",
        "too_long",
        None,
    ]
    assert (shown_name("\0"), len(shown_name("x" * 10**6))) == ("?", 40)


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
    assert (turn.held, turn.over, turn.result("Ana").ending) == (
        None,
        True,
        "gave_up",
    )
