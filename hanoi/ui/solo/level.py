"""A level of the journey, or a rung of the ladder, being played. It has no clock."""

from functools import partial

from hanoi.match.referee import Request
from hanoi.text.message import Message, message
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.play.play_area import Cue, PlayArea
from hanoi.ui.play.play_page import Heading, draw_play_page
from hanoi.ui.solo.hand import Hand, opening_touches, rule_touches
from hanoi.ui.solo.stop import Stop
from hanoi.ui.stage.draw.theme import TIGHT, Size
from hanoi.ui.stage.input.actions import Menu
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_action

_ART = {"show_moves": "hand", "restart": "restart", "show_rule": "hand", "give_up": ""}
_BUTTON = 190


class LevelScene(Scene):
    navigable = False

    def __init__(self, ctx: Context, asked: to.InMatch) -> None:
        super().__init__(ctx)
        referee = asked.referee
        self._referee, self._stop = referee, Stop(ctx, referee)
        self.turn, self.scenery = self._stop.seat.turn, self._stop.scenery
        self.play = PlayArea.at_seat(ctx, referee, self._stop.seat, self._end)
        self.play.board.rings, self.play.shows_goal = self._stop.rings, True
        self.hand: Hand | None = None
        level = self._stop.level
        if level and not (self.turn.touched or self._stop.progress.has_met(level) or ctx.speech):
            self._show_rule()
        ctx.speaker.play(self._stop.rings.greeting)

    @property
    def urgent(self) -> bool:
        return self.turn.started

    def actions(self) -> list[Action]:
        turn, stop, fresh = self.turn, self._stop, not self.turn.touched
        actions = [
            *self.play.actions(),
            self.play.undo_action(),
            Action("hint", ("h",), self._hint),
            Action("restart", ("r",), self._restart, bool(stop.level) and not fresh),
            Action("show_moves", ("w",), self._show_moves, fresh and stop.needs_help),
            stop.skip_action(enabled=fresh),
            Action("show_rule", ("e",), self._show_rule, fresh and bool(rule_touches(turn.puzzle))),
            Action("give_up", ("g",), partial(self._request, Request.GIVE_UP)),
            Action("menu", ("p", "space"), self._open_menu),
        ]
        return [action._replace(run=partial(self._take_over, action)) for action in actions]

    def update(self, seconds: float) -> bool:
        self._referee.tick(seconds)
        if not (hand := self.hand):
            return self.play.update(seconds)
        changed = hand.update(seconds)
        self.hand = None if hand.done else hand
        return changed

    def draw(self, canvas: Canvas, area: Box) -> None:
        table, hand, turn = self.actions_by_name(), self.hand, self.turn
        who, leave = self._stop.seat.player.who, self.tr("journey.map")
        heading = Heading(self.ctx.name(who), self._stop.title, table["back"], f"‹ {leave}", who)
        if hand:
            canvas.on_click(area, self._take_over)
        # Not in Restart's place, where one more click would skip the level.
        skip, undo = table["skip_level"], table["undo"]._replace(enabled=turn.can_undo)
        below = draw_play_page(
            self.ctx,
            canvas,
            area,
            hand.play if hand else self.play,
            heading,
            hand.cue if hand else Cue(self._words()),
            (skip if skip.enabled else undo, table["hint"]),
        )
        if hand:
            canvas.pegs.clear()  # one switch has only to stop it
        action = next(table[name] for name in _ART if table[name].enabled)
        lost = self._stop.level and turn.moves > 2 * (self.play.minimum or turn.moves)
        place, art = below.inset(0, TIGHT).centred(_BUTTON, 32), _ART[action.name]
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
        self.hand.play.whose = self.tr("spoken.example")

    def _restart(self) -> None:
        """The try is stored as given up, which is how two of them bring help."""
        if not (self.turn.log or self.turn.hinted):
            return self.play.undo()
        self._grant(Request.GIVE_UP)
        return self._stop.play(self._stop.level)

    def _hint(self) -> None:
        """A level asks no question, since a restart brings its three stars back."""
        if not self._stop.level:
            return self._request(Request.HINT)
        self._grant(Request.HINT)
        return self.play.changed()

    def _grant(self, request: Request) -> None:
        self._referee.request(self._stop.seat, request)
        self._referee.confirm(self._stop.seat)

    def _request(self, request: Request) -> None:
        wording = "_level" if self._stop.level else "_rung"
        match_actions.request(self.ctx, self._referee, self.play, request, wording)

    def _open_menu(self) -> None:
        others = [action._replace(keys=()) for action in self.pick("give_up", "keys")]
        others.append(Action("options", (), partial(self.ctx.go, to.Options())))
        self.ctx.go(Menu(self._stop.title, others))

    def _end(self) -> None:
        self.ctx.replace(to.InMatch(self._referee, self.play.board))
