"""The saved match. A turn is stored as its moves, so loading runs the same code as playing."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import asdict

from hanoi.formats import records
from hanoi.formats.records import Seconds
from hanoi.formats.result_entry import Fields
from hanoi.match.bidding import HIGHEST_CALL, Bidding
from hanoi.match.choice import Choice
from hanoi.match.match import Act, Match, Seat, Terms, Way
from hanoi.match.players import MAX_GAME_DISCS, MAX_PLAYERS, Age, Player, Who
from hanoi.match.result import Ending, Mode, Result
from hanoi.match.turn import MAX_TIME_LIMIT, UNDO, Turn
from hanoi.match.ways import POLICIES, new_match, policy_of, way_of
from hanoi.rules.game import peg_pairs, replay_is_legal
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.variants import RULES

VERSION = 6
_Count = Annotated[int, Meta(ge=0, le=1 << 40)]


class _Player(Struct):
    id: _Count
    who: Who
    absent: bool = False
    age: Age = Age.ADULT


class _Result(Struct, kw_only=True, omit_defaults=True):
    player: _Count
    puzzle: str
    day: date | None = None
    # The rest are as in a Result.
    who: Who
    moves: _Count
    ending: Ending
    id: str = ""
    seconds: Seconds | None = None
    replay: str | None = None
    move_seconds: str | None = None
    mode: Mode | None = None
    call: _Count | None = None
    team: str | None = None
    spare: _Count = 0
    cut_off: bool = False


class _Seat(Struct):
    player: _Player
    closed: bool  # its result is in the round
    id: Annotated[str, Meta(pattern=r"\S")]
    puzzle: str
    log: str
    held: str | None
    seconds: Seconds
    started: bool
    gave_up: bool
    moments: list[Seconds]  # fewer than the moves, for a turn that began in version 1
    hinted: bool = False
    move_limit: _Count | None = None
    mode: Mode | None = None
    free_undo: bool = False
    free_hints: bool = False
    bounced: bool = False


class _Bidding(Struct):
    puzzle: str
    calls: list[tuple[_Count, Annotated[int, Meta(ge=1, le=HIGHEST_CALL)]]]
    seconds_left: Seconds
    closed: bool


class _Match(Struct):
    players: Annotated[list[_Player], Meta(max_length=MAX_PLAYERS)]
    rounds: Annotated[list[list[_Result]], Meta(min_length=1)]
    seats: list[_Seat]
    round_limit: _Count | None
    way: Way
    choice: str
    discs: Annotated[int, Meta(ge=1, le=MAX_GAME_DISCS)]
    day: date | None = None
    late: bool = False
    time_limit: Annotated[int, Meta(ge=0, le=MAX_TIME_LIMIT)] | None = None
    fair: bool = False
    programme: list[tuple[Way, str]] = []  # each with the name of its rules
    sides: list[tuple[_Count, Annotated[int, Meta(ge=0, le=1)]]] = []
    bidding: _Bidding | None = None
    callers: set[_Count] = set()
    skipped: set[_Count] = set()
    finished: bool = False


_AS_THEY_ARE = _Result.__struct_fields__[3:]


def to_fields(match: Match) -> Fields:
    terms, bidding = match.terms, match.bidding
    saved = _Match(
        players=[_Player(*player) for player in match.players],
        rounds=[[_saved_result(*pair) for pair in done.items()] for done in match.rounds],
        seats=[_saved_seat(seat, closed=seat not in match.playing) for seat in match.seats],
        round_limit=terms.rounds,
        choice=terms.choice.text,
        day=_date(terms.choice.day),
        sides=[*match.sides.items()],
        programme=[(act.way, act.rules.name) for act in match.programme],
        callers=match.callers,
        skipped=match.skipped,
        finished=match.finished,
        **{name: getattr(terms, name) for name in ("way", "late", "time_limit", "fair", "discs")},
    )
    if bidding:
        calls, seconds = [*bidding.calls.items()], round(bidding.seconds_left, 3)
        saved.bidding = _Bidding(bidding.puzzle.code, calls, seconds, bidding.closed)
    fields: Fields = to_builtins(saved)
    return fields


def _saved_result(player_id: int, result: Result) -> _Result:
    same = {name: getattr(result, name) for name in _AS_THEY_ARE}
    return _Result(player=player_id, puzzle=result.puzzle.code, day=_date(result.day), **same)


def _date(day: int | None) -> date | None:
    return date.fromordinal(day) if day else None


def _saved_seat(seat: Seat, *, closed: bool) -> _Seat:
    turn = seat.turn
    return _Seat(
        _Player(*seat.player),
        closed,
        turn.id,
        turn.puzzle.code,
        "".join(turn.log),
        turn.held,
        round(turn.seconds, 3),
        turn.started,
        turn.gave_up,
        [round(moment, 3) for moment in turn.moments],
        turn.hinted,
        turn.move_limit,
        seat.mode,
        turn.free_undo,
        turn.free_hints,
        turn.bounced,
    )


def to_match(fields: Fields) -> Match:
    """Raises ValueError unless the fields describe a match that could have been played."""
    saved = records.read(fields, _Match)
    choice = Choice.from_text(saved.choice)._replace(day=_ordinal(saved.day))
    limits = saved.round_limit or None, saved.time_limit or None
    terms = Terms(choice, saved.discs, *limits, saved.late, saved.way, saved.fair)
    _require(saved.way in POLICIES, "way")
    match = new_match([Player(**asdict(player)) for player in saved.players], terms)
    match.rounds = [
        {result.player: _result(result, number) for result in done}
        for number, done in enumerate(saved.rounds, 1)
    ]
    match.skipped, match.sides, match.callers = saved.skipped, dict(saved.sides), saved.callers
    _require(all(name in RULES for _, name in saved.programme), "programme")
    match.programme = [Act(way, RULES[name]) for way, name in saved.programme]
    _require(way_of(match).fits(match), "programme")
    match.seats = [_seat(seat, terms) for seat in saved.seats]
    if bidding := saved.bidding:
        match.callers |= {player for player, _ in bidding.calls}
        match.bidding = Bidding(_puzzle(bidding.puzzle))
        match.bidding.calls, match.bidding.closed = dict(bidding.calls), bidding.closed
        match.bidding.seconds_left = bidding.seconds_left
    if saved.finished:
        match.finish()  # which stops the same turns again
    seats, policy = match.seats, policy_of(match)
    checks = {
        "players": match.present and len({p.id for p in match.players}) == len(match.players),
        "rounds": [*map(len, match.rounds)] == [*map(len, saved.rounds)],
        "round_limit": len(match.rounds) <= (terms.rounds or len(match.rounds)),
        "bidding": policy.own_puzzles == bool(bidding)
        and all(not match.bidding or seat.player.id in match.bidding.calls for seat in seats),
        "seats": len({seat.player.id for seat in seats}) == len(seats) <= policy.boards
        and [seat.closed for seat in saved.seats] == [seat not in match.playing for seat in seats]
        and all(seat.turn.over or seat in match.playing for seat in seats),
    }
    for name, fits in checks.items():
        _require(fits, name)
    return match


def _require(fits: object, name: str) -> None:
    if not fits:
        raise ValueError(f"the rest does not fit `{name}`")


def _ordinal(day: date | None) -> int | None:
    return day.toordinal() if day else None


def _puzzle(code: str) -> Puzzle:
    puzzle = parse_code(code)
    _require(puzzle.discs <= puzzle.rules.game_discs, "puzzle")
    return puzzle


def _result(saved: _Result, number: int) -> Result:
    puzzle, replay = _puzzle(saved.puzzle), saved.replay
    legal = not replay or (len(replay) == 2 * saved.moves and replay_is_legal(puzzle, replay))
    _require(legal, "replay")
    same = {name: getattr(saved, name) for name in _AS_THEY_ARE}
    return Result(puzzle=puzzle, round=number, day=_ordinal(saved.day), **same)


def _seat(saved: _Seat, terms: Terms) -> Seat:
    turn = Turn(saved.id, _puzzle(saved.puzzle), time_limit=terms.time_limit)
    turn.free_undo, turn.free_hints, moments = saved.free_undo, saved.free_hints, saved.moments
    for source, target in peg_pairs(saved.log):
        if source + target == UNDO:
            turn.undo()
        else:
            turn.play(source, target)
    if saved.held and saved.held in turn.puzzle.pegs:
        turn.touch(saved.held)
    _require(len(moments) <= turn.moves and moments == sorted(moments), "moments")
    turn.seconds, turn.moments, turn.hinted = saved.seconds, moments, saved.hinted
    turn.started, turn.gave_up = turn.started or saved.started, saved.gave_up
    turn.move_limit, turn.bounced = saved.move_limit, saved.bounced
    return Seat(Player(**asdict(saved.player)), turn, saved.mode)
