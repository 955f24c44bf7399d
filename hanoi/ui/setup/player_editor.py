"""One player's card, opened: their face, colour, name, discs and place in the order."""

from functools import partial

from hanoi.match.looks import COLOURS, FACES, Look, look_of, with_look
from hanoi.match.players import Entrant
from hanoi.text.choices import checked_name
from hanoi.ui.stage.draw.theme import GAP, HAIR, PAD, SMALL, SNUG, WIDE
from hanoi.ui.stage.input.actions import Prompt
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets import faces
from hanoi.ui.widgets.buttons import draw_actions, draw_stepper, draw_switch
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.lineup import Lineup, removal_question

_ID_WIDTH = 150


class PlayerEditorScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, lineup: Lineup, index: int) -> None:
        super().__init__(ctx)
        self._lineup, self._index = lineup, index

    @property
    def _player(self) -> Entrant:
        return self._lineup.players[self._index]

    def actions(self) -> list[Action]:
        lineup, index, player, go = self._lineup, self._index, self._player, self.ctx.go
        rename = Prompt(
            self.tr("ranking.new_name"), checked_name, partial(lineup.rename, index), player.name
        )
        removal = removal_question(self.ctx, player.label, self._remove)
        return [
            Action("done", ("enter", "escape"), self.back),
            Action("rename", ("r", "f2"), partial(go, rename)),
            Action("remove", ("delete",), partial(go, removal), lineup.can_spare(index)),
            Action("learner", ("l",), partial(lineup.toggle_learner, index)),
            Action("absent", ("a",), partial(lineup.toggle_absent, index), lineup.can_spare(index)),
            Action("own_fewer", ("-", "shift+left"), partial(lineup.resize, index, -1)),
            Action("own_more", ("+", "shift+right"), partial(lineup.resize, index, 1)),
            Action("earlier", ("shift+up",), partial(self._move, -1), index > 0),
            Action(
                "later", ("shift+down",), partial(self._move, 1), index < len(lineup.players) - 1
            ),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, player, table = self.tr, self._player, self.actions_by_name()
        body, footer = dialog(canvas, area, "", 640, 440)
        heading = Box(body.x, body.y - 44, body.w, 50)
        if player.pupil_id:
            aside, heading = heading.cut_right(_ID_WIDTH, GAP)
            words = tr("editor.pupil_id", id=player.pupil_id)
            canvas.text(words, aside, 14, canvas.theme.muted, align="right", elide=True)
        faces.draw_name(self.ctx, canvas, heading, player.label, 28)
        looks, rest = body.cut_top(PAD)[1].cut_top(166, PAD)
        self._draw_looks(canvas, looks)
        steppers, rest = rest.cut_top(34, SNUG)
        switches, note = rest.cut_top(34)
        learner, absent = switches.columns(2, 2 * WIDE)
        draw_switch(
            self.ctx,
            canvas,
            learner,
            table["learner"],
            on=player.learner,
            label=tr("action.learner"),
        )
        draw_switch(
            self.ctx, canvas, absent, table["absent"], on=player.absent, label=tr("editor.absent")
        )
        canvas.text(tr("editor.note"), note, 13, canvas.theme.muted, align="centre", wrap=True)
        discs, order = steppers.columns(2, 2 * WIDE)
        size = tr("editor.own_discs", n=player.discs) if player.discs else tr("editor.same_discs")
        draw_stepper(canvas, discs, table["own_fewer"], table["own_more"], size, 15)
        place = tr("editor.place", n=self._index + 1, total=len(self._lineup.players))
        draw_stepper(canvas, order, table["earlier"], table["later"], place, 15, "←→")
        draw_actions(self.ctx, canvas, footer, self.pick("done", "rename", "remove"), main="done")

    def _draw_looks(self, canvas: Canvas, box: Box) -> None:
        theme, own = canvas.theme, look_of(self._player.label, self.ctx.settings.looks)
        swatches, grid = box.cut_bottom(38, SNUG)
        cells = [cell for row in grid.rows(2, SMALL) for cell in row.columns(len(FACES) // 2, GAP)]
        offered = [own._replace(face=face) for face in FACES]
        offered += [own._replace(colour=colour) for colour in COLOURS]
        cells += swatches.columns(len(COLOURS), GAP)
        for number, (look, cell) in enumerate(zip(offered, cells, strict=True)):
            lit = canvas.choice(f"look {number}", cell, partial(self._wear, look))
            if lit or look == own:
                canvas.panel(cell, theme.raised, 12, border=theme.text if lit else theme.accent)
            if number < len(FACES):
                faces.draw_look(canvas, cell.inset(HAIR, SMALL), look)
            else:
                canvas.dot(cell.centre, 13, faces.COLOURS[look.colour])

    def _wear(self, look: Look) -> None:
        self.ctx.change_settings(looks=with_look(self._player.label, look, self.ctx.settings.looks))

    def _move(self, places: int) -> None:
        self._lineup.move(self._index, places)
        self._index += places

    def _remove(self) -> None:
        self.ctx.back()
        self._lineup.remove(self._index)
