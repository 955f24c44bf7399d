"""Two players take their turns at once, each on their own board, once both are ready."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.match.match import Seat
from hanoi.match.players import Player
from hanoi.match.referee import Phase, Referee, Request
from hanoi.match.result import Mode
from hanoi.people.sitting import Sitting, at_seats
from hanoi.text.message import message
from hanoi.text.rounds import duel_verdict, result_line, round_label, turn_clock
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.play.play_area import Cue, PlayArea, draw_speech, read_action, split_play_area
from hanoi.ui.stage.draw.geometry import Box, around
from hanoi.ui.stage.draw.theme import (
    GAP,
    GOLD,
    HAIR,
    INK,
    MAIN_BUTTON_HEIGHT,
    MARGIN,
    SMALL,
    SNUG,
    TIGHT,
    WIDE,
    Size,
)
from hanoi.ui.stage.input import keys
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Canvas, Context, Scene
from hanoi.ui.widgets.board import Marks
from hanoi.ui.widgets.buttons import draw_actions, draw_button, draw_key_cap
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.celebration import StarShow
from hanoi.ui.widgets.counters import draw_lamp, draw_pips
from hanoi.ui.widgets.faces import colour_of, draw_look
from hanoi.ui.widgets.goal import draw_goal

_HEADER, _RULE = 92, 64


class _Hand(NamedTuple):
    pegs: Sequence[str]
    tools: Sequence[str]  # undo, hint and give up, on the row above


_HANDS = _Hand(keys.LEFT_HAND, keys.ABOVE_LEFT), _Hand(keys.RIGHT_HAND, keys.ABOVE_RIGHT)


class SideBySideScene(Scene):
    urgent = True
    navigable = False

    def __init__(self, ctx: Context, asked: to.InMatch) -> None:
        super().__init__(ctx)
        referee = asked.referee
        self._referee, self._match = referee, referee.match
        self._seats = referee.match.seats
        self.sides = [
            _Side(ctx, referee, seat, hand, self._on_turn_over)
            for seat, hand in zip(referee.match.seats, _HANDS, strict=False)
        ]

    @property
    def sitting(self) -> list[Sitting]:
        return at_seats(self._match.playing, self.ctx.people.id_of)

    def actions(self) -> list[Action]:
        ctx, referee = self.ctx, self._referee
        shared = [
            match_actions.edit_players(ctx, referee, ()),
            match_actions.so_far(ctx, referee),
            Action("leave", ("escape",), self.back),
        ]
        if not self._match.playing:
            reviews = [self._review_action(n, seat) for n, seat in enumerate(self._match.seats)]
            menu = Action("menu", ("p",), self._pause)
            onward, skips = match_actions.onward(ctx, referee), match_actions.skip(ctx, referee)
            return [onward, *reviews, menu, *skips, *shared, match_actions.finish(ctx, referee)]
        live = referee.phase == Phase.PLAYING
        playing = [a for side in self.sides for a in (side.actions() if live else [side.ready])]
        pause = Action("pause", ("p", "space"), self._pause)
        read = read_action(ctx, *(side.play for side in self.sides)) if live else []
        return [*playing, *read, pause, *match_actions.skip(ctx, referee, ()), *shared]

    def update(self, seconds: float) -> bool:
        before = self._referee.countdown
        self._referee.tick(seconds)
        begins = self._referee.countdown < before == self._referee.policy.countdown
        if counted := begins or math.ceil(self._referee.countdown) != math.ceil(before):
            self.ctx.happened(What.COUNTED if self._referee.countdown else What.ARRIVED)
            self.ctx.say(str(math.ceil(self._referee.countdown) or self.tr("duel.go")))
        if self._seats != self._match.seats:  # dealt again, now that their sizes are known
            self.ctx.replace(to.InMatch(self._referee))
        changed = [side.update(seconds) for side in self.sides]
        return counted or any(changed)

    def draw(self, canvas: Canvas, area: Box) -> None:
        referee, match, theme = self._referee, self._match, canvas.theme
        top, rest = area.inset(MARGIN, SNUG).cut_top(26, TIGHT)
        label, clock = top.centred(380, top.h).cut_left(260, GAP)
        if match.playing:
            canvas.text(round_label(self.tr, match), label, Size.BODY, theme.muted, align="right")
        elif self.sides[1:] and not referee.saving:
            verdict = duel_verdict(self.tr, match, self.ctx.name)
            canvas.text(
                verdict, top, Size.HEAD, theme.accent, bold=True, align="centre", elide=True
            )
        skips = dict(zip(referee.to_skip, self.pick("skip_0", "skip_1"), strict=False))
        halves = rest.columns(2, 2 * WIDE + SMALL)
        halves = halves if self.sides[1:] else [rest.centred(halves[0].w * 1.3, rest.h)]
        for side, half in zip(self.sides, halves, strict=True):
            side.draw(canvas, half, skips.get(side.player), hidden=self.covered)
        if self.sides[1:]:
            divider = rest.cut_bottom(_RULE, GAP)[1].cut_top(rest.h * 0.3)[1]
            canvas.panel(divider.centred(3, divider.h), theme.line, 2)
        if referee.unready:
            self._draw_rule(canvas, rest.cut_bottom(_RULE)[0].centred(620, _RULE))
        if not match.playing:
            names = "next", "standings", "review_0", "review_1", "menu"
            buttons = [action for action in self.pick(*names) if action.enabled]
            footer = rest.cut_bottom(MAIN_BUTTON_HEIGHT)[0]
            draw_actions(self.ctx, canvas, footer, buttons, main=buttons[0].name, style="quiet")
            return
        time = turn_clock(match.playing[0].turn, shown=self.ctx.settings.show_clock)
        draw_button(canvas, clock._replace(w=90), self.pick("pause")[0], time, size=Size.BODY)
        if referee.countdown and not (referee.unready or self.covered):
            centre = rest.centre[0], rest.y + rest.h * 0.43
            canvas.dot(centre, 46, GOLD)
            number = str(math.ceil(referee.countdown))
            canvas.text(number, around(centre, 80, 80), Size.GIANT, INK, bold=True, align="centre")

    def on_focus_lost(self) -> None:
        if self._match.playing and not self._referee.unready:
            self._pause()

    def back(self) -> None:
        match_actions.ask_to_leave(self.ctx, self._referee)

    def _draw_rule(self, canvas: Canvas, box: Box) -> None:
        """It looks like a race, and is none: the shorter row of moves has the crown."""
        draw_card(canvas, box)
        picture, words = box.inset(WIDE, SMALL).cut_left(190, WIDE)
        for (moves, art), row in zip(((4, "crown"), (8, "")), picture.rows(2, HAIR), strict=True):
            prize, pips = row.cut_left(row.h, SMALL)
            draw_pips(canvas, pips._replace(w=20 * moves), moves, 0 if art else moves)
            if art:
                canvas.art(art, prize)
        rule = "duel.rule_own" if self._referee.policy.own_size(self._match) else "duel.rule"
        canvas.text(self.tr(rule), words, Size.LEAD, bold=True, wrap=True)

    def _review_action(self, number: int, seat: Seat) -> Action:
        action = match_actions.review(self.ctx, self._referee, seat)
        label = self.tr("review.title", name=self.ctx.name(seat.player.who))
        if not seat.turn.solved:
            action = match_actions.show_how(self.ctx, seat)
            label = self.tr("duel.show_how", name=self.ctx.name(seat.player.who))
        return action._replace(name=f"review_{number}", keys=(), label=label)

    def _pause(self) -> None:
        others = self.pick("skip_0", "skip_1", "players", "so_far", "keys")
        match_actions.open_pause(self.ctx, self._referee, others)

    def _on_turn_over(self) -> None:
        if not self._match.playing:
            self.settle_seconds, self.navigable = self.age + SETTLE_SECONDS, True


class _Side:
    """One half of the screen."""

    def __init__(
        self, ctx: Context, referee: Referee, seat: Seat, hand: _Hand, on_over: Callable[[], None]
    ) -> None:
        self._ctx, self._referee, self._seat, self._hand = ctx, referee, seat, hand
        self.play = PlayArea.at_seat(ctx, referee, seat, on_over, hand.pegs)
        self.play.whose = self.name
        self._asked: Request | None = None  # as last drawn
        result = referee.result_of(seat)
        self._stars = StarShow(ctx, result.stars) if result else None

    @property
    def player(self) -> Player:
        return self._seat.player

    @property
    def name(self) -> str:
        return self._ctx.name(self._seat.player.who)

    @property
    def ready(self) -> Action:
        label = f"{self._ctx.tr('action.ready')} · {self.name}"
        say, waits = partial(self._referee.ready, self._seat), self._seat in self._referee.unready
        digits = "1234" * (self._hand.pegs == keys.LEFT_HAND)
        return Action("ready", (*self._hand.pegs, *digits), say, waits, label)

    def actions(self) -> list[Action]:
        turn, tr, name = self._seat.turn, self._ctx.tr, self.name
        if turn.over:
            return []
        undo, hint, give_up = ((key,) for key in self._hand.tools)
        actions = [
            *self.play.peg_actions(),
            Action("undo", undo, self.play.undo, turn.can_undo),
            Action("hint", hint, partial(self._request, Request.HINT)),
            Action("give_up", give_up, partial(self._request, Request.GIVE_UP)),
        ]
        return [a._replace(label=f"{tr(f'action.{a.name}')} · {name}") for a in actions]

    def update(self, seconds: float) -> bool:
        asked, self._asked = self._asked, self._referee.asked(self._seat)
        changed = self.play.update(seconds) or asked != self._asked
        if self._stars:
            return self._stars.update(seconds) or changed
        if result := self._referee.result_of(self._seat):
            self._stars = StarShow(self._ctx, result.stars, delay=0.4)
        return changed or result is not None

    def draw(self, canvas: Canvas, box: Box, skip: Action | None, *, hidden: bool) -> None:
        turn, tr, live = self._seat.turn, self._ctx.tr, not self._referee.countdown
        has_goal = not (turn.puzzle.home or self._referee.unready)
        header, rest = box.cut_top(max(_HEADER, box.h * 0.27 * has_goal), TIGHT)
        tools, room = rest.cut_bottom(30, SNUG)
        if self._stars or has_goal:
            aside, header = header.cut_right(min(260, header.w * 0.54), SMALL)
            if self._stars:
                canvas.note(self.name, stars := aside.cut_top(_HEADER)[0].centred(aside.w, 52))
                self._stars.draw(canvas, stars)
            elif not hidden:
                draw_goal(canvas, aside, turn.puzzle, tr)
        self._draw_player(canvas, header.cut_top(_HEADER)[0])
        if hidden:
            return
        speech, _, table, _ = places = split_play_area(room, len(turn.puzzle.pegs))
        if turn.over:
            self.play.board.draw(canvas, table, Marks(home=turn.puzzle.home))
            result = self._referee.result_of(self._seat)
            is_timed = result and result.finished and result.mode != Mode.OWN
            time = f" · {tr.stopwatch(turn.seconds)}" if is_timed else ""
            draw_speech(
                canvas, speech, result_line(tr, result) + time if result else tr("end.saving")
            )
            return
        if self._referee.unready:  # and a puzzle in sight would be free time to think
            self._draw_waiting(canvas, rest.cut_bottom(_RULE, SNUG)[1], skip)
            return
        cue = Cue(self.play.advice())
        if asked := self._referee.asked(self._seat):
            cue = Cue(message(f"duel.again.{asked}"), ink=canvas.theme.accent)
        self.play.draw(canvas, places, cue, live=live)
        for action, place in zip(self.actions()[-3:], tools.columns(3, SMALL), strict=True):
            action = action._replace(enabled=live and action.enabled)
            draw_button(canvas, place, action, tr(f"action.{action.name}"), size=Size.NOTE)

    def _draw_waiting(self, canvas: Canvas, box: Box, skip: Action | None) -> None:
        tr, puzzle, ready = self._ctx.tr, self._seat.turn.puzzle, self.ready
        draw_card(canvas, card := box.centred(min(box.w, 320), 250))
        words, rest = card.inset(WIDE, GAP).cut_top(50, SNUG)
        advice = tr("duel.keys") if puzzle.rules.unrestricted else tr(f"rule.{puzzle.rules.name}")
        canvas.text(advice, words, Size.LEAD, align="centre", wrap=True)
        caps, rest = rest.cut_top(52, WIDE)
        row = caps.centred(60 * len(puzzle.pegs), caps.h).columns(len(puzzle.pegs), SNUG)
        for peg, cap in zip(puzzle.pegs, row, strict=True):
            draw_key_cap(canvas, cap, self.play.key_of(peg), down=not ready.enabled)
        canvas.note(" ".join(map(self.play.key_of, puzzle.pegs)), caps)
        button, rest = rest.inset(2 * WIDE, 0).cut_top(50, SNUG)
        if ready.enabled:
            draw_button(canvas, button, ready, tr("action.ready"), style="main", size=Size.BIG)
            if skip and skip.enabled:
                draw_button(canvas, rest, skip, tr("action.skip_turn"), style="quiet")
        else:
            canvas.text(
                tr("duel.ready"), button, Size.HEAD, canvas.theme.good, bold=True, align="centre"
            )

    def _draw_player(self, canvas: Canvas, box: Box) -> None:
        ctx, who, moves = self._ctx, self._seat.player.who, self._seat.turn.moves
        face, words = box.cut_left(min(64, box.w * 0.28), SNUG)
        lamp, face = face.cut_bottom(24)
        draw_look(
            canvas, face, ctx.people.look_of(who), self.name, ctx.life.mood_at(self.play.board)
        )
        if self._referee.has_lamp(self._seat):
            draw_lamp(canvas, lamp, self._seat.turn)
        title, rest = words.cut_top(30)
        count, perfect = rest.cut_top(34)
        ink = canvas.theme.readable(colour_of(ctx, who))
        canvas.text(self.name, title, Size.HEAD, ink, bold=True, elide=True)
        with canvas.hushed():
            canvas.text(ctx.tr.number(moves), count, Size.TITLE, bold=True)
        words_below = ctx.tr("duel.perfect", minimum=self.play.minimum or "…")
        canvas.text(words_below, perfect._replace(h=18), Size.BODY, canvas.theme.muted)

    def _request(self, request: Request) -> None:
        if self._ctx.double_click:  # which must not count as asking twice
            return
        self._referee.request(self._seat, request)
        self._asked = self._referee.asked(self._seat)
        self.play.changed()
