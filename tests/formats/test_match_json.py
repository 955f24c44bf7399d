import json

import pytest
from formats.sample_turns import DAY

from hanoi.formats import match_json
from hanoi.match.choice import CODE, JOURNEY, MIX, ROTATION, Choice
from hanoi.match.match import Match, Terms
from hanoi.match.players import Player
from hanoi.rules.puzzle import parse_code
from hanoi.solver.guide import guide_for
from hanoi.storage import paths
from hanoi.storage.stores import Stores

CHOICES = [
    *map(Choice, (*ROTATION, MIX)),
    Choice.daily(DAY),
    Choice(CODE, parse_code("four-pegs:ABC-DDA")),
    Choice(JOURNEY, parse_code("classic:ABB-BAA")),
]


def play(turn, moves=999):
    for _ in range(moves):
        if move := guide_for(turn.puzzle).best_move(turn.towers):
            turn.tick(0.25)
            turn.play(move.source, move.target)


def in_second_round(choice):
    match = Match([Player(0, "Ana", 3), Player(1, "Zoë", 4)], Terms(choice, rounds=3), "first")
    play(match.turn)
    match.close_turn()
    match.next_turn("second")
    match.turn.give_up()
    match.close_turn()
    match.next_round("third")
    play(match.turn, 2)
    match.turn.undo()
    match.turn.touch(match.turn.puzzle.legal_moves(match.turn.towers)[0].source)
    return match


@pytest.mark.parametrize("choice", CHOICES, ids=lambda choice: choice.kind)
def test_a_saved_match_goes_on_as_if_it_had_never_stopped(choice):
    match = in_second_round(choice)
    again = match_json.to_match(json.loads(json.dumps(match_json.to_fields(match))))
    assert (again.terms.choice, again.rounds, again.turn.held) == (
        choice,
        match.rounds,
        match.turn.held,
    )
    for each in (match, again):
        play(each.turn)
    assert (
        again.result(again.seats[0], 0) == match.result(match.seats[0], 0)
        and again.result(again.seats[0], 0).move_seconds
    )
    for each in (match, again):
        each.close_turn()
        each.next_turn("fourth")
    assert (again.player, again.turn.puzzle) == (match.player, match.turn.puzzle)


def test_numbers_may_be_written_as_text():
    fields = match_json.to_fields(in_second_round(Choice()))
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
        (["seats", 0, "gave_up"], [*NONSENSE, "false"]),
        (["seats", 0, "puzzle"], [*NONSENSE, "line:AAA-DDD", f"classic:{'A' * 13}-{'C' * 13}"]),
        (["seats", 0, "moments"], [*NONSENSE, [-1], [2, 1], [1, 2, 3, 4], [float("nan")]]),
        (["rounds", 0, 0, "puzzle"], NONSENSE),
        (["rounds", 0, 0, "ending"], NONSENSE),
    ],
    ids=["choice", "players", "flag", "puzzle", "moments", "earlier puzzle", "ending"],
)
def test_a_spoiled_match_is_set_aside_with_a_notice(ranking, name, place, values):
    path = paths.private_folder(ranking) / f"{name}.json"
    path.parent.mkdir(parents=True)
    for value in values:
        fields = part = {"version": 2, **match_json.to_fields(in_second_round(Choice()))}
        if place == ["players"]:
            fields["rounds"] = [[]]
        for step in place[:-1]:
            part = part[step]
        part[place[-1]] = value
        if value is MISSING:
            del part[place[-1]]
        path.write_text(json.dumps(fields))
        stores = Stores(ranking)
        stores.close()
        (notice,) = stores.notices
        assert notice.fields["copy"].read_text() == json.dumps(fields)
        assert stores.saved.match is stores.solo.match is None
