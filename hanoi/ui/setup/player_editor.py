"""One player's card, opened: their face, colour, name, age and place in the order."""

from functools import partial

from hanoi.match.players import Entrant, Guest
from hanoi.text.choices import checked_name
from hanoi.ui import destinations as to
from hanoi.ui.setup.ages import draw_ages, next_age, set_age
from hanoi.ui.setup.naming import ask_rename
from hanoi.ui.setup.player_cards import draw_looks
from hanoi.ui.stage.draw.theme import GAP, PAD, Size
from hanoi.ui.stage.input.actions import Prompt
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets import faces
from hanoi.ui.widgets.buttons import draw_actions, draw_stepper
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.lineup import removal_question

_ID_WIDTH = 150


class PlayerEditorScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, asked: to.PlayerEditor) -> None:
        super().__init__(ctx)
        self._lineup, self._index = asked.lineup, asked.place

    @property
    def _player(self) -> Entrant:
        return self._lineup.players[self._index]

    def actions(self) -> list[Action]:
        lineup, index, player, go = self._lineup, self._index, self._player, self.ctx.go
        removal = removal_question(self.ctx, self.ctx.name(player.who), self._remove)
        return [
            Action("done", ("enter", "escape"), self.back),
            Action("rename", ("r", "f2"), self._rename),
            Action("remove", ("delete",), partial(go, removal), lineup.can_spare(index)),
            next_age(
                self.ctx.people.age_of(player.who), partial(set_age, self.ctx, player.who), "l"
            ),
            Action("absent", ("a",), partial(lineup.toggle_absent, index), lineup.can_spare(index)),
            Action("earlier", ("shift+up",), partial(self._move, -1), index > 0),
            Action(
                "later", ("shift+down",), partial(self._move, 1), index < len(lineup.players) - 1
            ),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, player, table = self.tr, self._player, self.actions_by_name()
        body, footer = dialog(canvas, area, "", 640, 420)
        heading = Box(body.x, body.y - 44, body.w, 50)
        known = self.ctx.people.as_stored(player.who)
        if not isinstance(known, Guest) and known.pupil_id:
            aside, heading = heading.cut_right(_ID_WIDTH, GAP)
            words = tr("editor.pupil_id", id=known.pupil_id)
            canvas.text(words, aside, Size.BODY, canvas.theme.muted, align="right", elide=True)
        faces.draw_name(self.ctx, canvas, heading, player.who, Size.TITLE)
        looks, rest = body.cut_top(PAD)[1].cut_top(166, PAD)
        draw_looks(self.ctx, canvas, looks, player.who)
        ages, rest = rest.cut_top(48, PAD)
        draw_ages(self.ctx, canvas, ages, player.who)
        order = rest.cut_top(34)[0].centred(280, 34)
        ticked = [not listed.absent for listed in self._lineup.players]
        place = tr(
            "editor.place", n=sum(ticked[: self._index]) + 1, total=sum(ticked) + player.absent
        )
        draw_stepper(canvas, order, table["earlier"], table["later"], place, Size.BODY, "←→")
        draw_actions(self.ctx, canvas, footer, self.pick("done", "rename", "remove"), main="done")

    def _rename(self) -> None:
        """In a match only its own turns change hands, which mends a name that was mistaken."""
        who, then = self._player.who, partial(self._lineup.rename, self._index)
        if self.ctx.people.book.get(who) and not self._lineup.in_match:
            ask_rename(self.ctx, who)
        else:
            old = self.ctx.people.as_stored(who).name
            self.ctx.go(Prompt(self.tr("ranking.new_name"), checked_name, then, old))

    def _move(self, places: int) -> None:
        self._lineup.move(self._index, places)
        self._index += places

    def _remove(self) -> None:
        self.ctx.back()
        self._lineup.remove(self._index)
