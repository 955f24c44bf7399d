"""A match through its referee alone: no scene, no disk and no clock."""

from contextlib import suppress

import pytest
from formats.sample_turns import to_entry, to_result
from hypothesis import given
from hypothesis import strategies as st
from support import MemoryKeeper, count_down, give_up, new_referee, play_out, touch

from hanoi import IllegalMoveError
from hanoi.formats import match_json
from hanoi.match import placing
from hanoi.match.choice import Choice, Kind
from hanoi.match.match import Way
from hanoi.match.players import Age, Entrant, entrants_of
from hanoi.match.podium import final_ranks, rounds_won
from hanoi.match.referee import Phase, Referee, Request


@pytest.fixture
def keeper():
    return MemoryKeeper()


def seated(referee):
    return [seat.player.who for seat in referee.match.seats]


def reopened(referee, keeper):
    referee.save()
    again = Referee(match_json.to_match(keeper.saved), keeper)
    again.resume()
    return again


def ranked(referee):
    return [rank.tally.player.who for rank in final_ranks(referee.match)]


def test_a_whole_evening(keeper):
    referee = new_referee("Ana", "Luis", "Eva", keeper=keeper, rounds=3, way=Way.SIDE_BY_SIDE)
    assert (referee.phase, seated(referee)) == (Phase.COUNTDOWN, ["Ana", "Luis"])
    touch(referee, "AB")
    assert not referee.resumable
    count_down(referee)
    play_out(referee, side=1)
    assert referee.phase == Phase.PLAYING and not referee.between_turns
    play_out(referee, detours=1)
    assert referee.phase == Phase.TURN_OVER

    referee.go_on()  # the odd one out plays alone, from the same countdown
    assert (referee.phase, seated(referee)) == (Phase.COUNTDOWN, ["Eva"])
    count_down(referee)
    referee.tick(2)
    assert referee.match.seats[0].turn.seconds == 2
    give_up(referee)
    assert referee.phase == Phase.TURN_OVER
    referee.go_on()
    assert (referee.phase, rounds_won(referee.match)) == (Phase.STANDINGS, {1: 1})

    referee.set_players([*entrants_of(referee.match.players), Entrant("Zoë")])
    referee.next_round(discs=3)
    referee.skip(referee.match.players[1])
    assert seated(referee) == ["Eva", "Zoë"]
    count_down(referee)
    touch(referee, "AC")

    referee = reopened(referee, keeper)  # after supper
    assert (referee.phase, referee.match.seats[0].turn.replay) == (Phase.COUNTDOWN, "AC")
    count_down(referee)
    play_out(referee, side=1)
    play_out(referee)
    referee.go_on()
    count_down(referee)
    give_up(referee)
    referee.go_on()
    referee.play_missed()
    assert seated(referee) == ["Luis"]
    count_down(referee)
    play_out(referee, detours=2)
    referee.go_on()

    referee.next_round(Choice(Kind.SHUFFLE))
    for _ in range(2):
        count_down(referee)
        play_out(referee, side=seated(referee).count("Zoë"))
        play_out(referee, side=1 - seated(referee).count("Zoë"), seconds=2)
        referee.go_on()
    referee.next_round()
    assert (referee.phase, referee.rounds_left, referee.resumable) == (Phase.STANDINGS, 0, True)

    referee.finish()
    assert (referee.phase, keeper.saved) == (Phase.PODIUM, None)
    assert ranked(referee) == ["Zoë", "Luis", "Ana", "Eva"]
    assert [(r.round, r.who, r.ending, r.moves, r.mode) for r in keeper.results] == [
        (1, "Luis", "unaided", 3, None),
        (1, "Ana", "unaided", 5, None),
        (1, "Eva", "gave_up", 0, None),
        (2, "Zoë", "unaided", 7, None),
        (2, "Eva", "unaided", 7, None),
        (2, "Ana", "gave_up", 0, None),
        (2, "Luis", "unaided", 11, None),
        (3, "Zoë", "unaided", 5, "shuffle"),
        (3, "Eva", "unaided", 5, "shuffle"),
        (3, "Ana", "unaided", 5, "shuffle"),
        (3, "Luis", "unaided", 5, "shuffle"),
    ]


