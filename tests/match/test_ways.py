"""Side by side, Call it and Together, with no window."""

import pytest
from formats.sample_turns import to_entry, to_result
from support import MemoryKeeper, best_way, give_up, new_referee, play_out, touch

from hanoi.formats import match_json
from hanoi.match.choice import KINDS, Choice
from hanoi.match.deals import Dice, of_length
from hanoi.match.match import Way
from hanoi.match.players import Entrant, entrants_of
from hanoi.match.podium import rounds_won
from hanoi.match.referee import Phase, Referee, Request
from hanoi.match.ways.relay import best_of, builder
from hanoi.rules.variants import RULES
from hanoi.solver.guide import minimum_of

CODE = Choice.from_text("code classic:ABB-BAA")  # 5 moves


@pytest.fixture
def keeper():
    return MemoryKeeper()


def reopened(referee, keeper):
    referee.save()
    return Referee(match_json.to_match(keeper.saved), keeper)


def test_sides_are_kept_wherever_the_pairs_allow(keeper):
    referee, sides = new_referee(*"ABCD", keeper=keeper, way=Way.SIDE_BY_SIDE), set()
    for _ in range(8):
        sides |= {(seat.player.who, side) for side, seat in enumerate(referee.match.seats)}
        for seat in referee.match.seats:
            referee.ready(seat)
        referee.tick(3)
        give_up(referee, 0), give_up(referee, 1)
        referee.go_on()
        referee.next_round()
        referee = reopened(referee, keeper)
    assert sides == {("A", 0), ("B", 1), ("C", 0), ("D", 1)}


def calling(keeper, *calls, **terms):
    terms = {"way": Way.BID, "choice": CODE} | terms
    referee = new_referee("Ana", "Luis", "Eva", keeper=keeper, **terms)
    for who, moves in calls:
        referee.call(referee.match.players[who], moves)
    return referee


def test_the_lowest_and_then_the_earlier_call_plays_until_one_is_made_good(keeper):
    referee = calling(keeper)
    referee.tick(99)
    assert referee.phase == Phase.CALLING and not referee.match.seats
    referee = calling(keeper, (0, 7), (1, 5), (2, 2), (0, 5), (2, 9))
    referee.tick(29)
    referee = reopened(referee, keeper)
    assert referee.phase == Phase.CALLING
    referee.tick(1)
    touch(referee, best_way(referee.match.seats[0].turn)[:2])
    referee = reopened(referee, keeper)
    touch(referee, best_way(referee.match.seats[0].turn))
    referee.go_on()
    play_out(referee)
    referee.go_on()
    assert (referee.phase, rounds_won(referee.match)) == (Phase.STANDINGS, {1: 1})
    entries = map(to_entry, keeper.results)
    assert [(e["name"], e["mode"], e["ending"], e["moves"], "discs" in e) for e in entries] == [
        ("Eva", "bid", "over_call", 2, False),
        ("Luis", "bid", "unaided", 5, False),
    ]


def test_only_the_last_call_is_taken_back_and_only_while_the_sand_runs(keeper):
    referee = calling(keeper, (0, 5), (1, 5), (0, 1))
    bidding = referee.match.bidding
    referee.tick(10)
    referee.undo_call()
    referee.undo_call()
    assert (list(bidding.calls.items()), bidding.seconds_left) == ([(0, 5), (1, 5)], 20)
    referee.call(referee.match.players[2], 4)
    referee.end_calling()
    referee.undo_call()
    assert bidding.order == [2, 0, 1]


def test_puzzles_get_longer_only_as_the_table_gets_them_right(keeper):
    referee, lengths = calling(keeper, choice=Choice()), []
    for wins in (True, False, True, True, True, True, True):
        lengths.append(minimum_of(referee.match.bidding.puzzle))
        if wins:
            referee.call(referee.match.players[0], 20)
        referee.end_calling()
        if wins:
            referee.tick(5)
            play_out(referee)
            referee.go_on()
        referee.next_round()
    assert lengths == [4, 6, 6, 8, 10, 12, 12]


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_every_length_can_be_dealt(rules):
    lengths = list(range(4, 13)) * 8
    dealt = [of_length(rules, n, Dice(seed)) for seed, n in enumerate(lengths)]
    assert [minimum_of(puzzle) for puzzle in dealt] == lengths
    assert max(puzzle.discs for puzzle in dealt) <= 6


def test_a_relay_goes_round_in_threes_and_is_each_builders(keeper):
    referee = new_referee("Ana", "Luis", discs=3, keeper=keeper, way=Way.RELAY)
    builders = ""
    while referee.phase == Phase.PLAYING:
        now = referee.match.seats[0].turn
        builders += builder(referee.match.order, now.moves).who[0]
        touch(referee, best_way(now)[:2])
        referee = reopened(referee, keeper)
    assert (builders, referee.phase) == ("AAALLLA", Phase.STANDINGS)
    stored = [to_result(to_entry(result)) for result in keeper.results]
    assert [(r.who, r.mode, r.stars, r.ranked) for r in stored] == [
        (name, "relay", 3, False) for name in ("Ana", "Luis")
    ]
    puzzle = stored[0].puzzle
    assert best_of({"Luis", "Ana"}, puzzle, stored).moves == 7
    assert not best_of({"Ana"}, puzzle, stored)
    assert not best_of({"Ana", "Luis", "Eva"}, puzzle, stored)
    referee.next_round()
    assert builder(referee.match.order, 0).who == "Luis"


def test_after_a_skip_the_other_player_keeps_their_side(keeper):
    referee = new_referee(*"ABCDE", keeper=keeper, way=Way.SIDE_BY_SIDE)
    referee.match.sides = {0: 0, 1: 1, 2: 1, 3: 0}
    referee.skip(referee.match.players[0])
    assert [seat.player.who for seat in referee.match.seats] == ["D", "B"]


def test_a_newcomer_does_not_inherit_the_call_of_someone_who_left(keeper):
    referee = calling(keeper, (2, 5), (1, 6))
    for new in ([], [Entrant("Zoë")]):
        referee.set_players(entrants_of(referee.match.players[:2]) + new)
    assert [player.who for player in referee.match.waiting] == ["Luis"]


def test_a_relay_goes_on_when_its_first_builder_is_forgotten(keeper):
    touch(referee := new_referee("Ana", "Luis", keeper=keeper, way=Way.RELAY), "AB")
    referee.leave_out(lambda who: who == "Ana")
    play_out(reopened(referee, keeper))
    assert [(result.who, result.moves) for result in keeper.results] == [("Luis", 8)]


def test_no_hint_is_sold_to_a_caller(keeper):
    referee = calling(keeper, (0, 5))
    referee.end_calling()
    referee.tick(5)
    referee.request(seat := referee.match.seats[0], Request.HINT)
    referee.confirm(seat)
    assert not seat.turn.hinted


@pytest.mark.parametrize("count", [2, 4, 13, 40])
@pytest.mark.parametrize("choice", [*KINDS, CODE], ids=lambda choice: choice.name)
def test_a_relay_is_long_enough_for_everyone_to_build(count, choice):
    match = new_referee(*map(str, range(count)), discs=1, choice=choice, way=Way.RELAY).match
    moves = range(minimum_of(match.seats[0].turn.puzzle))
    assert {builder(match.order, move) for move in moves} == {*match.players}
    assert match.terms.discs == match.seats[0].turn.puzzle.discs  # so one more is one more
