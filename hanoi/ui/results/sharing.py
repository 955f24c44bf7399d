"""A day's result, as text for the clipboard."""

from datetime import date
from functools import partial

from hanoi.match.players import Who
from hanoi.match.result import MOST_STARS, Mode, Result
from hanoi.text.choices import today
from hanoi.text.message import message
from hanoi.text.translator import Translator, day_and_month
from hanoi.ui.stage.platform.window import set_clipboard
from hanoi.ui.stage.scene import Action, Context


class Sharing:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._copied: str | None = None

    def action(self, player: Who | None, day: int) -> Action:
        """For the player's first finish of that day's puzzle."""
        tr, record = self._ctx.tr, self._ctx.people.record(player)
        turn = next((turn for turn in record.tries.get(day, ()) if turn.finished), None)
        text = _lines(tr, turn, day, len(record.streak(today()))) if turn else ""
        label = tr("share.copied") if text == self._copied else None
        return Action("share", ("s",), partial(self._copy, text), bool(turn), label)

    def _copy(self, text: str) -> None:
        if set_clipboard(text):
            self._copied = text
            self._ctx.say(self._ctx.tr("share.copied"))
        else:
            self._ctx.tell(message("share.failed", text=text))


def _lines(tr: Translator, turn: Result, day: int, streak: int) -> str:
    when = date.fromordinal(day)
    facts = [("★" * turn.stars).ljust(MOST_STARS, "☆"), tr("moves", n=turn.moves)]
    facts += [tr("share.again")] * (turn.mode == Mode.AGAIN)
    facts += [tr("share.streak", n=streak)] * bool(streak)
    heading = tr("share.heading", day=day_and_month(tr, when), year=str(when.year))
    return f"{heading}\n{' · '.join(facts)}\n{turn.puzzle.code}"
