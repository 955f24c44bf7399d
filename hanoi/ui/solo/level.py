"""A level of the journey, or a rung of the ladder, being played. It has no clock."""

from functools import partial

from hanoi.match.referee import Request
from hanoi.text.message import Message, message
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.play.play_area import Cue, PlayArea
from hanoi.ui.play.play_page import Heading, draw_play_page, draw_wordless_page
from hanoi.ui.play.turn import RivalTrack
from hanoi.ui.solo.hand import Hand, opening_touches, rule_touches
from hanoi.ui.solo.stop import Stop
from hanoi.ui.stage.draw.theme import TIGHT, Size
from hanoi.ui.stage.input.actions import Menu
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_action, picture_of

_HELP = "show_moves", "restart", "show_rule", "give_up"  # the first that can be had is offered
_BUTTON = 190


class LevelScene(Scene):
    navigable = False

    def __init__(self, ctx: Context, asked: to.InMatch) -> None:
        super().__init__(ctx)
        referee = asked.referee
        self._referee, self._stop = referee, Stop(ctx, referee)
        self.turn, self.scenery = self._stop.seat.turn, self._stop.scenery
        self.play = PlayArea.at_seat(ctx, referee, self._stop.seat, self._end)
        self.play.shows_goal, self._track = True, RivalTrack(ctx)
        self.hand: Hand | None = None
        level = self._stop.level
        if level and not (self.turn.touched or self._stop.progress.has_met(level) or ctx.speech):
            self._show_rule()
        ctx.happened(What.ARRIVED)

    @property
    def urgent(self) -> bool:
        return self.turn.started

    def actions(self) -> list[Action]:
        turn, stop, fresh = self.turn, self._stop, not self.turn.touched
        actions = [
            *self.play.actions(),
            self.play.undo_action(),
            Action("hint", ("h",), partial(self._request, Request.HINT)),
            Action("restart", ("r",), self._restart, bool(stop.level) and not fresh),
            Action("show_moves", ("w",), self._show_moves, fresh and stop.needs_help),
            stop.skip_action(enabled=fresh and not stop.wordless),
            Action("show_rule", ("e",), self._show_rule, fresh and bool(rule_touches(turn.puzzle))),
            Action(
                "give_up", ("g",), partial(self._request, Request.GIVE_UP), not self._stop.wordless
            ),
            Action("menu", ("p", "space"), self._open_menu, not self._stop.wordless),
        ]
        return [action._replace(run=partial(self._take_over, action)) for action in actions]

    def update(self, seconds: float) -> bool:
        self._referee.tick(seconds)
        if not (hand := self.hand):
            changed = self.play.update(seconds)
            if self.play.stuck:  # the hand offers a little one her move
                self._request(Request.HINT)
            return changed
        changed = hand.update(seconds)
        self.hand = None if hand.done else hand
        return changed

    def draw(self, canvas: Canvas, area: Box) -> None:
        table, hand, turn = self.actions_by_name(), self.hand, self.turn
        who, leave = self._stop.seat.player.who, self.tr("journey.map")
        heading = Heading(self.ctx.name(who), self._stop.title, table["back"], f"‹ {leave}", who)
        if hand and self.ctx.settings.one_switch:
            canvas.on_click(area, self._take_over)
        play, cue = (hand.play, hand.cue) if hand else (self.play, Cue(self._words()))
        # Not in Restart's place, where one more click would skip the level.
        skip, undo = table["skip_level"], table["undo"]._replace(enabled=turn.can_undo)
        action = next((table[name] for name in _HELP if table[name].enabled), table["restart"])
        if self._stop.wordless:
            corners = [table["back"], action, undo, table["hint"]]
            track = draw_wordless_page(self.ctx, canvas, area, play, who, cue, corners)
            canvas.panel(track, canvas.theme.panel, track.h / 2, border=canvas.theme.line)
            self._track.draw(canvas, track.inset(TIGHT), who, play.progress, 0)
        else:
            below = draw_play_page(
                self.ctx,
                canvas,
                area,
                play,
                heading,
                cue,
                (skip if skip.enabled else undo, table["hint"]),
            )
            self._draw_help(canvas, below, action)
        if hand:
            canvas.pegs.clear()  # one switch has only to stop it

    def _draw_help(self, canvas: Canvas, below: Box, action: Action) -> None:
        moves = self.turn.moves
        lost = self._stop.level and moves > 2 * (self.play.minimum or moves)
        place, art = below.inset(0, TIGHT).centred(_BUTTON, 32), picture_of(action)
        draw_action(
            self.ctx,
            canvas,
            place,
            action,
            style="main" if lost else "plain",
            size=Size.BODY,
            art=art,
        )

    def _words(self) -> Message | None:
        level, rules = self._stop.level, self.turn.puzzle.rules
        if self.turn.log:
            return self.play.advice()
        return message(f"level.{level.id}.idea" if level else f"rule.{rules.name}")

    def _take_over(self, action: Action | None = None) -> None:
        """The hand never holds a key up."""
        self.hand = None
        if action:
            action.run()

    def _show_rule(self) -> None:
        puzzle = self.turn.puzzle
        self._show(rule_touches(puzzle), message(f"rule.{puzzle.rules.name}"))

    def _show_moves(self) -> None:
        self._show(opening_touches(self.turn.puzzle), message("journey.watch"))

    def _show(self, touches: str, words: Message) -> None:
        self.hand = Hand(self.ctx, self.turn.puzzle, self._stop.rings, touches, words)
        self.hand.play.clicked = lambda peg: self._take_over(*self.pick(f"peg_{peg}"))
        self.hand.play.whose = self.tr("spoken.example")

    def _restart(self) -> None:
        """The try is stored as given up, which is how two of them bring help."""
        if not (self.turn.log or self.turn.hinted):
            return self.play.undo()
        self._referee.request(self._stop.seat, Request.GIVE_UP)
        self._referee.confirm(self._stop.seat)
        return self._stop.play(self._stop.level)

    def _request(self, request: Request) -> None:
        wording = "_level" if self._stop.level else "_rung"
        match_actions.request(self.ctx, self._referee, self.play, request, wording)

    def _open_menu(self) -> None:
        others = [action._replace(keys=()) for action in self.pick("give_up", "keys")]
        others.append(Action("options", (), partial(self.ctx.go, to.Options())))
        self.ctx.go(Menu(self._stop.title, others))

    def _end(self) -> None:
        self.ctx.replace(to.InMatch(self._referee, self.play.board))
