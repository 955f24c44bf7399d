"""One turn's board, hints and dragging, in any rectangle."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.match.match import Seat
from hanoi.match.referee import Referee
from hanoi.match.rival import progress
from hanoi.match.turn import Hint, StuckWatch, Turn
from hanoi.rules.towers import IllegalMoveError, Move, Towers, position_of
from hanoi.solver.guide import Guide, minimum_of, next_idea
from hanoi.text.advice import goal_message, idea_message, refusal_message
from hanoi.text.message import Message, message
from hanoi.text.spoken import change_in_words, goal_in_words, towers_in_words
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.canvas import Hotspot
from hanoi.ui.stage.draw.geometry import Point, around
from hanoi.ui.stage.draw.theme import MARGIN, PAD, SMALL, Colour, Size
from hanoi.ui.stage.input.keys import LEFT_HAND
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.board import Board, Marks
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.buttons import draw_key_cap
from hanoi.ui.widgets.goal import guide_when_ready
from hanoi.ui.widgets.rings import GOLDEN, PLAIN, Rings, rings_for

_DRAG_THRESHOLD = 8
_REFUSAL_SECONDS = 5.0
_KEY_CAP, _HAND = 40, 66
_SPEECH_HEIGHT = 42
_WIDEST_COLUMN = 235


class Cue(NamedTuple):
    """What the scene has to say and to point at, when nothing was refused and no hint shows."""

    words: Message | None = None
    move: Move | None = None
    ink: Colour | None = None
    peg: str | None = None  # the only one to glow
    hand: Point | None = None  # the number of the peg that it is at, and how far it is pressed


class Places(NamedTuple):
    speech: Box
    seat: Box  # for the player's animal
    table: Box
    caps: Box


class PlayArea:
    """`on_touch` hears of each peg that the player touches, after the touch took effect."""

    def __init__(
        self,
        ctx: Context,
        turn: Turn,
        *,
        keys: Sequence[str] = LEFT_HAND,
        rings: Rings = PLAIN,
        on_over: Callable[[], None] | None = None,
        on_touch: Callable[[], None] = lambda: None,
    ) -> None:
        self._ctx, self.turn, self._keys = ctx, turn, keys
        self._guide = guide_when_ready(ctx, turn.puzzle)
        self._on_over = on_over or partial(ctx.happened, What.SOLVED)
        self._on_touch = on_touch
        self.intercept: Callable[[str], bool] = lambda _: False  # may take a touch for itself
        self.clicked: Callable[[str], None] | None = None  # where the board only shows
        self._touch: Callable[[str], object] = turn.touch
        self._undo = turn.undo
        self._over, self._shown = turn.over, (0, False)
        self.board = Board(turn.towers, turn.held, turn.puzzle.rules, rings, ctx.life)
        self.board.home = position_of(turn.puzzle.goal)[0]
        self.whose = ""  # for speech, where there are two boards
        self.shows_goal = False  # as ghosts on the board
        self.refusal: Message | None = None
        self._refusal_left = 0.0
        self._pressed_at: Point | None = None
        self._dragging = self._was_held = False
        self._watch, self.stuck = StuckWatch(), False
        self._measured: tuple[Towers, int] | None = None

    @classmethod
    def at_seat(
        cls,
        ctx: Context,
        referee: Referee,
        seat: Seat,
        on_over: Callable[[], None],
        keys: Sequence[str] = LEFT_HAND,
    ) -> "PlayArea":
        """In a match, every move goes through its referee."""
        rings = GOLDEN if referee.policy.golden else rings_for(ctx, seat.player.who)
        play = cls(ctx, seat.turn, keys=keys, rings=rings, on_over=on_over)
        play._touch, play._undo = partial(referee.touch, seat), partial(referee.undo, seat)
        return play

    @property
    def guide(self) -> Guide | None:
        """None for the moment that a search takes."""
        return self._guide.value

    @property
    def minimum(self) -> int | None:
        return minimum_of(self.turn.puzzle) if self.guide else None

    @property
    def progress(self) -> float:
        distance, minimum = self._distance, self.minimum
        return 0.0 if distance is None or minimum is None else progress(distance, minimum)

    @property
    def _distance(self) -> int | None:
        if self.guide and (not self._measured or self._measured[0] is not self.turn.towers):
            self._measured = self.turn.towers, self.guide.distance(self.turn.towers)
        return self._measured[1] if self._measured else None

    def key_of(self, peg: str) -> str:
        """What is printed on the peg's key."""
        return self._ctx.peg_keys(self._keys)[self.turn.puzzle.pegs.index(peg)]

    @property
    def _tr(self) -> Translator:
        """A player knows the pegs by their keys."""
        return self._ctx.tr.with_pegs(self._ctx.peg_keys(self._keys))

    def read_out(self) -> None:
        turn, tr = self.turn, self._tr
        self._say(tr("spoken.towers", towers=towers_in_words(tr, turn.towers)))
        self._say(change_in_words(tr, turn.towers, None, turn.towers, turn.held))
        self._say(f"{goal_in_words(tr, turn.puzzle)} {tr('moves', n=turn.moves)}.")

    def _say(self, sentence: str) -> None:
        self._ctx.say(f"{self.whose}: {sentence}" if self.whose and sentence else sentence)

    def actions(self) -> list[Action]:
        return [*self.peg_actions(), *read_action(self._ctx, self)]

    def peg_actions(self) -> list[Action]:
        digits = self._keys == LEFT_HAND
        return [
            Action(f"peg_{peg}", (key, *[str(number)] * digits), partial(self.touch, peg))
            for number, (peg, key) in enumerate(
                zip(self.turn.puzzle.pegs, self._keys, strict=False), 1
            )
        ]

    def undo_action(self) -> Action:
        turn = self.turn
        return Action("undo", ("u", "backspace"), self.undo, bool(turn.held or turn.moves))

    def touch(self, peg: str) -> None:
        turn = self.turn
        if turn.over or self.intercept(peg):
            return
        bounced = turn.bounced
        try:
            self._touch(peg)
        except IllegalMoveError as error:
            rules, source = turn.puzzle.rules, turn.held or peg
            self.refuse(refusal_message(error.reason, rules, turn.towers, source, peg), peg)
        else:
            if turn.bounced != bounced:  # the disc flies back from over the wrong peg
                self.board.carry(turn.puzzle.pegs.index(peg))
                self._ctx.happened(What.ARRIVED)
            self.changed()
        self._on_touch()

    def refuse(self, why: Message, peg: str) -> None:
        self.refusal, self._refusal_left = why, _REFUSAL_SECONDS
        self.board.show(self.turn.towers, self.turn.held)
        self.board.refuse(peg)
        self._say(self._tr.say(why))

    def undo(self) -> None:
        if self.turn.can_undo:
            self._undo()
            self.changed()
        elif self.turn.moves and not self.turn.undo_is_possible:
            self.refuse(message("play.no_undo"), self.turn.log[-1][1])

    def changed(self) -> None:
        """Call after any change to the turn."""
        turn, board = self.turn, self.board
        self.refusal, self._pressed_at, self._over = None, None, turn.over
        if self._ctx.speech:
            self._say(change_in_words(self._tr, board.towers, board.held, turn.towers, turn.held))
        board.show(turn.towers, turn.held)
        if self.turn.over:
            self._on_over()

    def update(self, seconds: float) -> bool:
        turn, refusal, shown = self.turn, self.refusal, self._shown
        if timed_out := turn.over and not self._over:
            self.changed()
        if turn.free_hints and (distance := self._distance) is not None:
            self.stuck = self._watch.is_stuck(turn, distance, seconds)
        self._refusal_left -= seconds
        if self._refusal_left <= 0:
            self.refusal = None
        self._shown = int(turn.seconds), self.stuck
        moved = self.board.update(seconds)
        return moved or timed_out or (self._shown, self.refusal) != (shown, refusal)

    def advice(self, *, with_rule: bool = False) -> Message | None:
        """The goal before the first move, and a word on a tower in the wrong place."""
        turn = self.turn
        if peg := turn.puzzle.wrong_peg(turn.towers):
            return message("play.wrong_peg", peg=peg, home=turn.puzzle.home)
        return None if turn.log else goal_message(turn.puzzle, with_rule=with_rule)

    def draw(self, canvas: Canvas, places: Places, cue: Cue, *, live: bool = True) -> None:
        """Only a `live` board takes the mouse."""
        speech, _, table, caps = places
        cue, marks = self._hinted(canvas, cue)
        if self.refusal:
            cue = Cue(self.refusal, ink=canvas.theme.bad, hand=cue.hand)
        shape = self.board.draw(canvas, table, marks)
        if cue.hand is not None:
            _draw_hand(canvas, shape, self.turn, cue.hand)
        if cue.words and speech.h:
            draw_speech(canvas, speech, self._tr.say(cue.words), cue.ink)
        elif cue.words:
            canvas.note(self._tr.say(cue.words))
        if canvas.heard is not None:
            canvas.note(self._introduction(), Box(table.x, table.y, 0, 0))  # on no peg
        for index, peg in enumerate(self.turn.puzzle.pegs):
            key, x = self.key_of(peg), shape.peg_x(index)
            cap = around((x, caps.centre[1]), _KEY_CAP * (1.4 if key[2:] else 1), caps.h)
            draw_key_cap(canvas, cap, key, down=peg == self.turn.held)
            if live and self._ctx.settings.one_switch:
                column = Box(x, table.y, 0, table.h).inset(SMALL - shape.column / 2, 0)
                canvas.pegs.append(Hotspot(column, partial(self._take, peg)))
                canvas.note(key, column)
        reach = Box(table.x, speech.y, caps.right - table.x, caps.bottom - speech.y)
        release = partial(self._release, shape, reach)
        spot = Hotspot(reach, partial(self._press, shape), partial(self._drag, shape), release)
        if live:
            canvas.hotspots.insert(0, spot)  # beneath any buttons

    def _take(self, peg: str, _: Point) -> None:
        self.touch(peg)

    def _introduction(self) -> str:
        puzzle, tr = self.turn.puzzle, self._tr
        keys = ", ".join(map(self.key_of, puzzle.pegs))
        read = "".join(map(self._ctx.key_of, read_action(self._ctx)))
        return f"{goal_in_words(tr, puzzle)} {tr('spoken.keys', keys=keys, key=read)}"

    def _hinted(self, canvas: Canvas, cue: Cue) -> tuple[Cue, Marks]:
        turn, guide, ink = self.turn, self.guide, canvas.theme.good
        marks = Marks(turn.landings if turn.held else None, turn.puzzle.home)
        marks = marks._replace(goal=turn.puzzle.goal if self.shows_goal else None)
        if self.stuck and not turn.hint_stage:
            cue = Cue(message("hint.offer"), ink=canvas.theme.accent)
        if turn.hint_stage and not guide:
            return Cue(message("hint.thinking"), ink=ink), marks
        if guide and turn.hint_stage == Hint.IDEA and (idea := next_idea(guide, turn.towers)):
            # A peg that glows says "move there", which is true only if nothing is in the way.
            pegs = () if idea.in_the_way else (idea.move.target,)
            return Cue(idea_message(idea), ink=ink), Marks(lit_discs=idea.discs, lit_pegs=pegs)
        if guide and turn.hint_stage == Hint.MOVE and (best := guide.best_move(turn.towers)):
            words = message("hint.move" if turn.hinted else "hint.lamp", move=best)
            peg = best.target if turn.held == best.source else turn.held or best.source
            right_disc = turn.held in (None, best.source)  # or else it has first to go back
            hand, marks = (turn.puzzle.pegs.index(peg), 0), Marks(lit_pegs=(peg,))
            cue = Cue(words, best if right_disc else None, ink, hand=hand)
        if move := cue.move:
            marks = marks._replace(lit_discs=(move.disc,), lit_pegs=(move.target,), arrow=move)
        if cue.peg:
            marks = marks._replace(home=None, lit_pegs=(cue.peg,))
            cue = cue._replace(hand=(turn.puzzle.pegs.index(cue.peg), 0))
        return cue, marks

    def _peg_under(self, shape: BoardShape, point: Point) -> str:
        return self.turn.puzzle.pegs[round(shape.peg_under(point))]

    def _press(self, shape: BoardShape, point: Point) -> None:
        """On the held disc's own peg, it may begin a drag, so nothing is decided until release."""
        peg, self._dragging = self._peg_under(shape, point), False
        if self.clicked:
            self.clicked(peg)
            return
        # The second half of a double click neither drops what the first lifted, nor lifts again.
        self._was_held = peg == self.turn.held and not self._ctx.double_click
        if peg != self.turn.held and not self._ctx.double_click:
            self.touch(peg)
        self._pressed_at = point if peg == self.turn.held else None

    def _drag(self, shape: BoardShape, point: Point) -> None:
        if self._pressed_at:
            self._dragging |= abs(point[0] - self._pressed_at[0]) > _DRAG_THRESHOLD
            if self._dragging:
                self.board.carry(shape.peg_under(point))

    def _release(self, shape: BoardShape, reach: Box, point: Point) -> None:
        """A dragged disc that cannot land goes back. One that was only clicked stays held."""
        if not (self._pressed_at and (held := self.turn.held)):
            return
        self._pressed_at, peg = None, self._peg_under(shape, point)
        if not reach.contains(point) or (peg == held and self._was_held):
            self.touch(held)
        elif peg == held:
            self.board.show(self.turn.towers, peg)
        else:
            self.touch(peg)
            if self.turn.held:
                self._touch(held)
                self.board.show(self.turn.towers)


