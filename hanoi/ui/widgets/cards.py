"""Small arrangements that screens repeat."""

from hanoi.match.result import MOST_STARS
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import (
    GAP,
    GOLD,
    HAIR,
    INK,
    MAIN_BUTTON_HEIGHT,
    MARGIN,
    SMALL,
    TIGHT,
    WIDE,
    Size,
    mix,
    palette,
)
from hanoi.ui.stage.scene import Action, Box, Canvas

_MEDALS = {1: GOLD, 2: (214, 220, 236), 3: (232, 168, 112)}
_OTHER_MEDALS = (170, 190, 250)


def page(area: Box, header_height: float = 44, widest: float = 1000) -> tuple[Box, Box, Box]:
    """A screen's header, body and row of buttons."""
    area = area.centred(min(area.w, widest), area.h)
    header, rest = area.inset(MARGIN, GAP).cut_top(header_height, SMALL)
    footer, body = rest.cut_bottom(MAIN_BUTTON_HEIGHT, GAP)
    return header, body, footer


def draw_card(canvas: Canvas, box: Box) -> None:
    """A panel with an edge, which sets it off from the sky."""
    canvas.panel(box, canvas.theme.panel, border=canvas.theme.raised)


def draw_tile_frame(canvas: Canvas, box: Box, words: str, *, lit: bool, chosen: bool) -> Box:
    """One of several to choose from, with its caption. Returns the room above the caption."""
    theme = canvas.theme
    edge = theme.text if lit else theme.accent if chosen else None
    canvas.panel(box, theme.highlight if chosen else theme.background, 10, border=edge)
    label, picture = box.inset(HAIR, TIGHT).cut_bottom(16)
    canvas.text(
        words, label, Size.NOTE, theme.accent if chosen else None, bold=True, align="centre"
    )
    canvas.note("✓" * chosen, label)
    return picture


def dialog(canvas: Canvas, area: Box, title: str, w: float, h: float) -> tuple[Box, Box]:
    """Draws a titled card in the middle, and returns its body and its row of buttons."""
    card = area.centred(w, h)
    canvas.panel(card, canvas.theme.panel, 20, border=canvas.theme.line)
    heading, rest = card.inset(WIDE + SMALL, WIDE).cut_top(36, SMALL)
    canvas.text(title, heading, Size.HEAD, canvas.theme.accent, bold=True, align="centre")
    footer, body = rest.cut_bottom(38, GAP)
    return body, footer


def draw_title(canvas: Canvas, box: Box, title: str, subtitle: str) -> None:
    """Both may hold a player's name."""
    top, bottom = box.cut_top(46)
    canvas.text(title, top, Size.HUGE, canvas.theme.accent, bold=True, align="centre", elide=True)
    canvas.text(subtitle, bottom, Size.LEAD, align="centre", wrap=True, elide=True)


def draw_stars(canvas: Canvas, box: Box, count: int, newest: float = 1) -> None:
    """In a row, as large as fits. The last one earned is drawn `newest` times its size."""
    theme, side = canvas.theme, min(box.h, box.w / MOST_STARS)
    canvas.note(f"{count} ★", box)
    for index, place in enumerate(box.centred(side * MOST_STARS, side).columns(MOST_STARS)):
        if index >= count or (index == count - 1 and newest < 1):
            hollow = mix(theme.raised, theme.panel, 0.3)
            canvas.art("star-empty", place, main=hollow, dark=mix(theme.line, hollow, 0.4))
        if index < count:
            grown = side * (round(newest, 1) if index == count - 1 else 1)
            canvas.art("star", place.centred(grown, grown))


def draw_lanterns(canvas: Canvas, area: Box) -> None:
    """Hanging in the two top corners of a page."""
    for number, x, height in ((2, area.x - 6, 132), (9, area.right - 86, 144)):
        canvas.tinted("lantern-hanging", Box(x, area.y - 24, height / 1.5, height), palette(number))


def draw_medal(canvas: Canvas, box: Box, place: int) -> None:
    canvas.tinted("medal", box, _MEDALS.get(place, _OTHER_MEDALS))
    number = around((box.centre[0], box.y + box.h * 0.58), box.w * 0.6, box.h * 0.5)
    canvas.text(str(place), number, box.h * 0.38, INK, bold=True, align="centre")


def draw_count(canvas: Canvas, box: Box, art: str, count: str) -> None:
    """A picture, and how many of it there are."""
    picture, number = box.cut_left(box.h, TIGHT)
    canvas.art(art, picture)
    with canvas.hushed():
        canvas.text(count, number, box.h * 0.72, bold=True)
    canvas.note(count + " ★" * (art == "star"), number)


def draw_pencil(canvas: Canvas, box: Box, edit: Action) -> None:
    theme, lit = canvas.theme, canvas.choice(edit.name, box, edit.run)
    canvas.panel(box, theme.raised, box.h / 2, border=theme.accent if lit else None)
    canvas.art("pencil", box.inset(box.h / 5), main=theme.text)
