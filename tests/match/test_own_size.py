"""Reach, the lamp and the party, with no window."""

from itertools import pairwise

import pytest
from formats.sample_turns import to_entry, to_result, turn
from hypothesis import given, settings
from hypothesis import strategies as st
from support import MemoryKeeper, best_way, count_down, give_up, new_referee, play_out, touch

from hanoi.formats import legacy, match_json
from hanoi.match.choice import Choice, Kind
from hanoi.match.deals import Dice, of_length, to_gather
from hanoi.match.match import Way
from hanoi.match.own_size import REACHES, reach
from hanoi.match.placing import placed, winners
from hanoi.match.players import Age, Entrant, entrants_of
from hanoi.match.podium import champions, final_ranks, rounds_won
from hanoi.match.referee import Phase, Referee, Request
from hanoi.match.ways import way_of
from hanoi.rules.variants import RULES
from hanoi.solver.guide import guide_for, minimum_of

AGES = {"Ana": Age.ADULT, "Leo": Age.CHILD, "Mia": Age.LITTLE}
OWN = {
    "+": turn("t", "classic:AA-CC", mode="own"),
    "-": turn("t", "classic:AA-CC", mode="own", moves=4),
    "L": turn("t", "classic:AA-CC", mode="own", ending="learner"),
    "H": turn("t", "classic:AA-CC", mode="own", ending="helped"),
    "C": turn("t", "classic:AA-CC", mode="own", ending="timed_out", cut_off=True),
    "o": turn("t", "classic:AA-CC", moves=4),
}


def family(*names, seed="", **terms):
    keeper = MemoryKeeper()
    keeper.ages, new_id = AGES, keeper.new_id
    keeper.new_id = lambda: f"{seed}{new_id()}"
    return new_referee(*names, keeper=keeper, **{"fair": True} | terms)


def reopened(referee):
    referee.save()
    return Referee(match_json.to_match(referee.keeper.saved), referee.keeper)


def slip(referee, side=0):
    """A legal move that gets no nearer."""
    now = referee.match.seats[side].turn
    distance, moves = guide_for(now.puzzle).distance, now.puzzle.legal_moves(now.towers)
    move = max(moves, key=lambda move: distance(now.towers.after(*move[1:])))
    touch(referee, move.source + move.target, side)


@pytest.mark.parametrize(
    ("age", "turns", "moves"),
    [
        ("little", "", 3),
        ("child", "", 7),
        ("adult", "", 15),
        ("adult", "+", 22),
        ("adult", "+++++-", 31),
        ("adult", "H", 11),
        ("child", "+", 7),
        ("child", "+oC+", 11),
        ("child", "+++", 11),
        ("child", "+-+", 5),
        ("little", "--LL", 5),
    ],
)
def test_reach(age, turns, moves):
    assert reach(age, map(OWN.get, turns)) == moves


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_every_reach_is_dealt_exactly_or_at_the_longest_of_the_rules(rules):
    longest = 15 if len(rules.pegs) > 3 else 45
    for seed, moves in enumerate(REACHES * 4):
        assert minimum_of(of_length(rules, moves, Dice(seed))) == min(moves, longest)
        assert minimum_of(to_gather(moves, Dice(seed))) == moves


def test_each_is_dealt_their_reach_and_no_turn_ranks():
    referee = family(*AGES)
    for _ in AGES:
        play_out(referee)
        referee.go_on()
    stored = [to_result(to_entry(result)) for result in referee.keeper.results]
    assert [(r.moves, r.mode, r.ranked) for r in stored] == [(n, "own", False) for n in (15, 7, 3)]


@pytest.mark.parametrize(
    "terms",
    [{"choice": Choice.from_text("code classic:ABB-BAA")}, {"way": Way.RELAY, "discs": 3}],
)
def test_a_code_or_a_team_is_the_same_for_all(terms):
    seats = (family("Mia", "Ana", fair=fair, **terms).match.seats[0] for fair in (True, False))
    assert len({(seat.turn.puzzle, seat.mode) for seat in seats}) == 1


