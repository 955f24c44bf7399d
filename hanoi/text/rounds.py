"""How a match is spoken of: its rounds, and the reason for each place."""

import math
from collections.abc import Callable, Sequence

from hanoi.match.match import Match
from hanoi.match.placing import Placing, winners
from hanoi.match.players import Who
from hanoi.match.podium import Honour, Rank
from hanoi.match.result import Result
from hanoi.match.rival import Rival
from hanoi.match.turn import Turn
from hanoi.text.translator import Translator, clock

_Label = Callable[[Who], str]
_MOST_NAMED = 3


def round_label(tr: Translator, match: Match) -> str:
    key = "round.of" if match.terms.rounds else "round"
    return tr(key, round=len(match.rounds), limit=match.terms.rounds)


def turn_clock(turn: Turn, *, shown: bool) -> str:
    """With a time limit it counts down, and is never hidden."""
    left = turn.seconds_left
    if left is None and not shown:
        return "❚❚"
    return f"❚❚  {clock(turn.seconds if left is None else math.ceil(left))}"


def duel_verdict(tr: Translator, match: Match, label: _Label) -> str:
    """Between the two who have just played side by side, by the rules of a round."""
    best = [*winners({s.player.id: match.results[s.player.id] for s in match.seats}).values()]
    if len(best) == 1:
        return tr("duel.winner", name=label(best[0].who))
    return tr("duel.tie" if best else "duel.nobody")


def who_won(tr: Translator, screen: str, names: Sequence[str], among: int, **fields: int) -> str:
    """A title that names the winners, unless they are everyone or too many for it."""
    kind = "all" if len(names) == among else "shared" if len(names) <= _MOST_NAMED else "tie"
    kind = kind if names[1:] else "winner" if names else "nobody"
    return tr(f"{screen}.{kind}", others=", ".join(names[:-1]), name="".join(names[-1:]), **fields)


def rival_line(tr: Translator, rival: Rival, label: _Label) -> str:
    """Only figures that they really scored."""
    turn = rival.turn
    score = tr("moves", n=turn.moves)
    if rival.seconds is not None:
        score = tr("rival.timed", moves=score, time=tr.stopwatch(rival.seconds))
    kind = "team" if turn.team else "record" if rival.holds_record else "leader"
    return tr(f"rival.{kind}", name=label(turn.who), score=score)


def result_line(tr: Translator, result: Result) -> str:
    parts = [tr("bid.called", n=result.call)] if result.call else []
    if result.finished:
        parts.append(tr("moves", n=result.moves))
        parts += [] if result.call else [_extra(tr, result)]
    if not result.clean:
        parts.append(tr(f"place.{result.ending}"))
    return " · ".join(parts)


def _extra(tr: Translator, result: Result) -> str:
    return tr("place.extra", n=result.extra) if result.extra else tr("place.none_extra")


def place_reason(tr: Translator, placing: Placing) -> str:
    result, rival = placing.result, placing.tied_with
    line = result_line(tr, result)
    if placing.shared and result.finished:
        return f"{line} · {tr('place.shared')}"
    if rival is None:
        return line
    how = "faster" if (result.seconds or 0) < (rival.seconds or 0) else "slower"
    return f"{line} · {tr(f'place.{how}', own=tr.stopwatch(result.seconds))}"


def rank_reason(tr: Translator, rank: Rank) -> str:
    parts = [tr("podium.won", n=rank.tally.won)] if rank.tally.won else []
    return " · ".join(parts + ([tr(f"podium.by_{rank.decided_by}")] if rank.decided_by else []))


def honour_line(tr: Translator, honour: Honour, amount: float) -> str:
    return tr(f"honour.{honour}", n=int(amount), time=tr.stopwatch(amount))
