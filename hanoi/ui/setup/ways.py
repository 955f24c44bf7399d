"""The ways to play, as pictures, and the picture that teaches a new one."""

from functools import partial

from hanoi.match.looks import Look
from hanoi.match.match import Way
from hanoi.match.ways import PLAIN
from hanoi.ui import destinations as to
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import CREAM, GAP, GOLD, INK, SNUG, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog, draw_stars, draw_tile_frame
from hanoi.ui.widgets.counters import draw_sandglass
from hanoi.ui.widgets.faces import draw_look
from hanoi.ui.widgets.small_tower import draw_small_tower

_FOX, _FROG, _OWL = Look("fox", "orange"), Look("frog", "green"), Look("owl", "blue")


def plain_way(ctx: Context) -> Way:
    """A party stays chosen until one of these is picked or played."""
    return ctx.settings.way if ctx.settings.way in PLAIN else PLAIN[0]


def next_way(ctx: Context) -> Action:
    following = PLAIN[(PLAIN.index(plain_way(ctx)) + 1) % len(PLAIN)]
    return Action("next_way", ("ctrl+w",), partial(ctx.change_settings, way=following))


def draw_ways(ctx: Context, canvas: Canvas, box: Box) -> None:
    cells = (cell for row in box.rows(2, SNUG) for cell in row.columns(2, SNUG))
    for way, cell in zip(PLAIN, cells, strict=False):
        lit = canvas.choice(way, cell, partial(ctx.change_settings, way=way))
        chosen = way == plain_way(ctx)
        picture = draw_tile_frame(canvas, cell, ctx.tr(f"way.{way}"), lit=lit, chosen=chosen)
        draw_picture(canvas, picture, way)


def draw_picture(canvas: Canvas, box: Box, name: str) -> None:
    unit = min(box.w / 80, box.h / 42)
    x, y = box.centre

    def at(across: float, down: float, side: float) -> Box:
        return around((x + across * unit, y + down * unit), side * unit, side * unit)

    def face(look: Look, across: float, down: float, side: float = 22) -> None:
        draw_look(canvas, at(across, down, side), look)

    def call(number: int, across: float, colour: tuple[int, int, int]) -> None:
        canvas.dot((place := at(across, -11, 19)).centre, place.w / 2, colour)
        with canvas.hushed():
            canvas.text(str(number), place, 13 * unit, INK, bold=True, align="centre")

    match name:
        case "turns":
            draw_small_tower(canvas, at(0, 3, 32), 3)
            face(_FOX, -27, 8)
            face(_FROG, 27, 8)
            arch = Box(x - 25 * unit, y - 19 * unit, 50 * unit, 12 * unit)
            toy.draw_arc(canvas, arch, canvas.theme.muted, 1.5 * unit, heads=(False, True))
        case "party":
            flags, rest = box.cut_top(box.w * 0.11)
            canvas.art("bunting", flags)
            draw_picture(canvas, rest, "own")
        case "more":
            for across, down, art in ((-27, 3, "dice"), (27, 3, "calendar"), (0, -2, "")):
                canvas.panel(
                    at(across, down, 25).inset(0, -5 * unit), canvas.theme.raised, 4 * unit
                )
                if art:
                    canvas.art(art, at(across, down, 19))
            draw_sandglass(canvas, at(0, -2, 27), 0.6)
        case "own":
            for look, discs, across in ((_OWL, 1, -30), (_FROG, 3, -4), (_FOX, 4, 26)):
                side = 18 + 3 * discs
                draw_small_tower(canvas, at(across, 21 - side / 2, side), discs)
                face(look, across, 12 - side * (0.05 + 0.19 * discs), 18)
        case "finale":
            draw_small_tower(canvas, at(0, 6, 30), 4, shade=GOLD)
            canvas.art("crown", at(0, -13, 16))
        case "side_by_side":
            canvas.panel(around((x, y), 2 * unit, 40 * unit), canvas.theme.line, unit)
            for look, side in ((_FOX, -1), (_FROG, 1)):
                draw_small_tower(canvas, at(13 * side, 6, 26), 3)
                face(look, 29 * side, -8)
        case "bid" | "bid.2":
            draw_sandglass(canvas, at(0, 0, 36), 0.6)
            for look, side, number in ((_FOX, -1, 7), (_FROG, 1, 5)):
                face(look, 27 * side, 10)
                call(number, 27 * side, GOLD if side > 0 else CREAM)
        case "relay" | "relay.1":
            face(_OWL, 0, -11, 20)
            draw_small_tower(canvas, at(0, 6, 30), 3)
            face(_FOX, -25, 8)
            face(_FROG, 25, 8)
        case "bid.1":
            draw_small_tower(canvas, at(0, 0, 40), 4)
            for look, side in ((_FOX, -1), (_FROG, 1)):
                face(look, 29 * side, 10)
                canvas.text("?", at(29 * side, -11, 20), 15 * unit, bold=True, align="centre")
        case "bid.3":
            face(_FROG, -16, 8, 26)
            canvas.art("crown", at(-16, -12, 18))
            draw_small_tower(canvas, at(18, 8, 26), 3)
            call(5, 18, GOLD)
        case "relay.2":
            for look, side in ((_FOX, -1), (_FROG, 1)):
                face(look, 24 * side, -4, 28)
                for move in (-1, 0, 1):
                    dot = at(24 * side + 9 * move, 17, 6)
                    canvas.dot(dot.centre, dot.w / 2, GOLD if side < 0 else canvas.theme.line)
            canvas.text("→", at(0, -3, 20), 14 * unit, bold=True, align="centre")
        case _:
            draw_stars(canvas, at(0, -11, 22).inset(-22 * unit, 0), 3)
            for look, across in ((_FOX, -24), (_OWL, 0), (_FROG, 24)):
                face(look, across, 12)


class HowToScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, asked: to.HowTo) -> None:
        super().__init__(ctx)
        self._way, self._then = asked.way, asked.then

    def actions(self) -> list[Action]:
        return [Action("start", ("enter", "x"), self._go_on)]

    def draw(self, canvas: Canvas, area: Box) -> None:
        body, footer = dialog(canvas, area, self.tr(f"way.{self._way}"), 760, 370)
        for step, column in enumerate(body.columns(3, GAP), 1):
            canvas.panel(column, canvas.theme.background)
            words, picture = column.inset(GAP).cut_bottom(76, SNUG)
            draw_picture(canvas, picture, f"{self._way}.{step}")
            canvas.text(
                self.tr(f"how.{self._way}.{step}"), words, Size.LEAD, align="centre", wrap=True
            )
        draw_actions(self.ctx, canvas, footer, self.pick("start", "back"), main="start")

    def _go_on(self) -> None:
        self.ctx.change_settings(**{f"{self._way}_seen": True})
        self.ctx.back()
        self._then()