@settings(max_examples=40)
@given(
    st.lists(st.tuples(st.sampled_from("+++-2HG"), st.floats(0.1, 99)), min_size=6, max_size=6),
    st.sampled_from([*RULES.values()]),
    st.text("ab", max_size=6),
)
def test_a_perfect_turn_never_loses_a_round(plays, rules, seed):
    referee = family(*AGES, seed=seed, choice=Choice(rules=rules))
    for play, seconds in plays:
        referee.go_on()
        referee.next_round()
        (seat,) = referee.match.seats
        for _ in range({"-": 1, "2": 2}.get(play, 0)):
            slip(referee)
        if play == "H":
            referee.request(seat, Request.HINT)
            referee.confirm(seat)
        give_up(referee) if play == "G" else play_out(referee, seconds=seconds)
    for done in referee.match.rounds:
        perfect = {who for who, result in done.items() if result.clean and not result.extra}
        assert perfect <= winners(done).keys()


def test_equals_share_the_round_and_the_match_however_slow():
    referee = family("Tom", "Eva", rounds=1)
    for seconds in (90, 1):
        play_out(referee, seconds=seconds)
        referee.go_on()
    assert len(champions(final_ranks(referee.match))) == 2


def test_joint_winners_are_both_told_what_put_them_ahead():
    referee = new_referee("Ana", "Eva", "Leo", fair=True, rounds=2)
    for detours in ({"Leo": 2}, {"Ana": 1, "Eva": 1}):
        while referee.match.playing:
            (seat,) = referee.match.seats
            there = best_way(seat.turn)[:2]
            touch(referee, (there + there[::-1]) * detours.get(seat.player.who, 0))
            play_out(referee)
            referee.go_on()
        referee.next_round()
    ranks = [(rank.place, rank.decided_by) for rank in final_ranks(referee.match)]
    assert ranks == [(1, "extra"), (1, "extra"), (3, None)]


def test_the_lamp_bounces_one_move_and_stays_spent_after_a_break():
    referee = family("Mia", "Ana")
    slip(referee)
    now = referee.match.seats[0].turn
    assert (now.moves, now.held, now.towers, now.hint_stage) == (0, None, now.puzzle.start, 2)
    slip(again := reopened(referee))
    assert again.match.seats[0].turn.moves == 1
    play_out(referee)
    (result,) = referee.keeper.results
    assert (result.stars, result.ending, result.hinted) == (3, "learner", True)


def test_nobody_else_has_a_lamp_and_her_hints_cost_in_a_match():
    slip(referee := family("Leo", "Mia"))
    assert referee.match.seats[0].turn.moves == 1
    referee = family("Mia", "Leo")
    referee.request(seat := referee.match.seats[0], Request.HINT)
    assert referee.asked(seat) == Request.HINT


def test_in_a_team_the_lamp_is_only_for_her_moves():
    referee = family("Ana", "Mia", way=Way.RELAY, discs=3)
    now = referee.match.seats[0].turn
    slip(referee)
    touch(referee, best_way(now)[:4])
    slip(referee)
    assert (now.moves, now.bounced) == (3, True)


@pytest.mark.parametrize("way", [Way.TURNS, Way.ALONE])
def test_a_turn_in_which_she_used_no_help_ranks(way):
    play_out(referee := family("Mia", way=way, fair=False))
    assert referee.keeper.results[0].ranked


@pytest.mark.parametrize("help_used", ["hint", "undo"])
def test_alone_her_hints_and_undo_are_free_but_do_not_rank(help_used):
    referee = family("Mia", way=Way.ALONE, fair=False)
    (seat,) = referee.match.seats
    if help_used == "hint":
        referee.request(seat, Request.HINT)
    else:
        slip(referee)
        referee.undo(seat)
    play_out(referee := reopened(referee))
    (result,) = referee.keeper.results
    assert (result.stars, result.ending) == (3, "learner")


def test_a_deal_made_before_the_history_is_read_is_made_again(monkeypatch):
    keeper = MemoryKeeper()
    keeper.results.append(OWN["+"])
    with monkeypatch.context() as patch:
        patch.setattr(keeper, "turns_of", lambda who: None)
        referee = new_referee("Ana", keeper=keeper, fair=True)
    referee.tick(0)
    assert minimum_of(referee.match.seats[0].turn.puzzle) == 22


