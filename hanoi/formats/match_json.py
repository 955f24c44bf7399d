"""The saved match. A turn is stored as its moves, so loading runs the same code as playing."""

from datetime import date
from typing import Any

from hanoi.formats.json_text import duration, whole_number
from hanoi.formats.result_entry import to_day
from hanoi.match.bidding import HIGHEST_CALL, Bidding
from hanoi.match.choice import Choice
from hanoi.match.match import Match, Round, Seat, Terms, Way
from hanoi.match.players import MAX_GAME_DISCS, MAX_PLAYERS, MAX_TWINS, Player, called, whole_name
from hanoi.match.result import Ending, Mode, Result
from hanoi.match.turn import MAX_TIME_LIMIT, UNDO, Turn
from hanoi.match.ways import POLICIES, new_match, policy_of, way_fields, way_from
from hanoi.rules.game import peg_pairs, replay_is_legal
from hanoi.rules.puzzle import Puzzle, parse_code

Fields = dict[str, Any]

_ANY_COUNT = 1 << 40
_AS_THEY_ARE = (
    "ending",
    "moves",
    "seconds",
    "id",
    "replay",
    "move_seconds",
    "mode",
    "call",
    "team",
    "spare",
)


def to_fields(match: Match) -> Fields:
    return {
        "players": [player._asdict() for player in match.players],
        "round_limit": match.terms.rounds,
        "choice": match.terms.choice.text,
        "day": _date(match.terms.choice.day),
        "late": match.terms.late,
        "time_limit": match.terms.time_limit,
        **way_fields(match.terms.way),
        "fair": match.terms.fair,
        "lamps": match.terms.lamps,
        "sides": list(match.sides.items()),
        "bidding": match.bidding and _bidding_fields(match.bidding),
        "rounds": [[_result_fields(*pair) for pair in done.items()] for done in match.rounds],
        "skipped": sorted(match.skipped),
        "finished": match.finished,
        "seats": [_seat_fields(seat, closed=seat not in match.playing) for seat in match.seats],
    }


def _bidding_fields(bidding: Bidding) -> Fields:
    return {
        "puzzle": bidding.puzzle.code,
        "calls": list(bidding.calls.items()),
        "seconds_left": round(bidding.seconds_left, 3),
        "closed": bidding.closed,
    }


def _result_fields(player_id: int, result: Result) -> Fields:
    learner = result.ending == Ending.LEARNER
    player = Player(player_id, "", result.puzzle.discs, learner=learner, guest=result.guest)
    return {
        "player": called(player, result)._asdict(),
        "day": _date(result.day),
        "puzzle": result.puzzle.code,
        **{name: getattr(result, name) for name in _AS_THEY_ARE},
    }


def _date(day: int | None) -> str | None:
    return date.fromordinal(day).isoformat() if day else None


def _day(fields: Fields) -> int | None:
    return to_day(fields["day"]) if fields.get("day") else None


def _seat_fields(seat: Seat, *, closed: bool) -> Fields:
    turn = seat.turn
    return {
        "player": seat.player._asdict(),
        "closed": closed,
        "id": turn.id,
        "puzzle": turn.puzzle.code,
        "log": "".join(turn.log),
        "moments": [round(moment, 3) for moment in turn.moments],
        "held": turn.held,
        "seconds": round(turn.seconds, 3),
        "started": turn.started,
        "hints": turn.hints,
        "hinted_here": turn.hinted_at == turn.towers,
        "spare": seat.spare,
        "move_limit": turn.move_limit,
        "gave_up": turn.gave_up,
    }


def to_match(fields: Fields, *, alone: bool = False) -> Match:
    """Raises ValueError unless the fields describe a match that could have been played."""
    try:
        old = "seats" not in fields and whole_number(fields.get("version", 1), 1, _ANY_COUNT) == 1
        return _match(_from_version_1(fields) if old else fields, alone)
    except (KeyError, IndexError, TypeError, AttributeError, ZeroDivisionError) as error:
        raise ValueError(error) from None


def _match(fields: Fields, alone: bool) -> Match:
    players, rounds = [_player(player) for player in fields["players"]], fields["rounds"]
    rounds_limit, time_limit = fields["round_limit"], fields["time_limit"]
    way = way_from(fields.get("way"), side_by_side=_flag(fields["side_by_side"]))
    terms = Terms(
        Choice.from_text(fields["choice"])._replace(day=_day(fields)),
        whole_number(rounds_limit, len(rounds), _ANY_COUNT) if rounds_limit else None,
        whole_number(time_limit, 1, MAX_TIME_LIMIT) if time_limit else None,
        _flag(fields.get("late", False)),
        Way.ALONE if alone else way,
        _flag(fields.get("fair", False)),
        _count_or_none(fields.get("lamps")),
    )
    match = new_match(players, terms)
    match.rounds = [_round(done, number, terms) for number, done in enumerate(rounds, 1)]
    match.skipped = {whole_number(skipped, 0, _ANY_COUNT) for skipped in fields["skipped"]}
    match.seats = [_seat(seat, terms) for seat in fields["seats"]]
    policy = policy_of(match)
    sides = fields.get(
        "sides", [(s.player.id, n) for n, s in enumerate(match.seats)] * (policy.boards > 1)
    )
    match.sides = {
        whole_number(who, 0, _ANY_COUNT): whole_number(side, 0, 1) for who, side in sides
    }
    match.bidding = _bidding(fields["bidding"]) if policy.own_puzzles else None
    if _flag(fields["finished"]):
        match.finish()  # which stops the same turns again
    closed = [_flag(seat["closed"]) for seat in fields["seats"]]
    if not (
        match.present
        and match.rounds
        and len({player.id for player in players}) == len(players) <= MAX_PLAYERS
        and len({seat.player.id for seat in match.seats}) == len(closed) <= policy.boards
        and closed == [seat not in match.playing for seat in match.seats]
        and all(not match.bidding or seat.player.id in match.bidding.calls for seat in match.seats)
        and all(seat.turn.over or seat in match.playing for seat in match.seats)
    ):
        raise ValueError("the turns do not fit the players")
    return match


