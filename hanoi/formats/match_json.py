"""The saved match. A turn is stored as its moves, so loading runs the same code as playing.

In version 1 everyone played every round in a fixed order, one at a time, each puzzle was the
player's classic tower, and moves had no times.
"""

from typing import Any

from hanoi.formats.json_text import duration, whole_number
from hanoi.match.choice import Choice
from hanoi.match.match import Match, Seat, Terms
from hanoi.match.placing import Outcome
from hanoi.match.players import MAX_GAME_DISCS, MAX_PLAYERS, MAX_TWINS, Player, shown_name
from hanoi.match.result import ENDINGS
from hanoi.match.turn import MAX_TIME_LIMIT, UNDO, Turn
from hanoi.rules.game import peg_pairs, replay_is_legal
from hanoi.rules.puzzle import Puzzle, parse_code

Fields = dict[str, Any]

_ANY_COUNT = 1 << 40


def to_fields(match: Match) -> Fields:
    return {
        "players": [player._asdict() for player in match.players],
        "round_limit": match.terms.rounds,
        "choice": match.terms.choice.text,
        "time_limit": match.terms.time_limit,
        "side_by_side": match.terms.side_by_side,
        "rounds": [[_outcome_fields(outcome) for outcome in done] for done in match.rounds],
        "skipped": sorted(match.skipped),
        "finished": match.finished,
        "seats": [_seat_fields(seat) for seat in match.seats],
    }


def _outcome_fields(outcome: Outcome) -> Fields:
    return {**outcome._asdict(), "player": outcome.player._asdict(), "puzzle": outcome.puzzle.code}


def _seat_fields(seat: Seat) -> Fields:
    turn = seat.turn
    return {
        "player": seat.player._asdict(),
        "closed": seat.closed,
        "id": turn.id,
        "puzzle": turn.puzzle.code,
        "log": "".join(turn.log),
        "moments": [round(moment, 3) for moment in turn.moments],
        "held": turn.held,
        "seconds": round(turn.seconds, 3),
        "started": turn.started,
        "helped": turn.helped,
        "gave_up": turn.gave_up,
    }


def to_match(fields: Fields) -> Match:
    """Raises ValueError unless the fields describe a match that could have been played."""
    try:
        old = "seats" not in fields and whole_number(fields.get("version", 1), 1, _ANY_COUNT) == 1
        return _match(from_version_1(fields) if old else fields)
    except (KeyError, IndexError, TypeError, AttributeError, ZeroDivisionError) as error:
        raise ValueError(error) from None


def _match(fields: Fields) -> Match:
    players = [_player(player) for player in fields["players"]]
    rounds = [[_outcome(outcome) for outcome in done] for done in fields["rounds"]]
    rounds_limit, time_limit = fields["round_limit"], fields["time_limit"]
    terms = Terms(
        Choice.from_text(fields["choice"]),
        whole_number(rounds_limit, len(rounds), _ANY_COUNT) if rounds_limit else None,
        whole_number(time_limit, 1, MAX_TIME_LIMIT) if time_limit else None,
        _flag(fields["side_by_side"]),
    )
    match = Match(players, terms, "")
    match.rounds, match.finished = rounds, _flag(fields["finished"])
    match.skipped = {whole_number(skipped, 0, _ANY_COUNT) for skipped in fields["skipped"]}
    match.seats = [_seat(seat, match) for seat in fields["seats"]]
    if match.finished:
        match.finish()  # which stops the same turns again
    played = [outcome.player.id for outcome in match.outcomes]
    taking_part = played + [seat.player.id for seat in match.seats if not seat.closed]
    if not (
        match.present
        and len({player.id for player in players}) == len(players) <= MAX_PLAYERS
        and len(set(taking_part)) == len(taking_part)
        and len(match.seats) <= 2
        and all(s.turn.over and s.player.id in played for s in match.seats if s.closed)
    ):
        raise ValueError("the turns do not fit the players")
    return match


