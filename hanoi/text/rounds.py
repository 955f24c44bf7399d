"""How a match is spoken of: its rounds, and the reason for each place."""

from hanoi.match.endings import HELPED
from hanoi.match.honours import Honour
from hanoi.match.match import Match
from hanoi.match.placing import Outcome, Placing
from hanoi.match.rival import Rival
from hanoi.match.tally import Rank
from hanoi.text.translator import Translator


def round_label(tr: Translator, match: Match) -> str:
    key = "round.of" if match.round_limit else "round"
    return tr(key, round=len(match.rounds), limit=match.round_limit)


def rival_line(tr: Translator, rival: Rival) -> str:
    score = tr("moves", n=rival.moves)
    if rival.seconds is not None:
        score = tr("rival.timed", moves=score, time=tr.stopwatch(rival.seconds))
    return tr(
        "rival.record" if rival.holds_record else "rival.leader", name=rival.name, score=score
    )


def outcome_line(tr: Translator, outcome: Outcome) -> str:
    if not outcome.finished:
        return tr(f"place.{outcome.ending}")
    parts = [tr("moves", n=outcome.moves)]
    parts.append(tr("place.extra", n=outcome.extra) if outcome.extra else tr("place.none_extra"))
    return " · ".join(parts + [tr("place.helped")] * (outcome.ending == HELPED))


def place_reason(tr: Translator, placing: Placing) -> str:
    outcome, rival = placing.outcome, placing.tied_with
    line = outcome_line(tr, outcome)
    if placing.shared and outcome.finished:
        return f"{line} · {tr('place.shared')}"
    if rival is None:
        return line
    times = {"own": tr.stopwatch(outcome.seconds), "other": tr.stopwatch(rival.seconds)}
    how = tr("place.faster" if outcome.seconds < rival.seconds else "place.slower", **times)
    return f"{line} · {how}"


def rank_reason(tr: Translator, rank: Rank) -> str:
    won = tr("podium.won", n=rank.tally.won)
    if not (rank.decided_by and rank.versus):
        return won
    own, other = (getattr(tally, rank.decided_by) for tally in (rank.tally, rank.versus))
    if rank.decided_by == "seconds":
        own, other = tr.stopwatch(own), tr.stopwatch(other)
    return f"{won} · {tr(f'podium.by_{rank.decided_by}', own=own, other=other)}"


def honour_line(tr: Translator, honour: Honour) -> str:
    return tr(f"honour.{honour.kind}", n=int(honour.amount), time=tr.stopwatch(honour.amount))
