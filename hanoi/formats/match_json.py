"""The saved match. A turn is stored as its moves, so loading runs the same code as playing."""

from typing import Any

from hanoi.formats.json_text import duration, whole_number
from hanoi.match.choice import Choice
from hanoi.match.endings import ENDINGS
from hanoi.match.match import Match
from hanoi.match.placing import Outcome
from hanoi.match.players import MAX_GAME_DISCS, MAX_PLAYERS, Player, numbered, shown_name
from hanoi.match.turn import UNDO, Turn
from hanoi.rules.codes import parse_code
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.replay import peg_pairs

VERSION = 2
_ANY_COUNT = 1 << 40


def to_fields(match: Match) -> dict[str, Any]:
    turn = match.turn
    return {
        "players": [player._asdict() for player in match.players],
        "round_limit": match.round_limit,
        "choice": match.choice.text,
        "rounds": [[_outcome_fields(outcome) for outcome in outcomes] for outcomes in match.rounds],
        "closed": match.closed,
        "turn": {
            "id": turn.id,
            "puzzle": turn.puzzle.code,
            "moments": [round(moment, 3) for moment in turn.moments],
            "log": "".join(turn.log),
            "held": turn.held,
            "seconds": round(turn.seconds, 3),
            "started": turn.started,
            "helped": turn.helped,
            "gave_up": turn.gave_up,
        },
    }


def _outcome_fields(outcome: Outcome) -> dict[str, Any]:
    player, puzzle, ending, moves, seconds = outcome
    played = {"ending": ending, "moves": moves, "seconds": seconds}
    return {"player": player.id, **played, "discs": player.discs, "puzzle": puzzle.code}


def to_match(fields: dict[str, Any]) -> Match:
    """Raises ValueError unless the fields describe a match that could have been played."""
    try:
        old = "choice" not in fields and whole_number(fields.get("version", 1), 1, VERSION) == 1
        return _match(_from_version_1(fields) if old else fields)
    except (KeyError, IndexError, TypeError, AttributeError, ZeroDivisionError) as error:
        raise ValueError(error) from None


def _from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    """Every puzzle was the player's classic tower, and moves had no times."""

    def with_tower(part: dict[str, Any], sized: dict[str, Any]) -> dict[str, Any]:
        return {**part, "puzzle": Puzzle.tower(_discs(sized)).code}

    players, rounds = fields["players"], fields["rounds"]
    seat = (len(rounds) - 1 + len(rounds[-1]) - _flag(fields["closed"])) % len(players)
    return {
        **fields,
        "choice": Choice().text,
        "rounds": [[with_tower(outcome, outcome) for outcome in played] for played in rounds],
        "turn": {**with_tower(fields["turn"], players[seat]), "moments": []},
    }


def _match(fields: dict[str, Any]) -> Match:
    players = [
        Player(
            whole_number(p["id"], 0, _ANY_COUNT),
            shown_name(p["name"]),
            _discs(p),
            whole_number(p.get("twin", 1), 1, 99),
        )
        for p in fields["players"]
    ]
    players = numbered(players)
    by_id = {player.id: player for player in players}
    rounds = [[_outcome(o, by_id) for o in outcomes] for outcomes in fields["rounds"]]
    limit = fields["round_limit"] and whole_number(fields["round_limit"], len(rounds), _ANY_COUNT)
    match = Match(players, limit or None, "", Choice.from_text(fields["choice"]))
    match.rounds, match.closed = rounds, _flag(fields["closed"])
    match.turn = _turn(fields["turn"])
    if not (
        len(by_id) == len(players) <= MAX_PLAYERS
        and match.player in players
        and all(len(outcomes) == len(players) for outcomes in rounds[:-1])
        and [o.player for o in match.outcomes] == match.order[: len(match.outcomes)]
        and (not match.closed or (match.outcomes and match.turn.over))
    ):
        raise ValueError("the turns do not fit the players")
    return match


def _flag(value: object) -> bool:
    """Not `bool`, to which "false" is true."""
    if value not in (False, True):
        raise ValueError(value)
    return bool(value)


def _discs(fields: dict[str, Any]) -> int:
    return whole_number(fields["discs"], 1, MAX_GAME_DISCS)


def _puzzle(fields: dict[str, Any]) -> Puzzle:
    puzzle = parse_code(fields["puzzle"])
    whole_number(puzzle.discs, 1, puzzle.rules.game_discs)
    return puzzle


def _outcome(fields: dict[str, Any], players: dict[int, Player]) -> Outcome:
    return Outcome(
        players[whole_number(fields["player"], 0, _ANY_COUNT)]._replace(discs=_discs(fields)),
        _puzzle(fields),
        ENDINGS[ENDINGS.index(fields["ending"])],
        whole_number(fields["moves"], 0, _ANY_COUNT),
        duration(fields["seconds"]),
    )


def _turn(fields: dict[str, Any]) -> Turn:
    turn = Turn(fields["id"].strip(), _puzzle(fields))
    if not turn.id:
        raise ValueError("the turn has no id")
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
    return turn


def _moments(listed: object, moves: int) -> list[float]:
    """A turn that began in version 1 has fewer than it has moves."""
    if not isinstance(listed, list) or len(listed) > moves:
        raise ValueError("the times do not fit the moves")
    moments = [duration(moment) for moment in listed]
    if moments != sorted(moments):
        raise ValueError("the clock runs backwards")
    return moments
