from hanoi.match import placing
from hanoi.match.match import Terms
from hanoi.match.players import Player
from hanoi.match.podium import final_ranks, honours
from hanoi.match.result import Result
from hanoi.match.ways import new_match
from hanoi.rules.puzzle import Puzzle
from hanoi.text.rounds import place_reason, rank_reason
from hanoi.text.translator import Translator

tr = Translator("en")


def turn(who, extra=0, seconds=10.0, discs=3, ending="unaided"):
    moves = 2**discs - 1 + extra
    return who, Result("", f"P{who}", Puzzle.tower(discs), moves, seconds, ending=ending)


def order(*turns):
    return [(placed.place, placed.player_id) for placed in placing.placed(dict(turns))]


def match_of(*rounds):
    match = new_match([Player(who, f"P{who}") for who in dict(rounds[-1])], Terms())
    match.rounds = list(map(dict, rounds))
    return match


def test_a_round_places_unaided_then_hinted_then_given_up():
    turns = (
        turn(0, -7, ending="gave_up"),
        turn(1, ending="helped"),
        turn(2, 2, 1),
        turn(3, 1, 9),
        turn(4, 1, 5),
    )
    assert order(*turns) == [(1, 4), (2, 3), (3, 2), (4, 1), (5, 0)]
    assert placing.winners(dict(turns[:1])) == {}


def test_mixed_towers_go_by_extra_moves_and_never_by_time():
    assert order(turn(0, 4, discs=5), turn(1, 3)) == [(1, 1), (2, 0)]
    assert order(turn(0, 2, 500, discs=5), turn(1, 2, 5)) == [(1, 0), (1, 1)]


def test_times_that_show_alike_are_level():
    assert order(turn(0, 0, 4.21), turn(1, 0, 4.19)) == [(1, 0), (1, 1)]


def test_each_place_says_why_with_the_numbers_that_broke_a_tie():
    turns = turn(0, 0, 9), turn(1, 0, 4.2), turn(2, 2), turn(3, ending="helped")
    assert [place_reason(tr, placed) for placed in placing.placed(dict(turns))] == [
        "7 moves · none wasted · faster: 0:04.2",
        "7 moves · none wasted · slower: 0:09.0",
        "9 moves · 2 extra",
        "7 moves · none wasted · with a hint",
    ]


def test_a_tie_on_rounds_says_what_broke_it():
    rounds = [[turn(0), turn(1, 2)], [turn(0, 6), turn(1)]]
    ranks = final_ranks(match_of(*rounds))
    assert [(rank.place, rank.tally.player.id) for rank in ranks] == [(1, 1), (2, 0)]
    assert [rank_reason(tr, rank) for rank in ranks] == [
        "1 round won · wasted fewer moves",
        "1 round won",
    ]


def test_everyone_has_something_true_to_their_credit():
    stopped = {"ending": "gave_up"}
    rounds = [
        [
            turn(0, 8),
            turn(1, 1, 3),
            turn(2),
            turn(3, 4),
            turn(4, 2),
            turn(5, -4, **stopped),
            turn(6, 1),
        ],
        [
            turn(0, 2),
            turn(1, 1),
            turn(2),
            turn(3, 3),
            turn(4, 2),
            turn(5, -5, **stopped),
            turn(6, **stopped),
        ],
    ]
    assert list(honours(match_of(*rounds)).values()) == [
        ("most_improved", 6),
        ("fastest", 3),
        ("perfect", 2),
        ("improved", 1),
        ("never_gave_up", 2),
        ("tried", 5),
        ("finished", 1),
    ]


def test_the_fastest_is_found_only_among_turns_with_the_same_minimum():
    def fastest(*rounds):
        awarded = honours(match_of(*rounds)).items()
        return {who: amount for who, (honour, amount) in awarded if honour == "fastest"}

    uneven = [turn(0, seconds=1, discs=1), turn(1, seconds=40, discs=5)]
    level = [turn(0, seconds=30, discs=4), turn(1, seconds=20, discs=4)]
    assert fastest(uneven) == {}
    assert fastest(uneven, level) == {1: 20}
    assert fastest([turn(0, seconds=2, discs=2)], level) == {1: 20}


def test_nobody_improved_most_if_two_improved_alike():
    match = match_of([turn(0, 6), turn(1, 6), turn(2, 2, 1)], [turn(0, 2), turn(1, 2), turn(2, 2)])
    assert list(honours(match).values())[:2] == [("improved", 4)] * 2