def _flag(value: object) -> bool:
    """Not `bool`, to which "false" is true."""
    if value not in (False, True):
        raise ValueError(value)
    return bool(value)


def _count_or_none(value: object) -> int | None:
    return None if value is None else whole_number(value, 0, _ANY_COUNT)


def _bidding(fields: Fields) -> Bidding:
    bidding = Bidding(_puzzle(fields))
    for who, moves in fields["calls"]:
        bidding.calls[whole_number(who, 0, _ANY_COUNT)] = whole_number(moves, 1, HIGHEST_CALL)
    bidding.seconds_left, bidding.closed = duration(fields["seconds_left"]), _flag(fields["closed"])
    return bidding


def _text_or_none(value: object) -> str | None:
    if not (value is None or isinstance(value, str)):
        raise ValueError(value)
    return value


def _player(fields: Fields) -> Player:
    return Player(
        whole_number(fields["id"], 0, _ANY_COUNT),
        whole_name(fields["name"]),
        whole_number(fields["discs"], 1, MAX_GAME_DISCS),
        whole_number(fields.get("twin", 1), 1, MAX_TWINS),
        _flag(fields.get("learner", False)),
        _flag(fields.get("absent", False)),
        _text_or_none(fields.get("pupil_id")),
        _text_or_none(fields.get("person")),
        _flag(fields.get("guest", False)),
        _count_or_none(fields.get("spare")),
    )


def _puzzle(fields: Fields) -> Puzzle:
    puzzle = parse_code(fields["puzzle"])
    whole_number(puzzle.discs, 1, puzzle.rules.game_discs)
    return puzzle


def _round(listed: list[Fields], number: int, terms: Terms) -> Round:
    results = {}
    for fields in listed:
        player, puzzle = _player(fields["player"]), _puzzle(fields)
        moves, replay = (
            whole_number(fields["moves"], 0, _ANY_COUNT),
            _text_or_none(fields.get("replay")),
        )
        if replay and not (len(replay) == 2 * moves and replay_is_legal(puzzle, replay)):
            raise ValueError("the moves break the rules")
        if player.id in results:
            raise ValueError("a player has two turns in one round")
        mode = fields.get("mode") or terms.choice.in_round(number, player.discs)[0].mode
        result = Result(
            _text_or_none(fields.get("id")) or "",  # version 1 kept none
            player.name,
            puzzle,
            moves,
            duration(fields["seconds"]),
            replay=replay,
            ending=Ending(fields["ending"]),
            mode=Mode(mode) if mode else None,
            round=number,
            move_seconds=_text_or_none(fields.get("move_seconds")),
            guest=player.guest,
            day=_day(fields),
            call=_count_or_none(fields.get("call")),
            team=_text_or_none(fields.get("team")),
            spare=_count_or_none(fields.get("spare")),
        )
        results[player.id] = called(result, player)
    return results


def _seat(fields: Fields, terms: Terms) -> Seat:
    player, turn_id = _player(fields["player"]), fields["id"].strip()
    seat = POLICIES[terms.way].seat(terms, player, turn_id, _puzzle(fields))
    if not seat.turn.id:
        raise ValueError("the turn has no id")
    _replay(fields, seat.turn)
    seat.spare = _count_or_none(fields.get("spare"))
    seat.turn.move_limit = _count_or_none(fields.get("move_limit"))
    return seat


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
    turn.hints = _count_or_none(fields.get("hints")) or int(_flag(fields.get("helped", False)))
    turn.hinted_at = turn.towers if _flag(fields.get("hinted_here", False)) else None
    turn.gave_up = _flag(fields["gave_up"])


def _moments(listed: object, moves: int) -> list[float]:
    """A turn that began in version 1 has fewer than it has moves."""
    if not isinstance(listed, list) or len(listed) > moves:
        raise ValueError("the times do not fit the moves")
    moments = [duration(moment) for moment in listed]
    if moments != sorted(moments):
        raise ValueError("the clock runs backwards")
    return moments


def _from_version_1(fields: Fields) -> Fields:
    """There, everyone played their classic tower in a fixed order, and moves had no times."""
    players, rounds, closed = fields["players"], fields["rounds"], fields["closed"]
    by_id = {whole_number(player["id"], 0, _ANY_COUNT): player for player in players}

    def played_by(player: Fields, discs: object) -> Fields:
        tower = Puzzle.tower(whole_number(discs, 1, MAX_GAME_DISCS))
        return {"player": {**player, "discs": discs}, "puzzle": tower.code}

    def result(old: Fields) -> Fields:
        return {**old, **played_by(by_id[whole_number(old["player"], 0, _ANY_COUNT)], old["discs"])}

    seated = players[(len(rounds) - 1 + len(rounds[-1]) - closed) % len(players)]
    seat = {**fields["turn"], **played_by(seated, seated["discs"]), "closed": closed, "moments": []}
    return {
        **fields,
        "choice": Choice().text,
        "time_limit": None,
        "side_by_side": False,
        "rounds": [[result(old) for old in done] for done in rounds],
        "skipped": [],
        "finished": False,
        "seats": [seat],
    }
