"""Two players take their turns at once, each on their own board, once both are ready."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.match.match import Seat
from hanoi.match.players import Player
from hanoi.match.referee import Phase, Referee, Request
from hanoi.people.sitting import Sitting, at_seats
from hanoi.text.message import message
from hanoi.text.rounds import duel_verdict, result_line, turn_clock, turn_label
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.play.play_area import Cue, PlayArea, draw_speech, read_action, split_play_area
from hanoi.ui.stage.draw.geometry import Box, around
from hanoi.ui.stage.draw.theme import (
    GAP,
    GOLD,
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
from hanoi.ui.stage.platform.sound import Tune
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Canvas, Context, Scene
from hanoi.ui.widgets.board import Marks
from hanoi.ui.widgets.buttons import draw_actions, draw_button, draw_key_cap
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.celebration import StarShow
from hanoi.ui.widgets.counters import draw_lamps, draw_tokens
from hanoi.ui.widgets.faces import colour_of, draw_face
from hanoi.ui.widgets.goal import draw_goal

_HEADER = 92
_TICK, _GO = Tune((3,), 0.12), Tune((15,), 0.3)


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
        self.sides = [
            _Side(ctx, referee, seat, hand, self._on_turn_over)
            for seat, hand in zip(referee.match.seats, _HANDS, strict=True)
        ]

    @property
    def sitting(self) -> list[Sitting]:
        return at_seats(self._match.playing, self.ctx.people.id_of)

    def actions(self) -> list[Action]:
        ctx, referee = self.ctx, self._referee
        shared = [
            match_actions.edit_players(ctx, referee, ()),
            match_actions.so_far(ctx, referee),
            match_actions.finish(ctx, referee, () if self._match.playing else ("q",)),
            Action("leave", ("escape",), self.back),
        ]
        if not self._match.playing:
            reviews = [self._review_action(n, seat) for n, seat in enumerate(self._match.seats)]
            menu = Action("menu", ("p",), self._pause)
            skips = match_actions.skip(ctx, referee)
            return [match_actions.onward(ctx, referee), *reviews, menu, *skips, *shared]
        live = referee.phase == Phase.PLAYING
        playing = [a for side in self.sides for a in (side.actions() if live else [side.ready])]
        pause = Action("pause", ("p", "space"), self._pause)
        read = read_action(ctx, *(side.play for side in self.sides)) if live else []
        return [*playing, *read, pause, *match_actions.skip(ctx, referee, ()), *shared]

    def update(self, seconds: float) -> bool:
        shown = math.ceil(self._referee.countdown)
        self._referee.tick(seconds)
        if counted := math.ceil(self._referee.countdown) != shown:
            self.ctx.speaker.play(_TICK if self._referee.countdown else _GO)
        left, right = self.sides
        return counted | left.update(seconds) | right.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        referee, match, theme = self._referee, self._match, canvas.theme
        top, rest = area.inset(MARGIN, SNUG).cut_top(26, TIGHT)
        label, clock = top.centred(380, top.h).cut_left(260, GAP)
        if match.playing:
            canvas.text(turn_label(self.tr, match), label, Size.BODY, theme.muted, align="right")
        elif not referee.saving:
            verdict = duel_verdict(self.tr, match, self.ctx.name)
            canvas.text(
                verdict, top, Size.HEAD, theme.accent, bold=True, align="centre", elide=True
            )
        skips = dict(zip(referee.to_skip, self.pick("skip_0", "skip_1"), strict=False))
        for side, half in zip(self.sides, rest.columns(2, 2 * WIDE + SMALL), strict=True):
            side.draw(canvas, half, skips.get(side.player), hidden=self.covered)
        race = rest.cut_bottom(MAIN_BUTTON_HEIGHT, SNUG)[1].cut_top(_HEADER, -GAP)[1]
        self._draw_race(canvas, race.centred(34, race.h))
        if not match.playing:
            names = "next", "standings", "review_0", "review_1", "finish_match", "menu"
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

    def _draw_race(self, canvas: Canvas, box: Box) -> None:
        """The divider, which each face climbs as its player nears the goal."""
        star, track = box.cut_top(box.w * 0.8)
        canvas.panel(track.centred(4, track.h), canvas.theme.line, 2)
        canvas.art("star", star.centred(star.h, star.h))
        for side, way in zip(self.sides, (-1, 1), strict=True):
            y = track.bottom - 12 - (track.h - 24) * side.play.progress
            draw_face(
                self.ctx, canvas, around((box.centre[0] + 12 * way, y), 26, 26), side.player.who
            )

    def _review_action(self, number: int, seat: Seat) -> Action:
        action = match_actions.review(self.ctx, self._referee, seat)
        label = self.tr("review.title", name=self.ctx.name(seat.player.who))
        if not seat.turn.solved:
            action = match_actions.show_how(self.ctx, seat)
            label = self.tr("duel.show_how", name=self.ctx.name(seat.player.who))
        return action._replace(name=f"review_{number}", keys=(), label=label)

    def _pause(self) -> None:
        others = self.pick("skip_0", "skip_1", "players", "so_far", "finish_match", "keys")
        match_actions.open_pause(self.ctx, self._match.seats[0].turn.puzzle, others)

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
        header, rest = box.cut_top(_HEADER, TIGHT)
        tools, room = rest.cut_bottom(30, SNUG)
        if self._stars or not turn.puzzle.home:
            aside, header = header.cut_right(min(190, header.w * 0.5), SMALL)
            if self._stars:
                self._stars.draw(canvas, aside.centred(aside.w, 52))
            elif not (hidden or self._referee.unready):
                draw_goal(canvas, aside, turn.puzzle, tr)
        self._draw_player(canvas, header)
        if hidden:
            return
        if turn.over:
            speech, table, _ = split_play_area(room, len(turn.puzzle.pegs))
            self.play.board.draw(canvas, table, Marks(home=turn.puzzle.home))
            result = self._referee.result_of(self._seat)
            time = f" · {tr.stopwatch(result.seconds)}" if result and result.finished else ""
            draw_speech(
                canvas, speech, result_line(tr, result) + time if result else tr("end.saving")
            )
            return
        if self._referee.unready:  # and a puzzle in sight would be free time to think
            self._draw_waiting(canvas, room, skip)
            return
        cue = Cue(self.play.advice())
        if asked := self._referee.asked(self._seat):
            cue = Cue(message(f"duel.again.{asked}"), ink=canvas.theme.accent)
        self.play.draw(canvas, room, cue, live=live)
        for action, place in zip(self.actions()[-3:], tools.columns(3, SMALL), strict=True):
            label, key = tr(f"action.{action.name}"), self._ctx.key_of(action)
            action = action._replace(enabled=live and action.enabled)
            draw_button(canvas, place, action, label, key, size=Size.NOTE)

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
        lamps, face = face.cut_bottom(20)
        draw_face(ctx, canvas, face, who)
        draw_lamps(canvas, lamps, self._seat.turn)
        title, rest = words.cut_top(30)
        count, perfect = rest.cut_top(34)
        ink = canvas.theme.readable(colour_of(ctx, who))
        canvas.text(self.name, title, Size.HEAD, ink, bold=True, elide=True)
        with canvas.hushed():
            canvas.text(ctx.tr("moves", n=moves), count, Size.HEAD, bold=True, elide=True)
        if spare := self._seat.spare:
            tokens = perfect._replace(w=min(perfect.w, 110), h=20)
            draw_tokens(canvas, tokens, spare, self.play.spent(spare))
            return
        words_below = ctx.tr("duel.perfect", minimum=self.play.minimum or "…")
        canvas.text(words_below, perfect._replace(h=18), Size.BODY, canvas.theme.muted)

    def _request(self, request: Request) -> None:
        if self._ctx.double_click:  # which must not count as asking twice
            return
        self._referee.request(self._seat, request)
        self._asked = self._referee.asked(self._seat)
        self.play.changed()
