"""Spare moves, lamps, Call it and Together, with no window."""

import pytest
from formats.sample_turns import GIVEN_UP, to_entry, to_result, turn
from support import MemoryKeeper, best_way, give_up, new_referee, play_out, touch

from hanoi.formats import match_json
from hanoi.match.choice import Choice
from hanoi.match.deals import Dice
from hanoi.match.fair import spare_moves, spare_rate
from hanoi.match.match import Terms, Way
from hanoi.match.placing import placed
from hanoi.match.players import Entrant, Player, entrants_of
from hanoi.match.podium import final_ranks, rounds_won
from hanoi.match.referee import Phase, Referee, Request
from hanoi.match.ways import new_match
from hanoi.match.ways.bid import puzzle_to_call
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


def three(moves, **fields):
    return turn("t", "classic:AAA-CCC", **{"moves": moves} | fields)


@pytest.mark.parametrize(
    ("turns", "spare"),
    [
        ([], 0),
        ([three(14), three(7)], 6),
        ([three(700)], 24),
        ([three(21), *[three(7)] * 20], 0),
        ([three(14, ending="learner")], 12),
        ([three(14), three(7, ending="learner", hinted=True), three(7, ending="helped")], 12),
        ([three(14), three(7, mode="bid"), three(7, mode="relay"), three(**GIVEN_UP)], 12),
    ],
)
def test_spare_moves_on_four_discs(turns, spare):
    assert spare_moves(spare_rate(turns), 15) == spare


def test_a_fair_round_goes_by_spare_moves_and_never_by_time(keeper):
    keeper.results.append(three(14, who="Eva"))
    players = [Player(0, "Ana", 3), Player(1, "Eva", 3), Player(2, "Luis", 3, spare=2)]
    referee = Referee(new_match(players, Terms(fair=True)), keeper)
    for detours, seconds in ((0, 9), (2, 1), (1, 1)):
        play_out(referee, detours, seconds)
        referee.go_on()
    referee = reopened(referee, keeper)
    rows = [(p.place, p.result.who, p.result.over) for p in placed(referee.match.results)]
    assert rows == [(1, "Eva", -2), (2, "Ana", 0), (2, "Luis", 0)]
    entry = to_entry(keeper.results[-2])
    assert (entry["moves"], entry["discs"], "spare" in entry) == (11, 3, False)


def test_a_fair_tie_in_rounds_goes_to_the_lower_total():
    players = [Player(0, "Ana", 3, spare=0), Player(1, "Eva", 3, spare=5)]
    referee = Referee(new_match(players, Terms(fair=True)), MemoryKeeper())
    for detours in ((0, 3), (1, 0)):  # Eva starts the second round
        for own in detours:
            play_out(referee, own)
            referee.go_on()
        referee.next_round()
    ranks = [(r.tally.player.who, r.tally.won, r.tally.extra) for r in final_ranks(referee.match)]
    assert ranks == [("Eva", 1, -2), ("Ana", 1, 0)]


def test_spare_moves_wait_for_the_history(keeper, monkeypatch):
    keeper.results.append(three(14))
    with monkeypatch.context() as patch:
        patch.setattr(keeper, "turns_of", lambda player: None)
        referee = new_referee("Ana", discs=3, keeper=keeper, fair=True)
    referee.tick(0)
    assert referee.match.seats[0].spare == 6


def test_time_counts_between_those_with_the_same_minimum():
    referee = new_referee("Ana", "Luis", "Eva", discs=[3, 3, 2])
    for seconds, detours in ((9, 0), (5, 0), (1, 1)):
        play_out(referee, detours, seconds)
        referee.go_on()
    assert rounds_won(referee.match) == {1: 1}


@pytest.mark.parametrize(
    ("terms", "hints", "ending"),
    [
        ({}, 3, "learner"),
        ({}, 4, "helped"),
        ({"way": Way.ALONE}, 5, "learner"),
        ({"lamps": None}, 5, "learner"),
    ],
)
def test_a_learners_free_hints(keeper, terms, hints, ending):
    referee = Referee(new_match([Player(0, "Eva", 3, learner=True)], Terms(**terms)), keeper)
    (seat,), asked = referee.match.seats, 0
    for _ in range(hints):
        for _stage in range(2):
            referee.request(seat, Request.HINT)
            asked += bool(referee.asked(seat))
            referee.confirm(seat)
        touch(referee, best_way(seat.turn)[:2])
    touch(referee, best_way(seat.turn))
    result = to_result(to_entry(keeper.results[0]))
    assert (result.ending, asked, result.hinted) == (ending, hints == 4, ending == "learner")


def test_a_match_saved_before_there_were_lamps_has_none(keeper):
    fields = match_json.to_fields(new_match([Player(0, "Eva", 3, learner=True)], Terms()))
    del fields["lamps"]
    assert Referee(match_json.to_match(fields), keeper).match.seats[0].turn.lamps is None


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
            play_out(referee)
            referee.go_on()
        referee.next_round()
    assert lengths == [4, 6, 6, 8, 10, 12, 12]


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_every_length_can_be_dealt(rules):
    lengths = list(range(4, 13)) * 8
    dealt = [puzzle_to_call(rules, n, Dice(seed)) for seed, n in enumerate(lengths)]
    assert [minimum_of(puzzle) for puzzle in dealt] == lengths
    assert max(puzzle.discs for puzzle in dealt) <= 6


def test_spare_moves_stretch_a_call_and_no_hint_is_sold(keeper):
    keeper.results.append(three(10))
    referee = calling(keeper, (0, 3), fair=True)
    referee.end_calling()
    (seat,) = referee.match.seats
    referee.request(seat, Request.HINT)
    referee.confirm(seat)
    play_out(referee)
    assert (seat.spare, keeper.results[-1].ending) == (2, "unaided")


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
        referee.set_players(entrants_of(referee.match.players[:2], 2) + new, 2)
    assert [player.who for player in referee.match.waiting] == ["Luis"]


def test_a_hint_costs_no_second_lamp_after_a_break(keeper):
    referee = Referee(new_match([Player(0, "Eva", 3, learner=True)], Terms()), keeper)
    for _ in range(2):
        referee.request(referee.match.seats[0], Request.HINT)
        referee = reopened(referee, keeper)
    assert referee.match.seats[0].turn.hints == 1


def test_a_relay_goes_on_when_its_first_builder_is_forgotten(keeper):
    touch(referee := new_referee("Ana", "Luis", keeper=keeper, way=Way.RELAY), "AB")
    referee.leave_out(lambda who: who == "Ana")
    play_out(reopened(referee, keeper))
    assert [(result.who, result.moves) for result in keeper.results] == [("Luis", 3)]