def play_party(referee, saving=False):
    """Perfectly. Returns the way and the rules of each round."""
    rounds = []
    while not referee.over:
        if referee.phase == Phase.ANNOUNCING:
            rounds.append((referee.policy.way, referee.match.terms.choice.rules.name))
            referee.go_on()
        if referee.phase == Phase.CALLING:
            referee.call(referee.match.players[0], 9)
            referee.end_calling()
            referee.tick(5)
        count_down(referee)
        for side in range(len(referee.match.playing)):
            play_out(referee, side=side)
        referee = reopened(referee) if saving else referee
        referee.go_on()
        referee.next_round()
    return rounds, referee


@pytest.mark.parametrize("seed", "abcd")
@pytest.mark.parametrize("names", [["Ana"], ["Ana", "Leo"], [*AGES]], ids=len)
def test_a_party_is_five_rounds_that_suit_who_plays_no_two_alike_in_a_row(names, seed):
    referee = family(*names, seed=seed, way=Way.PARTY, fair=False)
    announced = [act.way for act in way_of(referee.match).programme(referee.match)]
    rounds, referee = play_party(referee, saving=seed == "a")
    ways = [way for way, _ in rounds]
    assert ways == announced and len(ways) == 5 and ways[-1] == Way.FINALE
    assert all(one != other for one, other in pairwise(rounds))
    assert (Way.BID in ways) == (len(names) == 2)
    assert (Way.RELAY in ways) == (Way.SIDE_BY_SIDE in ways) == (len(names) > 1)
    won = rounds_won(referee.match)
    assert [won[n] for n in range(len(names))] == [[5], [5, 4], [5, 5, 5]][len(names) - 1]
    assert {result.mode for result in referee.keeper.results} <= {"own", "bid", "relay"}


@pytest.mark.parametrize("count", [1, 2, 6, 11])
def test_a_party_of_any_length_ends_in_one_finale(count):
    rounds = play_party(family("Ana", "Mia", way=Way.PARTY, rounds=count))[0]
    assert len(rounds) == count and rounds[-1][0] == Way.FINALE
    assert all(one != other for one, other in pairwise(rounds))


def test_a_little_one_who_joins_a_party_is_spared_call_it():
    referee = family("Ana", "Leo", way=Way.PARTY)
    referee.set_players([*entrants_of(referee.match.players), Entrant("Mia")])
    assert Way.BID not in dict(play_party(referee)[0])


def as_released(referee, spare=(), **fields):
    """The match, as version 5 held it."""
    old = match_json.to_fields(referee.match) | {"version": 5} | fields
    for player in (*old["players"], *(seat["player"] for seat in old["seats"])):
        player["discs"] = old["discs"]
    for done in old["rounds"]:
        for result, moves in zip(done, spare, strict=False):
            result["spare"] = moves
    del old["discs"], old["programme"]
    return Referee(match_json.to_match(legacy.match(old, {}, alone=False)), referee.keeper)


def test_a_round_that_spare_moves_decided_keeps_its_places():
    referee = new_referee("Ana", "Leo", "Eva", discs=3)
    for detours, seconds in ((0, 9), (2, 1), (1, 1)):
        play_out(referee, detours, seconds)
        referee.go_on()
    referee = reopened(as_released(referee, spare=(0, 6, 2), fair=True))
    rows = [(each.place, each.result.who) for each in placed(referee.match.results)]
    assert rows == [(1, "Leo"), (2, "Ana"), (2, "Eva")]
    referee.next_round()
    assert referee.match.seats[0].mode == "own"


def test_a_mix_finishes_its_turn_and_goes_on_as_a_party():
    referee = new_referee("Ana", "Leo", discs=3, rounds=7)
    for _ in range(2):
        play_out(referee)
        referee.go_on()
    referee.next_round(Choice(Kind.SHUFFLE))
    touch(referee, best_way(referee.match.seats[0].turn)[:2])
    rounds, referee = play_party(as_released(referee, choice="mix"), saving=True)
    assert [result.mode for result in referee.keeper.results[:4]] == [None, None, "shuffle", "own"]
    assert len(rounds) == 5 and rounds[-1][0] == Way.FINALE