def read_action(ctx: Context, *boards: PlayArea) -> list[Action]:
    def read() -> None:
        for play in boards:
            play.read_out()

    return [Action("read_towers", ("t",), read)] * ctx.speech


def _draw_hand(canvas: Canvas, shape: BoardShape, turn: Turn, place: Point) -> None:
    """Its finger is on the top disc, or where the held one would land, clear of the numbers."""
    peg = turn.puzzle.pegs[round(place[0])]
    level = len(turn.towers[peg]) - (turn.held in (None, peg))
    disc = shape.disc_box(1, (place[0], max(0, level)))
    x, y = disc.centre[0] + 0.44 * _HAND, disc.centre[1] + 8 - 12 * place[1]
    canvas.art("hand", Box(x - 0.4 * _HAND, y, _HAND, _HAND))


def split_play_area(box: Box, pegs: int, seat: float = 0) -> Places:
    """With a `seat` of that width at the left of the board."""
    speech, rest = box.cut_top(_SPEECH_HEIGHT)
    caps, both = rest.cut_bottom(_KEY_CAP, PAD)
    width = (both.w - seat) * (1 if pegs < 4 or both.w < 500 else 0.9)
    both = both.centred(min(width, _WIDEST_COLUMN * pegs) + seat, both.h)
    return Places(speech, *both.cut_left(seat), caps)


def draw_speech(canvas: Canvas, box: Box, words: str, ink: Colour | None = None) -> None:
    """On a panel no larger than the words need."""
    width = canvas.width_of(words, Size.LEAD) + 2 * MARGIN
    panel = box.centred(width, 30) if width <= box.w else box
    canvas.panel(panel, canvas.theme.panel, 15)
    inner = panel.inset(SMALL, 0)
    canvas.text(words, inner, Size.LEAD, ink, align="centre", wrap=True, elide=True)
