"""Find the pattern, for a pupil: the fewest moves that they can find, with nothing given away."""

from functools import partial

from hanoi.match.choice import Choice, Kind
from hanoi.match.match import Terms, Way
from hanoi.match.players import Player
from hanoi.match.referee import Referee
from hanoi.match.ways import new_match
from hanoi.people.marks import mark_of
from hanoi.people.sitting import Sitting, at_seats
from hanoi.rules.puzzle import Puzzle
from hanoi.text.message import Message, message
from hanoi.ui import destinations as to
from hanoi.ui.play.match_actions import ONWARD_KEYS
from hanoi.ui.play.play_area import Cue, PlayArea, split_play_area
from hanoi.ui.play.play_page import draw_corners, play_room
from hanoi.ui.stage.draw.theme import GAP, HAIR, MARGIN, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_button
from hanoi.ui.widgets.faces import draw_face
from hanoi.ui.widgets.small_tower import draw_small_tower


class ExploreScene(Scene):
    navigable = False

    def __init__(self, ctx: Context, asked: to.Explore) -> None:
        super().__init__(ctx)
        self._pupil, self._task = asked
        mark = mark_of(self._task, ctx.people.record(self._pupil).turns)
        self._fewest = {puzzle: turn.moves for puzzle, turn in mark.best.items()}
        self._begin(self._untried or self._task.puzzles[0])

    @property
    def _untried(self) -> Puzzle | None:
        return next((puzzle for puzzle in self._task.puzzles if puzzle not in self._fewest), None)

    @property
    def sitting(self) -> list[Sitting]:
        return at_seats(self._referee.match.playing, self.ctx.people.id_of)

    @property
    def urgent(self) -> bool:
        return self.turn.started

    def actions(self) -> list[Action]:
        puzzle, solved = self.turn.puzzle, self.turn.solved
        sizes = self._task.puzzles
        onward = Action("next_pupil", ONWARD_KEYS, self.ctx.back, solved)
        if untried := self._untried:
            onward = Action("next_tower", ONWARD_KEYS, partial(self._begin, untried), solved)
        return [
            *self.play.actions(),
            self.play.undo_action()._replace(enabled=not solved and self.turn.can_undo),
            Action("try_again" if solved else "restart", ("r",), partial(self._begin, puzzle)),
            onward,
            Action("fewer_discs", ("-",), partial(self._step, -1), puzzle != sizes[0]),
            Action("one_more_disc", ("+",), partial(self._step, 1), puzzle != sizes[-1]),
        ]

    def update(self, seconds: float) -> bool:
        self._referee.tick(seconds)
        return self.play.update(seconds)

    def back(self) -> None:
        if self.turn.moves and not self.turn.solved:
            self.ctx.confirm("leave_tower", "leave", self.ctx.back)
        else:
            self.ctx.back()

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, theme, turn, room = self.tr, canvas.theme, self.turn, play_room(area)
        header = area.inset(MARGIN, GAP).cut_top(88)[0]
        table, header = header.cut_right(340, GAP)
        count, header = header.cut_right(110, GAP)
        face, header = header.cut_left(58, SNUG)
        draw_face(self.ctx, canvas, face.cut_top(58)[0], self._pupil)
        name, rest = header.cut_top(32)
        task, rest = rest.cut_top(20, SMALL)
        canvas.text(self.ctx.name(self._pupil), name, Size.HEAD, bold=True, elide=True)
        canvas.text(tr("puzzle.explore"), task, Size.BODY, theme.muted)
        draw_button(
            canvas,
            rest._replace(w=84, h=26),
            self.pick("back")[0],
            tr("action.leave"),
            size=Size.BODY,
        )
        number, rest = count.cut_top(44)
        canvas.text(tr.number(turn.moves), number, Size.HUGE, bold=True, align="centre")
        canvas.text(
            tr("explore.moves", n=turn.moves),
            rest.cut_top(18)[0],
            Size.BODY,
            theme.muted,
            align="centre",
        )
        self._draw_table(canvas, table)
        places = split_play_area(room, len(turn.puzzle.pegs))
        self.play.draw(canvas, places, Cue(self._remark or self.play.advice(with_rule=True)))
        onward = self.pick("try_again", "next_tower", "next_pupil")
        corners = onward if turn.solved else self.pick("undo", "restart")
        draw_corners(self.ctx, canvas, room, corners, onward[-1].name)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        """Their fewest moves so far, under each tower."""
        theme, sizes = canvas.theme, self._task.puzzles
        for puzzle, card in zip(sizes, box.columns(len(sizes), TIGHT), strict=True):
            chosen = puzzle == self.turn.puzzle
            canvas.on_click(card, partial(self._begin, puzzle))
            edge = theme.accent if chosen or card.contains(canvas.pointer) else theme.raised
            canvas.panel(card, theme.highlight if chosen else theme.panel, 12, border=edge)
            moves, tower = card.inset(TIGHT).cut_bottom(28, HAIR)
            draw_small_tower(canvas, tower, puzzle.discs)
            fewest = self._fewest.get(puzzle)
            ink = theme.text if fewest else theme.muted
            canvas.text(str(fewest or "?"), moves, Size.HEAD, ink, bold=True, align="centre")

    def _begin(self, puzzle: Puzzle) -> None:
        self._remark: Message | None = None
        terms = Terms(Choice(Kind.EXPLORE, puzzle), puzzle.discs, rounds=1, way=Way.ALONE)
        match = new_match([Player(0, self._pupil)], terms)
        self._referee = Referee(match, self.ctx.stores.keeper)
        self.turn = match.seats[0].turn
        self.play = PlayArea.at_seat(self.ctx, self._referee, match.seats[0], self._remark_on)

    def _step(self, step: int) -> None:
        sizes = self._task.puzzles
        self._begin(sizes[sizes.index(self.turn.puzzle) + step])

    def _remark_on(self) -> None:
        puzzle, moves = self.turn.puzzle, self.turn.moves
        before = self._fewest.get(puzzle)
        self._fewest[puzzle] = min(moves, before or moves)
        how = "found" if before is None else "fewer" if moves < before else "not_fewer"
        if moves == 1:
            how = "one"
        self._remark = message(f"explore.{how}", n=moves, best=before)
        self.ctx.happened(What.RIGHT)
