"""The first screen: the toy, a short menu and the household's faces."""

from functools import partial
from pathlib import Path

from hanoi.people.league import leaders
from hanoi.rules.towers import towers_from
from hanoi.rules.variants import CLASSIC
from hanoi.text.choices import today
from hanoi.ui import destinations as to
from hanoi.ui.setup.household import ask_who, draw_household, open_page
from hanoi.ui.setup.opening import ask_for_class, is_class_copy, is_homework, open_file
from hanoi.ui.setup.starting import function_keys
from hanoi.ui.stage.draw.theme import GAP, GOLD, INK, SMALL, SNUG, TIGHT, WIDE, Size, mix, palette
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import action_label, draw_actions, draw_raised, reads
from hanoi.ui.widgets.cards import draw_count
from hanoi.ui.widgets.days import draw_lantern
from hanoi.ui.widgets.faces import draw_face
from hanoi.ui.widgets.rings import Rings, rings_for

_MENU_WIDTH = 250
_LOOK_SECONDS = 2.0
_ICONS = {
    "my_class": "satchel",
    "journey": "flag",
    "daily": "calendar",
    "teacher": "cap",
    "ranking": "crown",
}


class TitleScene(Scene):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._stores, self._saved, self._ranking = ctx.stores, ctx.stores.saved, ctx.stores.ranking
        self._first = self.focus = self._menu()[0].name
        self._toy_shown = False  # the first frame has only the menu, to come sooner
        self._until_look = _LOOK_SECONDS
        self._gone = ctx.people.book.gone
        self._ranking.refresh_soon()

    def actions(self) -> list[Action]:
        go, shortcuts = self.ctx.go, function_keys(self.ctx)
        joined = [self._stores.named] * bool(self.ctx.people.book.tasks)
        joined += map(Path, self.ctx.settings.joined[-1:])
        return [
            Action(
                "new_match" if self._saved.can_continue else "together",
                ("n",),
                partial(go, to.Setup()),
            ),
            Action("journey", ("j",), partial(go, to.Journey())),
            Action("daily", ("d",), partial(go, to.Daily())),
            Action("teacher", ("c",), partial(go, to.Desk())),
            Action("my_class", ("k",), partial(go, to.Door(joined[0])))
            if joined
            else Action("join_class", ("k",), partial(ask_for_class, self.ctx)),
            Action("classic_top", ("t",), partial(go, to.Ranking(CLASSIC.name))),
            Action("my_page", ("p",), self._open_page),
            Action("speech", ("v",), self.ctx.switch_speech),
            *shortcuts,
            Action("quit", ("escape",), self.back),
        ]

    def update(self, seconds: float) -> bool:
        toy_due, self._toy_shown = not self._toy_shown, self._toy_shown or self.shown
        self._until_look -= seconds
        self._stores.offer()  # so that its players can go on in another window
        if self._until_look <= 0:
            self._until_look = _LOOK_SECONDS
            self._ranking.watch()
        return toy_due

    def prepare(self) -> None:
        if self._gone != (gone := self.ctx.people.book.gone):  # whose matches may be over
            self._gone = gone
            self._stores.look()
        if (first := self._menu()[0].name) != self._first:
            self._first = self.focus = first

    def on_focus_gained(self) -> None:
        self._stores.look()

    def on_file(self, path: str) -> None:
        go = self.ctx.go
        uses = [
            to.ListUse("new_class", lambda name, pupils: go(to.Desk(new=(name, pupils)))),
            to.ListUse("play_with", lambda _, pupils: go(to.Setup(pupils))),
        ]
        if is_homework(Path(path)) or is_class_copy(Path(path)):
            go(to.Desk(file=Path(path)))
        else:
            open_file(self.ctx, Path(path), uses)

    def draw(self, canvas: Canvas, area: Box) -> None:
        area = area.centred(min(area.w, 1000), area.h)
        column, scene = area.inset(2 * WIDE + SNUG, GAP).cut_left(_MENU_WIDTH, 2 * WIDE)
        scene = scene._replace(w=scene.w + 2 * WIDE)
        if self._toy_shown:
            table = Box(scene.x, scene.bottom - 336, scene.w - WIDE, 296)
            _draw_toy(canvas, table, rings_for(self.ctx))
            if not self.ctx.settings.one_switch:  # a child reaches for the toy, not for a word
                canvas.on_click(table, self.pick("journey")[0].run)
        links, column = column.cut_bottom(30, SNUG)
        menu = self._menu()
        entries, name = column.cut_bottom(min(column.h - 134, 50 * len(menu) + 14), SNUG)
        self._draw_name(canvas, name.centred(name.w + 60, 124)._replace(x=name.x))
        first, rest = entries.cut_top(entries.h / len(menu) + GAP, SMALL)
        self._draw_first(canvas, first, menu[0])
        for action, row in zip(menu[1:], rest.rows(len(menu) - 1, SMALL), strict=True):
            self._draw_entry(canvas, row, action)
        extras = self.pick("options", "other_language", "quit")
        links = links._replace(x=links.x - SNUG, w=area.w * 0.8)
        draw_actions(self.ctx, canvas, links, extras, align="left", style="quiet")
        if self._toy_shown:
            canvas.tinted("lantern-hanging", Box(scene.x - 72, area.y - 14, 80, 120), palette(2))
            draw_household(self.ctx, canvas, scene.cut_top(124)[0]._replace(y=scene.y + SMALL))

    def back(self) -> None:
        """Esc means Back everywhere else, so one too many must not close the game."""
        self.ctx.confirm("quit", "quit", self.ctx.back)

    def _open_page(self) -> None:
        if self.ctx.people.chosen:
            self.ctx.go(to.PersonPage())
        else:
            ask_who(self.ctx, partial(open_page, self.ctx))

    def _menu(self) -> list[Action]:
        """A little one's journey comes first."""
        names = ["continue"] * self._saved.can_continue
        names += "new_match", "together", "my_class", "journey", "daily", "ranking", "teacher"
        if not reads(self.ctx, self.ctx.people.chosen):
            names.sort(key=lambda name: name != "journey")
        return self.pick(*names)

    def _label(self, action: Action) -> str:
        saved = action.name == "continue"
        return self.tr("title.continue") if saved else action_label(self.ctx, action)

    def _draw_name(self, canvas: Canvas, box: Box) -> None:
        small, large = box.cut_top(32)
        with canvas.hushed():
            canvas.text(self.tr("title.small"), small.inset(TIGHT, 0), Size.TITLE, bold=True)
            canvas.text(
                self.tr("title.large"), large, large.h * 0.82, canvas.theme.accent, bold=True
            )
        canvas.note(self.tr("speech.how"), large)

    def _draw_first(self, canvas: Canvas, box: Box, action: Action) -> None:
        lit = canvas.choice(action.name, box, action.run)
        face = draw_raised(canvas, box, GOLD, 14, lit=lit)
        label, room = self._label(action), face.inset(GAP, 0)
        width = min(room.w, 26 + SMALL + canvas.width_of(label, Size.HEAD, bold=True))
        sign, words = room.centred(width, room.h).cut_left(26, SMALL)
        canvas.text(label, words, Size.HEAD, INK, bold=True)
        if self._toy_shown:
            canvas.art("icons/start", sign.centred(26, 26), main=INK)

    def _draw_entry(self, canvas: Canvas, box: Box, action: Action) -> None:
        theme, lit = canvas.theme, canvas.choice(action.name, box, action.run)
        edge = theme.accent if lit else mix(theme.panel, theme.line, 0.4)
        canvas.panel(box, theme.raised if lit else theme.panel, 12, border=edge)
        icon, rest = box.inset(GAP, 0).cut_left(26, GAP)
        badge, words = rest.cut_right(52 * (action.name in _ICONS))
        canvas.text(self._label(action), words, Size.LEAD, bold=True)
        if self._toy_shown:
            canvas.art(_ICONS.get(action.name, "dice"), icon.centred(24, 24))
            self._draw_badge(canvas, badge, action.name)

    def _draw_badge(self, canvas: Canvas, box: Box, name: str) -> None:
        """The chosen player's stars and lantern, and who leads the league."""
        people, picture = self.ctx.people, box.cut_right(28)[0]
        record = people.record(people.chosen)
        if name == "journey" and (stars := people.progress(people.chosen).all_stars):
            draw_count(canvas, box.centred(box.w, 20), "star", str(stars))
        elif name == "daily" and people.chosen:
            draw_lantern(canvas, picture, GOLD if record.solved(today()) else None)
        elif name == "ranking":
            ahead = leaders(people.league().crowns)
            for index, who in enumerate(ahead if len(ahead) <= 3 else ()):
                draw_face(self.ctx, canvas, picture._replace(x=picture.x - 18 * index), who)


def _draw_toy(canvas: Canvas, table: Box, rings: Rings) -> None:
    board = Board(towers_from("AAABB"), held="A", rings=rings)
    board.carry(1.72)
    shape = board.draw(canvas, table)
    start, end = shape.peg_x(0), shape.disc_box(3, (1.72, 0)).x
    trail = Box(start, shape.tip - 62, end - start - 8, 40)
    toy.draw_arc(canvas, trail, canvas.theme.muted, 3, heads=(False, False), dotted=True)