def _flag(value: object) -> bool:
    """Not `bool`, to which "false" is true."""
    if value not in (False, True):
        raise ValueError(value)
    return bool(value)


def _text_or_none(value: object) -> str | None:
    if not (value is None or isinstance(value, str)):
        raise ValueError(value)
    return value


def _player(fields: Fields) -> Player:
    return Player(
        whole_number(fields["id"], 0, _ANY_COUNT),
        shown_name(fields["name"]),
        whole_number(fields["discs"], 1, MAX_GAME_DISCS),
        whole_number(fields.get("twin", 1), 1, MAX_TWINS),
        _flag(fields.get("learner", False)),
        _flag(fields.get("absent", False)),
        _text_or_none(fields.get("pupil_id")),
    )


def _puzzle(fields: Fields) -> Puzzle:
    puzzle = parse_code(fields["puzzle"])
    whole_number(puzzle.discs, 1, puzzle.rules.game_discs)
    return puzzle


def _outcome(fields: Fields) -> Outcome:
    outcome = Outcome(
        _player(fields["player"]),
        _puzzle(fields),
        ENDINGS[ENDINGS.index(fields["ending"])],
        whole_number(fields["moves"], 0, _ANY_COUNT),
        duration(fields["seconds"]),
        *(_text_or_none(fields.get(name)) for name in ("id", "replay", "move_seconds")),
    )
    replay = outcome.replay
    if replay and not (
        len(replay) == 2 * outcome.moves and replay_is_legal(outcome.puzzle, replay)
    ):
        raise ValueError("the moves break the rules")
    return outcome


def _seat(fields: Fields, match: Match) -> Seat:
    player = _player(fields["player"])
    turn = match.new_turn(fields["id"].strip(), player, _puzzle(fields))
    if not turn.id:
        raise ValueError("the turn has no id")
    _replay(fields, turn)
    return Seat(player, turn, closed=_flag(fields["closed"]))


def _replay(fields: Fields, turn: Turn) -> None:
    for source, target in peg_pairs(fields["log"]):
        if source + target == UNDO:
            turn.undo()
        else:
            turn.play(source, target)
    if fields["held"] in turn.puzzle.pegs:
        turn.touch(fields["held"])
    turn.seconds = duration(fields["seconds"])
    turn.moments = _moments(fields["moments"], turn.moves)
    turn.started = turn.started or _flag(fields["started"])
    turn.helped, turn.gave_up = _flag(fields["helped"]), _flag(fields["gave_up"])


def _moments(listed: object, moves: int) -> list[float]:
    """A turn that began in version 1 has fewer than it has moves."""
    if not isinstance(listed, list) or len(listed) > moves:
        raise ValueError("the times do not fit the moves")
    moments = [duration(moment) for moment in listed]
    if moments != sorted(moments):
        raise ValueError("the clock runs backwards")
    return moments


_ANY_ID = 1 << 40


def from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    players, rounds, closed = fields["players"], fields["rounds"], fields["closed"]
    by_id = {whole_number(player["id"], 0, _ANY_ID): player for player in players}

    def played_by(player: dict[str, Any], discs: object) -> dict[str, Any]:
        tower = Puzzle.tower(whole_number(discs, 1, MAX_GAME_DISCS))
        return {"player": {**player, "discs": discs}, "puzzle": tower.code}

    def outcome(old: dict[str, Any]) -> dict[str, Any]:
        return {**old, **played_by(by_id[whole_number(old["player"], 0, _ANY_ID)], old["discs"])}

    seated = players[(len(rounds) - 1 + len(rounds[-1]) - closed) % len(players)]
    seat = {**fields["turn"], **played_by(seated, seated["discs"]), "closed": closed, "moments": []}
    return {
        **fields,
        "choice": Choice().text,
        "time_limit": None,
        "side_by_side": False,
        "rounds": [[outcome(old) for old in done] for done in rounds],
        "skipped": [],
        "finished": False,
        "seats": [seat],
    }
