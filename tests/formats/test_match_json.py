import json

import pytest
from formats.sample_turns import DAY
from support import (
    MemoryKeeper,
    best_way,
    give_up,
    latest,
    new_referee,
    open_stores,
    play_out,
    private_folder,
    touch,
)

from hanoi.formats import match_json
from hanoi.match.choice import KINDS, Choice, Kind
from hanoi.match.referee import Referee
from hanoi.rules.puzzle import parse_code

CHOICES = [
    *KINDS,
    Choice.daily(DAY),
    Choice(Kind.CODE, parse_code("four-pegs:ABC-DDA")),
    Choice(Kind.JOURNEY, parse_code("classic:ABB-BAA")),
]


def in_second_round(choice):
    referee = new_referee("Ana", "Zoë", discs=4, choice=choice, rounds=3)
    play_out(referee)
    referee.go_on()
    give_up(referee)
    referee.next_round()
    (seat,) = referee.match.seats
    for _ in range(2):
        touch(referee, best_way(seat.turn)[:2])
        referee.tick(0.25)
    referee.undo(seat)
    touch(referee, best_way(seat.turn)[0])
    return referee


@pytest.mark.parametrize("choice", CHOICES, ids=lambda choice: choice.name)
def test_a_saved_match_goes_on_as_if_it_had_never_stopped(choice):
    referee, keeper = in_second_round(choice), MemoryKeeper()
    keeper.save(referee.match)
    again = Referee(match_json.to_match(keeper.saved), keeper)
    assert again.match.terms.choice == choice and again.match.seats[0].turn.held
    for each in (referee, again):
        touch(each, best_way(each.match.seats[0].turn)[1:])
        each.keeper.new_id = lambda: "fourth"
        each.go_on()
    assert again.match.results == referee.match.results and again.match.results[1].move_seconds
    assert match_json.to_fields(again.match) == match_json.to_fields(referee.match)


def test_numbers_may_be_written_as_text():
    fields = match_json.to_fields(in_second_round(Choice()).match)
    quoted = json.loads(json.dumps(fields), parse_int=str, parse_float=str)
    assert match_json.to_fields(match_json.to_match(quoted)) == fields


MISSING = object()
NONSENSE = [MISSING, None, 7, "", "12", {}, ["x"]]


@pytest.mark.parametrize("name", ["match", "solo"])
@pytest.mark.parametrize(
    ("place", "values"),
    [
        (["choice"], [*NONSENSE, "daily", "code line:AA-AA", f"code line:{'A' * 9}-{'C' * 9}"]),
        (["players"], [[]]),
        (["rounds"], [[]]),
        (["rounds", 0, 1, "player"], [0]),
        (["seats", 0, "closed"], [True]),
        (["seats", 0, "gave_up"], [*NONSENSE, "perhaps"]),
        (["seats", 0, "puzzle"], [*NONSENSE, "line:AAA-DDD", f"classic:{'A' * 13}-{'C' * 13}"]),
        (["seats", 0, "moments"], [*NONSENSE, [-1], [2, 1], [1, 2, 3, 4], [float("nan")]]),
        (["rounds", 0, 0, "puzzle"], NONSENSE),
        (["rounds", 0, 0, "ending"], NONSENSE),
    ],
    ids=[
        "choice",
        "players",
        "rounds",
        "two turns",
        "closed",
        "flag",
        "puzzle",
        "moments",
        "earlier puzzle",
        "ending",
    ],
)
def test_a_spoiled_match_is_set_aside_with_a_notice(ranking, name, place, values):
    path = private_folder(ranking) / f"{name}.json"
    path.parent.mkdir(parents=True)
    for value in values:
        fields = part = {
            "version": match_json.VERSION,
            **match_json.to_fields(in_second_round(Choice()).match),
        }
        if place == ["players"]:
            fields["rounds"] = [[]]
        for step in place[:-1]:
            part = part[step]
        part[place[-1]] = value
        if value is MISSING:
            del part[place[-1]]
        path.write_text(json.dumps(fields))
        stores = open_stores(ranking)
        stores.close()
        (notice,) = stores.notices
        assert notice.fields["copy"].read_text() == json.dumps(fields)
        assert latest(stores.saved) is latest(stores.solo) is None