def test_a_result_is_one_value_in_the_match_the_store_and_the_file(keeper):
    referee = new_referee("Ana", "Ana", keeper=keeper, choice=Choice(Kind.SHUFFLE))
    referee.skip(referee.match.players[0])
    play_out(referee, seconds=1.234)
    (result,) = keeper.results
    assert result is referee.result_of(referee.match.seats[0])
    assert (result.seconds, to_result(to_entry(result))) == (1.23, result)
    assert match_json.to_match(keeper.saved).results == {1: result._replace(finished_at=None)}


def test_a_result_is_withheld_while_a_kill_could_lose_it(keeper):
    referee = new_referee("Ana", "Luis", keeper=keeper, way=Way.SIDE_BY_SIDE)
    count_down(referee)
    play_out(referee)
    play_out(referee, side=1)
    keeper.storing.add(keeper.results[1].id)
    shown = [referee.result_of(seat) for seat in referee.match.seats]
    assert (shown, referee.saving) == ([keeper.results[0], None], True)


@pytest.mark.parametrize("way", [Way.TURNS, Way.SIDE_BY_SIDE])
def test_only_the_first_hint_has_a_price_and_only_side_by_side_does_a_repeat_pay_it(way):
    referee = new_referee("Ana", "Luis", way=way)
    seat = referee.match.seats[0]
    count_down(referee)
    referee.request(seat, Request.HINT)
    assert (referee.asked(seat), seat.turn.helped) == (Request.HINT, False)
    referee.request(seat, Request.HINT)
    assert seat.turn.helped == (way == Way.SIDE_BY_SIDE)
    referee.confirm(seat)
    referee.request(seat, Request.HINT)
    assert (referee.asked(seat), seat.turn.hint_stage) == (None, 2)


def test_intentions_out_of_their_phase_change_nothing(keeper):
    referee = new_referee("Ana", "Luis", keeper=keeper)
    touch(referee, "AB")
    referee.save()
    before = keeper.saved
    referee.go_on()
    referee.next_round()
    referee.skip(referee.match.players[0])
    referee.play_missed()
    referee.confirm(referee.match.seats[0])
    referee.save()
    assert keeper.saved == before
    give_up(referee)
    before = keeper.saved
    touch(referee, "AC")
    referee.undo(referee.match.seats[0])
    give_up(referee)
    referee.save()
    assert (keeper.saved, len(keeper.results)) == (before, 1)
    referee.set_players([Entrant("Ana", absent=True, id=0)])
    referee.finish()
    referee.skip(referee.match.players[1])
    referee.go_on()
    referee.set_players([Entrant("Eva")])
    assert match_json.to_fields(referee.match) == before | {"finished": True}


def test_a_turn_alone_is_not_kept_once_it_is_over(keeper):
    referee = new_referee("Ana", keeper=keeper, rounds=1, way=Way.ALONE)
    touch(referee, "AB")
    assert referee.changed and referee.resumable
    play_out(referee)
    assert (referee.phase, keeper.saved, len(keeper.results)) == (Phase.TURN_OVER, None, 1)


def test_a_match_killed_on_its_way_to_the_podium_still_shows_it_once(keeper):
    referee = new_referee("Ana", "Luis", keeper=keeper)
    touch(referee, "AB")
    referee.match.finish()
    again = Referee(match_json.to_match(match_json.to_fields(referee.match)), keeper)
    assert (again.resumable, keeper.results[0].ending) == (True, "timed_out")
    again.resume()
    assert (again.phase, keeper.saved) == (Phase.PODIUM, None)


