"""Call it: the puzzle that nobody may touch, the calls, and the sandglass."""

import math
from functools import partial

from hanoi.match.bidding import GLASS_SECONDS, HIGHEST_CALL, LAST_SECONDS
from hanoi.match.players import Player
from hanoi.match.referee import Phase
from hanoi.text.rounds import round_label
from hanoi.text.spoken import goal_in_words, towers_in_words
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.stage.draw.geometry import around, clamp
from hanoi.ui.stage.draw.theme import (
    CREAM,
    GAP,
    GOLD,
    INK,
    MARGIN,
    PAD,
    SMALL,
    SNUG,
    TIGHT,
    WIDE,
    Size,
)
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_action, draw_button, draw_stepper
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.counters import draw_sandglass
from hanoi.ui.widgets.faces import colour_of, draw_player
from hanoi.ui.widgets.goal import draw_goal

_FIRST_OFFER = 8  # the same for every puzzle, so it gives nothing away
_NARROWEST, _WIDEST, _BUBBLE = 112, 150, 150
_HANDLE = (214, 160, 100)


class CallingScene(Scene):
    navigable = False

    def __init__(self, ctx: Context, asked: to.InMatch) -> None:
        super().__init__(ctx)
        referee = asked.referee
        assert referee.match.bidding
        self._referee, self._match, self._bidding = referee, referee.match, referee.match.bidding
        self._index, self._refused = 0, False
        self._number: int | None = None  # in the bubble, once it has been changed
        self._typing = False

    @property
    def _caller(self) -> Player:
        return self._match.present[self._index % len(self._match.present)]

    @property
    def _offer(self) -> int:
        """It starts one below the lowest call."""
        lowest = min(self._bidding.calls.values(), default=_FIRST_OFFER + 1)
        return self._number or max(1, lowest - 1)

    @property
    def _in_words(self) -> str:
        tr, puzzle = self.tr.with_pegs(self.ctx.peg_keys()), self._bidding.puzzle
        towers = tr("spoken.towers", towers=towers_in_words(tr, puzzle.start))
        return f"{towers} {goal_in_words(tr, puzzle)}"

    def actions(self) -> list[Action]:
        ctx, referee, callers, offer = self.ctx, self._referee, self._match.waiting, self._offer
        end = Action(
            "end_calling", ("g",), partial(ctx.confirm, "no_calls", "end_calling", self._end)
        )
        if callers:
            label = self.tr("bid.go", name=ctx.name(callers[0].who))
            end = Action("end_calling", ("x",), self._end, label=label)
        return [
            end,
            Action("call", ("enter",), self._call),
            Action(
                "call_less", ("down", "-"), partial(self._set, offer - 1), offer > 1, repeats=True
            ),
            Action(
                "call_more",
                ("up", "+"),
                partial(self._set, offer + 1),
                offer < HIGHEST_CALL,
                repeats=True,
            ),
            Action("undo", ("u",), self._undo, self._bidding.may_undo),
            Action("caller_left", ("left",), partial(self._choose, self._index - 1), repeats=True),
            Action(
                "caller_right", ("right",), partial(self._choose, self._index + 1), repeats=True
            ),
            Action("erase", ("backspace",), partial(self._choose, self._index), self._typing),
            Action("pause", ("p", "space"), self._pause),
            match_actions.edit_players(ctx, referee),
            *[Action("read_towers", ("t",), partial(ctx.say, self._in_words))] * ctx.speech,
            Action("leave", ("escape",), self.back),
            *(Action("digit", (digit,), partial(self._type, int(digit))) for digit in "1234567890"),
        ]

    def update(self, seconds: float) -> bool:
        shown = math.ceil(self._bidding.seconds_left)
        self._referee.tick(seconds)
        if self._referee.phase != Phase.CALLING:
            self.ctx.replace(to.InMatch(self._referee))
        return math.ceil(self._bidding.seconds_left) != shown

    def draw(self, canvas: Canvas, area: Box) -> None:
        puzzle, table = self._bidding.puzzle, self.actions_by_name()
        faces, rest = area.centred(min(area.w, 1000), area.h).inset(MARGIN, GAP).cut_bottom(104)
        side, rest = rest.cut_right(236, WIDE)
        header, toy = rest.cut_top(80)
        goal, side = side.cut_top(156, GAP)
        if not self.covered:  # or a pause would be free time to think
            Board(puzzle.start, rules=puzzle.rules).draw(canvas, toy.cut_bottom(min(toy.h, 330))[0])
            draw_goal(canvas, goal, puzzle, self.tr)
        pause, header = header.cut_left(38, PAD)
        draw_button(canvas, pause.cut_top(38)[0], table["pause"], "❚❚")
        self._draw_header(canvas, header)
        canvas.note(self._in_words)
        self._draw_players(canvas, faces)
        self._draw_glass(canvas, side.cut_bottom(min(side.h, 210))[0].inset(0, GAP), table)

    def on_focus_lost(self) -> None:
        if self._bidding.calls:
            self._pause()

    def back(self) -> None:
        match_actions.ask_to_leave(self.ctx, self._referee)

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        tr, theme, rules = self.tr, canvas.theme, self._bidding.puzzle.rules
        title, note = box.cut_top(38)
        canvas.text(tr("bid.title"), title, Size.TITLE, theme.accent, bold=True)
        parts = [
            round_label(tr, self._match),
            *[tr(f"rule.{rules.name}")] * (not rules.unrestricted),
        ]
        words, ink = (
            (tr("bid.only_lower"), theme.bad) if self._refused else (" · ".join(parts), None)
        )
        canvas.text(words, note.cut_top(22)[0], Size.BODY, ink)

    def _draw_glass(self, canvas: Canvas, box: Box, table: dict[str, Action]) -> None:
        """With what ends the calling sooner, and takes a call back."""
        left = math.ceil(self._bidding.seconds_left)
        draw_card(canvas, box)
        end, rest = box.inset(GAP).cut_bottom(40, GAP)
        glass, rest = rest.columns(2)
        undo, count = rest.cut_bottom(30)
        draw_sandglass(canvas, glass, left / GLASS_SECONDS)
        with canvas.hushed():
            ink = None if self._bidding.calls else canvas.theme.muted
            canvas.text(str(left), count, Size.HUGE, ink, bold=True, align="centre")
        step = 10 if left > LAST_SECONDS else LAST_SECONDS
        canvas.note(self.tr("span.seconds", n=math.ceil(left / step) * step), count)
        draw_action(self.ctx, canvas, end, table["end_calling"], size=Size.LEAD)
        if self._bidding.may_undo:
            draw_action(self.ctx, canvas, undo, table["undo"])

    def _draw_players(self, canvas: Canvas, box: Box) -> None:
        """As many as fit, round the one who is chosen. The bubble stands beside that one."""
        players = self._match.present
        if len(players) * _NARROWEST + _BUBBLE > box.w:
            left, box = box.cut_left(28, TIGHT)
            right, box = box.cut_right(28, TIGHT)
            turns = self.pick("caller_left", "caller_right")
            for place, action, sign in zip((left, right), turns, "‹›", strict=True):
                draw_button(canvas, place.centred(place.w, 56), action, sign, size=Size.HEAD)
        shown = min(len(players), int((box.w - _BUBBLE) / _NARROWEST))
        first = clamp(players.index(self._caller) - shown // 2, 0, len(players) - shown)
        width = min(_WIDEST, (box.w - _BUBBLE) / shown)
        row = box.centred(width * shown + _BUBBLE, box.h)
        for index, player in enumerate(players[first : first + shown], first):
            if player == self._caller:  # on the side that has no paddle
                canvas.cursor = row._replace(w=width + _BUBBLE)
                bubble, row = row.cut_left(_BUBBLE)
                self._draw_bubble(canvas, bubble.inset(TIGHT))
            cell, row = row.cut_left(width)
            canvas.on_click(cell, partial(self._choose, index))
            self._draw_player(canvas, cell, player)

    def _draw_player(self, canvas: Canvas, box: Box, player: Player) -> None:
        ctx, call = self.ctx, self._bidding.calls.get(player.id)
        leads, colour = self._match.waiting[:1] == [player], colour_of(ctx, player.who)
        name, rest = box.cut_bottom(20)
        doll, paddle = rest.cut_left(rest.w - 42)
        if call:
            centre = paddle.x + 18, paddle.y + 38
            canvas.line((doll.centre[0] + 22, doll.bottom - 18), centre, 5, _HANDLE)
            canvas.dot(centre, 26 if leads else 22, GOLD if leads else colour)
            canvas.dot(centre, 19, CREAM)
            with canvas.hushed():
                number = around(centre, 38, 34)
                canvas.text(str(call), number, Size.TITLE, INK, bold=True, align="centre")
            if leads:
                canvas.art("crown", around((centre[0], centre[1] - 36), 26, 26))
        draw_player(ctx, canvas, doll, player.who, "happy" if leads else "awake")
        label = name._replace(
            w=max(doll.w, canvas.width_of(ctx.name(player.who), Size.BODY, bold=True))
        )
        label = label._replace(w=min(label.w, name.w - SMALL))
        canvas.text(ctx.name(player.who), label, Size.BODY, bold=True, align="centre", elide=True)
        canvas.note(self.tr("bid.called", n=call) * bool(call), label)

    def _draw_bubble(self, canvas: Canvas, box: Box) -> None:
        table, colour = self.actions_by_name(), colour_of(self.ctx, self._caller.who)
        for away, radius in (17, 3), (7, 4):  # a thought
            canvas.dot((box.right + away, box.y + 12 + away), radius, colour)
        canvas.panel(box, canvas.theme.panel, border=colour)
        number, button = box.inset(SNUG).rows(2, SNUG)
        less, more = table["call_less"], table["call_more"]
        draw_stepper(canvas, number.centred(number.w, 32), less, more, str(self._offer), Size.TITLE)
        draw_action(self.ctx, canvas, button, table["call"], style="main", size=Size.BODY)

    def _choose(self, index: int) -> None:
        self._index = index
        self._set(None)

    def _set(self, number: int | None) -> None:
        self._number, self._typing, self._refused = number, False, False

    def _type(self, digit: int) -> None:
        self._set((10 * (self._number or 0) * self._typing + digit) % (HIGHEST_CALL + 1))
        self._typing = True

    def _call(self) -> None:
        if self.ctx.double_click:  # which would be a second, lower call
            return
        moves = self._offer
        allowed = self._bidding.may_call(self._caller.id, moves)
        self._referee.call(self._caller, moves)
        self._set(None)
        self._refused = not allowed
        self.ctx.happened(What.COUNTED if allowed else What.REFUSED)

    def _undo(self) -> None:
        self._set(None)
        self._referee.undo_call()

    def _end(self) -> None:
        self._referee.end_calling()
        self.update(0)

    def _pause(self) -> None:
        match_actions.open_pause(self.ctx, self._referee, self.pick("players", "keys"))
