"""The first screen: the toy, and a short menu."""

from functools import partial

from hanoi.match.journey import progress
from hanoi.rules.towers import towers_from
from hanoi.storage.bundled import journey_levels
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatches
from hanoi.ui import destinations as to
from hanoi.ui.setup.starting import function_keys
from hanoi.ui.stage.draw.theme import GAP, GOLD, INK, SMALL, SNUG, TIGHT, WIDE, mix, palette
from hanoi.ui.stage.input.actions import Menu
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import action_label, draw_actions, draw_raised

_MENU_WIDTH = 250
_LOOK_SECONDS = 2.0
# How far across, how tall, and the colour of each lantern.
_LANTERNS = ((0.26, 130, 2), (0.66, 180, 9), (0.88, 112, 11))


class TitleScene(Scene):
    def __init__(self, ctx: Context, saved: SavedMatches, ranking: LiveRanking) -> None:
        super().__init__(ctx)
        self._saved, self._ranking = saved, ranking
        self._first = self.focus = self._menu()[0].name
        self._toy_shown = False  # the first frame has only the menu, to come sooner
        self._until_look = _LOOK_SECONDS
        ranking.refresh_soon()

    def actions(self) -> list[Action]:
        go, shortcuts = self.ctx.go, function_keys(self.ctx, self._saved)
        lessons = [action for action in shortcuts if action.name in ("lesson", "demo")][::-1]
        lessons.insert(1, Action("write_function", ("w",), partial(go, to.WriteFunction())))
        classroom = Menu(self.tr("action.classroom"), lessons)
        return [
            Action(
                "new_match" if self._saved.can_continue else "together",
                ("n",),
                partial(go, to.Setup()),
            ),
            Action("journey", ("j",), partial(go, to.Journey())),
            Action("daily", ("d",), partial(go, to.Daily())),
            Action("classroom", ("c",), partial(go, classroom)),
            *shortcuts,
            Action("quit", ("escape",), self.back),
        ]

    def update(self, seconds: float) -> bool:
        toy_due, self._toy_shown = not self._toy_shown, self._toy_shown or self.shown
        self._until_look -= seconds
        if self._until_look <= 0:
            self._until_look = _LOOK_SECONDS
            self._saved.look_again()  # another window may have closed, and left its match
        return toy_due

    def prepare(self) -> None:
        while self._saved.others and not self._saved.unfinished:
            self._saved.swap_to(self._saved.others[0])
        if (first := self._menu()[0].name) != self._first:
            self._first = self.focus = first

    def on_file(self, path: str) -> None:
        self.ctx.go(to.Setup(class_list=path))

    def draw(self, canvas: Canvas, area: Box) -> None:
        area = area.centred(min(area.w, 1000), area.h)
        column, scene = area.inset(2 * WIDE + SNUG, GAP).cut_left(_MENU_WIDTH, 2 * WIDE)
        if self._toy_shown:
            _draw_toy(canvas, scene._replace(w=scene.w + WIDE), area.y)
        links, column = column.cut_bottom(30, SNUG)
        menu = self._menu()
        entries, name = column.cut_bottom(min(column.h - 134, 46 * len(menu) + 14), SNUG)
        self._draw_name(canvas, name.centred(name.w + 60, 124)._replace(x=name.x))
        first, rest = entries.cut_top(entries.h / len(menu) + GAP, SMALL)
        self._draw_first(canvas, first, menu[0])
        for action, row in zip(menu[1:], rest.rows(len(menu) - 1, SMALL), strict=True):
            self._draw_entry(canvas, row, action)
        extras = self.pick("other_language", "tutorial", "options", "quit")
        links = links._replace(x=links.x - SNUG, w=area.w * 0.7)
        draw_actions(self.ctx, canvas, links, extras, align="left", style="quiet")

    def _menu(self) -> list[Action]:
        names = "continue", "new_match", "together", "journey", "daily", "practice", "classroom"
        return [action for action in self.pick(*names, "ranking") if action.enabled]

    def _draw_name(self, canvas: Canvas, box: Box) -> None:
        small, large = box.cut_top(32)
        canvas.text(self.tr("title.small"), small.inset(TIGHT, 0), 27, bold=True)
        canvas.text(self.tr("title.large"), large, 76, canvas.theme.accent, bold=True)

    def _draw_first(self, canvas: Canvas, box: Box, action: Action) -> None:
        lit = canvas.choice(action.name, box, action.run)
        face = draw_raised(canvas, box, GOLD, 14, lit=lit)
        label = (
            self.tr("title.continue")
            if action.name == "continue"
            else action_label(self.ctx, action)
        )
        canvas.text(label, face.inset(GAP, 0), 22, INK, bold=True, align="centre")

    def _draw_entry(self, canvas: Canvas, box: Box, action: Action) -> None:
        theme, lit = canvas.theme, canvas.choice(action.name, box, action.run)
        edge = theme.accent if lit else mix(theme.panel, theme.line, 0.4)
        canvas.panel(box, theme.raised if lit else theme.panel, 12, border=edge)
        words = box.inset(WIDE, 0)
        if action.name == "journey" and (stars := self._journey_stars()):
            count, words = words.cut_right(24, TIGHT)
            star, words = words.cut_right(20)
            canvas.art("star", star.centred(20, 20))
            canvas.text(str(stars), count, 15, theme.muted, bold=True)
        canvas.text(action_label(self.ctx, action), words, 17, bold=True)

    def _journey_stars(self) -> int:
        scores, name = self._ranking.scores, self.ctx.settings.solo_name
        if not (scores and name):
            return 0

        return sum(progress(journey_levels(), name, scores.ranking.journey_turns).stars)


def _draw_toy(canvas: Canvas, box: Box, ceiling: float) -> None:
    for across, height, colour in _LANTERNS:
        place = Box(box.x + box.w * across - height / 3, ceiling - 14, height / 1.5, height)
        canvas.tinted("lantern-hanging", place, palette(colour))
    table = Box(box.x, box.bottom - 336, box.w, 296)
    board = Board(towers_from("AAABB"), held="A")
    board.labels = ()
    board.carry(1.72)
    shape = board.draw(canvas, table)
    start, end = shape.peg_x(0), shape.disc_box(3, (1.72, 0)).x
    trail = Box(start, shape.tip - 62, end - start - 8, 40)
    toy.draw_arc(canvas, trail, canvas.theme.muted, 3, heads=(False, False), dotted=True)