@given(
    st.text("ABCUXGHKT", max_size=120), st.sampled_from([Way.TURNS, Way.SIDE_BY_SIDE, Way.PARTY])
)
def test_a_match_is_the_same_after_saving_and_loading(keys, way):
    referee = new_referee("Ana", "José", "Eva", discs=1, way=way)
    referee.keeper.ages["José"] = Age.LITTLE
    match = referee.match
    for number, key in enumerate(keys):
        seat = match.playing[number % len(match.playing)] if match.playing else None
        if not seat or referee.phase == Phase.ANNOUNCING:
            referee.go_on()
            referee.next_round()
        elif key in "ABC":
            with suppress(IllegalMoveError):
                referee.touch(seat, key)
        elif key in "GH":
            referee.request(seat, Request.HINT if key == "H" else Request.GIVE_UP)
            referee.confirm(seat)
        elif key == "U":
            referee.undo(seat)
        elif key == "K":
            referee.skip(seat.player)
        else:
            count_down(referee)
    loaded = match_json.to_match(match_json.to_fields(match))
    undated = [
        {who: r._replace(finished_at=None) for who, r in done.items()} for done in match.rounds
    ]
    assert vars(loaded) | {"seats": 0} == vars(match) | {"seats": 0, "rounds": undated}
    passing = {"_game": 0, "refusals": 0, "hint_stage": 0}
    for one, other in zip(loaded.seats, match.seats, strict=True):
        assert (one.player, one.turn.replay) == (other.player, other.turn.replay)
        assert vars(one.turn) | passing == vars(other.turn) | passing


def play_round(referee, *detours):
    for count in detours:
        referee.go_on()
        play_out(referee, count)


def test_rounds_rotate_count_wins_and_end_with_a_winner():
    referee = new_referee("Ana", "Eva", rounds=2)
    play_round(referee, 2, 0)
    referee.next_round(discs=3)
    assert (seated(referee), referee.match.seats[0].turn.puzzle.discs) == (["Eva"], 3)
    play_round(referee, 1, 0)
    assert (rounds_won(referee.match), ranked(referee)) == ({0: 1, 1: 1}, ["Eva", "Ana"])


def test_a_hinted_turn_is_placed_after_a_longer_unaided_one_and_is_no_rival():
    referee = new_referee("Ana", "Eva", rounds=1)
    referee.match.seats[0].turn.hint()
    play_out(referee)
    referee.go_on()
    assert referee.policy.rival(referee.match, None) is None
    play_out(referee, detours=3)
    assert [result.ending for result in referee.match.results.values()] == ["helped", "unaided"]
    assert list(placing.winners(referee.match.results)) == [1]


def test_the_champion_is_whoever_won_most_rounds_even_with_more_moves():
    referee = new_referee("Ana", "Eva", rounds=3)
    for number, detours in enumerate(([1, 0], [0, 1], [0, 20])):
        referee.next_round()
        play_round(referee, detours[0])
        assert sum(rounds_won(referee.match).values()) == number  # half a round has no winner
        play_round(referee, detours[1])
    assert ranked(referee) == ["Eva", "Ana"]


def test_level_turns_share_a_place_and_the_round():
    referee = new_referee(*["Ana"] * 5)
    play_round(referee, 1, 0, 0)
    for pegs in ("AB", ""):
        referee.go_on()
        touch(referee, pegs)
        give_up(referee)
    assert [placed.place for placed in placing.placed(referee.match.results)] == [1, 1, 3, 4, 4]
    assert rounds_won(referee.match) == {1: 1, 2: 1}


@pytest.mark.parametrize("way", [Way.TURNS, Way.SIDE_BY_SIDE])
def test_a_running_clock_begins_a_turn_only_if_the_player_started_it(way):
    referee = new_referee("Ana", "Luis", way=way)
    count_down(referee)
    touch(referee, "AA")
    referee.tick(1)
    assert referee.between_turns == (way == Way.SIDE_BY_SIDE)
