"""A ranked turn."""

from hanoi.match.match import Match
from hanoi.rules.towers import minimum_moves
from hanoi.text.message import Message, message
from hanoi.text.translator import clock
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action
from hanoi.ui.scenes.pause import PauseScene
from hanoi.ui.scenes.puzzle import PuzzleScene
from hanoi.ui.scenes.question import confirm
from hanoi.ui.sound import TUNES


class TurnScene(PuzzleScene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match.turn)
        self._match = match
        app.speaker.play(TUNES["handover"])

    def buttons(self) -> list[Action]:
        return self.pick("undo", "hint", "pause", "give_up", "keys", "leave")

    def actions(self) -> list[Action]:
        undo = self.tr("action.undo_counted")
        return [
            *super().actions(),
            Action("undo", ("u", "backspace"), self.undo, self.turn.can_undo, undo),
            Action("hint", ("h",), self.hint if self.turn.helped else self._ask_hint),
            Action("pause", ("p", "space"), self._pause),
            Action("give_up", ("g",), self._ask_give_up),
            Action("leave", ("escape",), self.back),
        ]

    def heading(self) -> tuple[str, str]:
        following = self._match.next_player
        who = self.tr("turn.next", name=following.name) if following else self.tr("turn.last")
        return self._match.player.name, f"{self.tr.say(round_label(self._match))} · {who}"

    def figures(self) -> list[tuple[str, str]]:
        tr, turn, scores = self.tr, self.turn, self.app.scores
        record = scores.ranking.record(turn.discs) if scores else None
        to_beat = self._match.moves_to_beat() or (record.moves if record else None)
        return [
            (tr("column.moves"), tr.number(turn.moves)),
            (tr("column.minimum"), tr.number(minimum_moves(turn.discs))),
            (tr("column.time"), clock(turn.seconds)),
            (tr("turn.to_beat"), tr.number(to_beat) if to_beat else "–"),
        ]

    def advice(self) -> Message | None:
        return super().advice() or (message("turn.unranked") if self.turn.helped else None)

    def draw(self, canvas: Canvas, area: Box) -> None:
        super().draw(canvas, area)
        if not (self.turn.started or self.hint_stage or self.covered):
            self._draw_handover(canvas, area)

    def on_over(self) -> None:
        from hanoi.ui.scenes.turn_end import TurnEndScene

        result = self.app.records.close_turn(self._match)
        self.app.replace(TurnEndScene(self.app, self._match, result, self.board))

    def on_focus_lost(self) -> None:
        if self.turn.started:
            self._pause()

    def back(self) -> None:
        if self._match.begun:
            confirm(self.app, "leave", "leave", self.app.pop)
        else:
            self.app.pop()

    def _draw_handover(self, canvas: Canvas, area: Box) -> None:
        """Over the two empty pegs, until the first lift: whose hands belong on the keys."""
        theme = canvas.theme
        card = Box(area.x + area.w * 0.42, area.y + area.h * 0.42, area.w * 0.49, 110)
        canvas.panel(card, theme.accent, 16)
        top, name = card.inset(16, 10).cut_top(26)
        canvas.text(self.tr("turn.yours"), top, 18, theme.on_accent, align="centre")
        who = self._match.player.name
        canvas.text(
            who, name, 30, theme.on_accent, bold=True, align="centre", wrap=True, elide=True
        )

    def _pause(self) -> None:
        self.app.push(PauseScene(self.app))

    def _ask_hint(self) -> None:
        confirm(self.app, "hint", "hint", self.hint)

    def _ask_give_up(self) -> None:
        confirm(self.app, "give_up", "give_up", self._give_up)

    def _give_up(self) -> None:
        self.turn.gave_up, self.turn.held = True, None
        self.board.show(self.turn.towers)
        self.on_over()


def round_label(match: Match) -> Message:
    key = "round.of" if match.round_limit else "round"
    return message(key, round=len(match.rounds), limit=match.round_limit)
