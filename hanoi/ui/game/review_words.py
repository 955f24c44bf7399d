"""What the review says about a turn, and about each decision in it."""

from hanoi.solver.decisions import Decision
from hanoi.solver.review import Review
from hanoi.text.translator import Translator


def opening(tr: Translator, review: Review) -> str:
    if review.costliest:
        count, why = len(review.decisions), _why(tr, review.costliest)
        cost = tr("review.extra", n=review.cost)
        return tr("review.summary", n=count, cost=cost, most=review.costliest.cost, why=why)
    if len(review.distances) == 1:
        return tr("review.no_moves", n=review.distances[0])
    if review.distances[-1]:
        return tr("review.clean_so_far", n=review.distances[-1])
    return tr("review.clean")


def explanation(tr: Translator, decision: Decision) -> str:
    better = decision.better
    advice = tr("review.better", move=better) if better else tr("review.was_solved")
    return f"{_why(tr, decision)} {tr('review.cost', n=decision.cost)} {advice}"


def row(tr: Translator, decision: Decision) -> tuple[str, str, str]:
    span = "–".join(map(tr.number, sorted({decision.first, decision.last})))
    what = tr(f"review.what.{decision.kind}", **decision._asdict())
    return span, what, f"+{tr.number(decision.cost)}"


def _why(tr: Translator, decision: Decision) -> str:
    return tr(f"review.why.{decision.kind}", **decision._asdict())
