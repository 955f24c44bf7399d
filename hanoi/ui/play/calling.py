"""Call it: the puzzle that nobody may touch, the calls, and the sandglass."""

import math
from functools import partial

from hanoi.match.bidding import GLASS_SECONDS
from hanoi.match.players import Player
from hanoi.match.referee import Phase
from hanoi.match.ways.bid import SHORTEST
from hanoi.text.rounds import round_label
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.stage.draw.geometry import around, clamp
from hanoi.ui.stage.draw.theme import CREAM, GAP, GOLD, HAIR, INK, SMALL, SNUG, TIGHT, WIDE, Size
from hanoi.ui.stage.platform.sound import TUNES, Tune
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_actions, draw_button
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.counters import draw_sandglass, draw_tokens
from hanoi.ui.widgets.faces import draw_face
from hanoi.ui.widgets.goal import draw_goal, guide_when_ready

_OFFERED = range(SHORTEST - 1, 21)  # as buttons; any other number can be typed
_NARROWEST, _WIDEST = 120, 170
_CORNER = 160
_CALL = Tune((12,), 0.14)


class CallingScene(Scene):
    navigable = False

    def __init__(self, ctx: Context, asked: to.InMatch) -> None:
        super().__init__(ctx)
        referee = asked.referee
        assert referee.match.bidding
        self._referee, self._match, self._bidding = referee, referee.match, referee.match.bidding
        self._index, self._typed, self._refused = 0, "", False
        self._guide = guide_when_ready(ctx, self._bidding.puzzle)

    @property
    def _caller(self) -> Player:
        return self._match.present[self._index % len(self._match.present)]

    def actions(self) -> list[Action]:
        ctx, referee, callers = self.ctx, self._referee, self._match.waiting
        label = self.tr("bid.go", name=self.ctx.name(callers[0].who)) if callers else None
        end = self._end if callers else partial(ctx.confirm, "no_calls", "end_calling", self._end)
        return [
            Action("end_calling", ("x",), end, label=label),
            Action("call", ("enter",), lambda: self._call(int(self._typed)), bool(self._typed)),
            Action("undo", ("u",), self._undo, self._bidding.may_undo),
            Action("caller_left", ("left",), partial(self._choose, self._index - 1), repeats=True),
            Action(
                "caller_right", ("right",), partial(self._choose, self._index + 1), repeats=True
            ),
            Action("erase", ("backspace",), partial(self._choose, self._index), bool(self._typed)),
            Action("pause", ("p", "space"), self._pause),
            match_actions.edit_players(ctx, referee),
            match_actions.finish(ctx, referee),
            Action("leave", ("escape",), self.back),
            *(Action("digit", (digit,), partial(self._type, digit)) for digit in "1234567890"),
        ]

    def update(self, seconds: float) -> bool:
        shown = math.ceil(self._bidding.seconds_left)
        self._referee.tick(seconds)
        if self._referee.phase != Phase.CALLING:
            self.ctx.replace(to.InMatch(self._referee))
        return math.ceil(self._bidding.seconds_left) != shown

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, puzzle = self.tr, self._bidding.puzzle
        header, body, footer = page(area, 58)
        self._draw_header(canvas, header)
        numbers, rest = body.cut_bottom(36, SNUG)
        faces, toy = rest.cut_bottom(64, SNUG)
        start, goal = toy.cut_left(toy.w * 0.58, WIDE)
        if not self.covered:  # or a pause would be free time to think
            Board(puzzle.start, rules=puzzle.rules).draw(
                canvas, start.cut_bottom(min(start.h, 280))[0]
            )
            draw_goal(canvas, goal.cut_bottom(min(goal.h, 180))[0], puzzle, tr)
        self._draw_players(canvas, faces)
        for moves, cell in zip(_OFFERED, numbers.columns(len(_OFFERED), TIGHT), strict=True):
            able = self._bidding.may_call(self._caller.id, moves)
            call = Action(f"call {moves}", (), partial(self._call, moves), able)
            draw_button(canvas, cell, call, str(moves), size=Size.LEAD)
        main = "end_calling" if self._match.waiting else ""
        # In the corners, they keep their places while the main button's words change.
        draw_actions(self.ctx, canvas, footer, self.pick("undo"), align="left")
        draw_actions(self.ctx, canvas, footer, self.pick("pause"), align="right")
        middle = footer.inset(_CORNER, 0)
        draw_actions(self.ctx, canvas, middle, self.pick("end_calling"), main=main)

    def on_focus_lost(self) -> None:
        if self._bidding.calls:
            self._pause()

    def back(self) -> None:
        match_actions.ask_to_leave(self.ctx, self._referee)

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        tr, theme, left = self.tr, canvas.theme, math.ceil(self._bidding.seconds_left)
        count, rest = box.cut_right(48)
        glass, words = rest.cut_right(box.h, GAP)
        draw_sandglass(canvas, glass, left / GLASS_SECONDS)
        with canvas.hushed():
            canvas.text(
                str(left),
                count,
                Size.TITLE,
                None if self._bidding.calls else theme.muted,
                bold=True,
            )
        canvas.note(tr("span.seconds", n=math.ceil(left / 10) * 10), count)
        title, note = words.inset(SNUG, 0).cut_top(36)
        canvas.text(tr("bid.title"), title, Size.TITLE, theme.accent, bold=True)
        if self._refused:
            canvas.text(tr("bid.only_lower"), note, Size.BODY, theme.bad)
            return
        rules = self._bidding.puzzle.rules
        advice = tr("bid.advice" if rules.unrestricted else f"rule.{rules.name}")
        canvas.text(f"{round_label(tr, self._match)} · {advice}", note, Size.BODY)

    def _draw_players(self, canvas: Canvas, box: Box) -> None:
        """As many as fit, round the one who is chosen."""
        players = self._match.present
        if len(players) * _NARROWEST > box.w:
            left, box = box.cut_left(28, TIGHT)
            right, box = box.cut_right(28, TIGHT)
            turns = self.pick("caller_left", "caller_right")
            for place, action, sign in zip((left, right), turns, "‹›", strict=True):
                draw_button(canvas, place, action, sign, size=Size.HEAD)
        shown = min(len(players), int(box.w / _NARROWEST))
        first = clamp(players.index(self._caller) - shown // 2, 0, len(players) - shown)
        cells = box.centred(min(box.w, _WIDEST * shown), box.h).columns(shown, SMALL)
        for index, cell in enumerate(cells, first):
            canvas.on_click(cell, partial(self._choose, index))
            self._draw_player(canvas, cell, players[index])

    def _draw_player(self, canvas: Canvas, box: Box, player: Player) -> None:
        theme, bidding, chosen = canvas.theme, self._bidding, player == self._caller
        canvas.cursor = box if chosen else canvas.cursor
        edge = theme.accent if chosen else theme.raised
        canvas.panel(box, theme.highlight if chosen else theme.panel, border=edge)
        face, rest = box.inset(SMALL, TIGHT).cut_left(46, TIGHT)
        draw_face(self.ctx, canvas, face, player.who)
        name, rest = rest.cut_top(20)
        canvas.text(self.ctx.name(player.who), name, Size.BODY, bold=True, elide=True)
        bubble, tokens = rest.cut_left(rest.h, HAIR)
        typing = chosen and bool(self._typed)
        if number := self._typed if typing else str(bidding.calls.get(player.id, "")):
            leads = self._match.waiting[:1] == [player]
            ground = theme.raised if typing else GOLD if leads else CREAM
            canvas.dot(bubble.centre, bubble.h / 2, ground)
            place = around(bubble.centre, bubble.w, 26)
            canvas.text(number, place, Size.BIG, None if typing else INK, bold=True, align="centre")
        if self._guide.value and (spare := self._referee.spare_of(player, bidding.puzzle)):
            draw_tokens(canvas, tokens.centred(tokens.w, 15), spare)

    def _choose(self, index: int) -> None:
        self._index, self._typed, self._refused = index, "", False

    def _type(self, digit: str) -> None:
        self._typed, self._refused = (self._typed + digit).lstrip("0")[-2:], False

    def _call(self, moves: int) -> None:
        self._typed, self._refused = "", not self._bidding.may_call(self._caller.id, moves)
        self._referee.call(self._caller, moves)
        self.ctx.speaker.play(TUNES["refuse"] if self._refused else _CALL)

    def _undo(self) -> None:
        self._typed, self._refused = "", False
        self._referee.undo_call()

    def _end(self) -> None:
        self._referee.end_calling()
        self.ctx.replace(to.InMatch(self._referee))

    def _pause(self) -> None:
        others = self.pick("players", "finish_match", "keys")
        match_actions.open_pause(self.ctx, self._bidding.puzzle, others)
