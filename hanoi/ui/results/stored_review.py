"""Opens the review of a stored turn, unless that would give today's puzzle away."""

from functools import partial

from hanoi.match.players import MAX_PLAYERS
from hanoi.match.result import Result
from hanoi.text.choices import today
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.stage.scene import Action, Context

_LONGEST_REVIEW = 100_000  # moves; far beyond any real turn


def review_action(ctx: Context, turn: Result | None, keys: tuple[str, ...] = ("r",)) -> Action:
    return Action("review", keys, partial(_review, ctx, turn), can_review(turn))


def can_review(turn: Result | None) -> bool:
    return turn is not None and 0 < len(turn.replay or "") <= 2 * _LONGEST_REVIEW


def _review(ctx: Context, turn: Result | None) -> None:
    assert turn and turn.replay
    people, review = (
        ctx.people,
        partial(ctx.go, to.Review(ctx.name(turn.who), turn.puzzle, turn.replay)),
    )
    if turn.fault:  # a large ranking is shown before its moves are checked
        return
    if turn.day != today():
        review()
    elif today() not in people.record(people.chosen).tries:
        ctx.tell(message("daily.no_peeking"))
    elif any(today() not in people.record(p.id).tries for p in people.shown(MAX_PLAYERS)):
        ctx.confirm("spoil", "review", review)  # anyone can open anyone's page
    else:
        review()
