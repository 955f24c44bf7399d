"""Buttons for actions. The mouse and the arrows reach them all."""

from collections.abc import Sequence
from typing import Literal

from hanoi.match.players import Age, Who
from hanoi.ui.stage.draw.canvas import Align
from hanoi.ui.stage.draw.theme import (
    BUTTON_HEIGHT,
    CREAM,
    GOLD,
    HAIR,
    INK,
    MARGIN,
    PAD,
    SNUG,
    TIGHT,
    WHITE,
    Colour,
    Size,
    mix,
)
from hanoi.ui.stage.input.focus import Target
from hanoi.ui.stage.scene import Action, Box, Canvas, Context

# The one main action of a screen, an ordinary one, or only words.
Style = Literal["main", "plain", "quiet"]

_LIP = 4
_SLACK = {"left": 0, "centre": 0.5, "right": 1}
_SHADE = (90, 44, 10)
# Where an action's picture is not the icon of its own name.
_PICTURES = {
    "cancel": "icons/back",
    **dict.fromkeys(("continue", "next_level"), "icons/start"),
    **dict.fromkeys(("show_moves", "show_rule"), "hand"),
    "try_again": "icons/restart",
    "accept": "icons/tick",
    "use_rings": "icons/tick",
}


def reads(ctx: Context, who: Who | None) -> bool:
    """A little one is given pictures in place of words."""
    return who is None or ctx.people.age_of(who) != Age.LITTLE


def action_label(ctx: Context, action: Action) -> str:
    return action.label or ctx.tr(f"action.{action.name}")


def draw_raised(canvas: Canvas, box: Box, face: Colour, radius: float, *, lit: bool = False) -> Box:
    """A key or a main button, with a darker lip below it. Returns its face."""
    top = box._replace(h=box.h - _LIP)
    if lit:
        canvas.panel(box.inset(-HAIR), canvas.theme.text, radius + HAIR)
    canvas.panel(box, mix(face, _SHADE, 0.42), radius)
    canvas.panel(top, face, radius)
    return top


def draw_key_cap(canvas: Canvas, box: Box, key: str, *, down: bool = False) -> None:
    face = draw_raised(canvas, box, GOLD if down else CREAM, 8)
    with canvas.hushed():
        canvas.text(key, face, face.h * (0.36 if key[2:] else 0.6), INK, bold=True, align="centre")


def draw_button(
    canvas: Canvas,
    box: Box,
    action: Action,
    label: str,
    key: str = "",
    *,
    style: Style = "plain",
    size: float = Size.BODY,
    focusable: bool = True,
    art: str = "",
) -> None:
    theme, lit = canvas.theme, False
    if action.enabled:
        canvas.on_click(box, action.run)
        lit = box.contains(canvas.pointer)
        if focusable:
            lit = canvas.offer(Target(action.name, box, action.run)) or lit
    ink, chip, key_ink = theme.text, theme.raised if theme.pale else theme.panel, theme.accent
    radius = min(12, box.h * 0.32)
    if style == "main" and action.enabled:
        canvas.main, box = box, draw_raised(canvas, box, GOLD, radius, lit=lit)
        ink, chip, key_ink = INK, INK, GOLD
    elif style != "quiet" or lit:
        on, off = (theme.panel, theme.raised) if theme.pale else (theme.raised, theme.panel)
        face = on if action.enabled else mix(on, off, 0.75)
        canvas.panel(
            box,
            face,
            radius,
            border=theme.accent if lit else theme.line if theme.pale and action.enabled else None,
        )
    if not action.enabled or (style == "quiet" and not lit):
        ink = key_ink = theme.muted
    words = box.inset(TIGHT, 0)
    if art:
        side, words = box.h * 0.66, words.inset(TIGHT, 0)
        if not key:
            wanted = side + SNUG + canvas.width_of(label, size, bold=True)
            words = words.centred(min(wanted, words.w), words.h)
        picture, words = words.cut_left(side, TIGHT)
        canvas.art(art, picture.centred(picture.w, picture.w), main=ink)
    if key:
        key_size = max(size * 0.8, canvas.least_text)
        key_width = _chip_width(canvas, key, size)
        wanted = key_width + SNUG + canvas.width_of(label, size, bold=True)
        key_box, words = words.centred(min(wanted, words.w), box.h).cut_left(key_width, SNUG)
        canvas.panel(key_box.centred(key_width, min(box.h - 6, key_size * 1.65)), chip, 5)
        with canvas.hushed():
            canvas.text(key, key_box, key_size, key_ink, bold=True, align="centre")
    with canvas.hushed():
        canvas.text(label, words, size, ink, bold=True, align="centre", elide=bool(action.label))
    canvas.note(label * action.enabled, words)


def draw_action(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    action: Action,
    *,
    style: Style = "plain",
    size: float = Size.BODY,
    art: str = "",
) -> None:
    key = _shown_key(ctx, action, style)
    draw_button(
        canvas, box, action, action_label(ctx, action), key, style=style, size=size, art=art
    )


def draw_picture(
    ctx: Context, canvas: Canvas, box: Box, action: Action, *, main: bool = False
) -> None:
    """A round button with no words, in the middle of the box."""
    theme, side = canvas.theme, min(box.w, box.h)
    box = box.centred(side, side)
    lit = action.enabled and canvas.choice(action.name, box, action.run)
    face, rim, ink = theme.panel if theme.pale else theme.raised, theme.line, theme.text
    lip = mix(face, INK, 0.3 if theme.pale else 0.7)
    if main and action.enabled:
        canvas.main, face, ink = box, GOLD, INK
        rim, lip = mix(GOLD, WHITE, 0.4), mix(GOLD, _SHADE, 0.42)
        canvas.art("toy/glow", box.inset(-0.35 * side), main=GOLD)
    if lit:
        canvas.dot(box.centre, side / 2 + HAIR, theme.text if main else theme.accent)
    top = mix(face, WHITE, 0.3 if main or lit else 0.08)
    canvas.art("button", box, main=face, top=top, rim=rim, lip=lip)
    picture = box._replace(y=box.y - 0.02 * side).inset(0.2 * side)
    canvas.art(picture_of(action), picture, main=ink)
    if not action.enabled:
        canvas.art("icons/dimmed", box, main=theme.background)
    canvas.note(action_label(ctx, action) * action.enabled, box)


def draw_actions(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    actions: Sequence[Action],
    *,
    align: Align = "centre",
    main: str = "",
    style: Style = "plain",
    icons: bool = False,
    pictures: bool = False,
) -> None:
    """A row of buttons, each as wide as its words, or narrower if the row is too short.

    With `icons`, each shows the picture of its name and no key; with `pictures`, nothing else.
    """
    if pictures:
        _draw_pictures(ctx, canvas, box, actions, align, main)
        return
    if icons:
        actions = [action._replace(keys=()) for action in actions]
    styles: list[Style] = ["main" if action.name == main else style for action in actions]
    sizes = [Size.BIG if own == "main" and box.h > 40 else Size.BODY for own in styles]
    widths = [
        canvas.width_of(action_label(ctx, action), size, bold=True)
        + ((_chip_width(canvas, key, size) + SNUG) if (key := _shown_key(ctx, action, own)) else 0)
        + {"main": 4, "plain": 2 + 1.3 * icons, "quiet": 1.2}[own] * MARGIN
        for action, own, size in zip(actions, styles, sizes, strict=True)
    ]
    room = box.w - SNUG * (len(actions) - 1)
    # Labels that hold a name give way first; after that, all the buttons shrink alike.
    if sum(widths) > room and (named := [n for n, a in enumerate(actions) if a.label]):
        share = (room - sum(w for n, w in enumerate(widths) if n not in named)) / len(named)
        least = {n: max(share, 280 if styles[n] == "main" else 110) for n in named}
        widths = [min(w, least.get(n, w)) for n, w in enumerate(widths)]
    squeeze = min(1.0, room / sum(widths))
    x = box.x + max(0.0, room - sum(widths)) * _SLACK[align]
    for action, own, size, width in zip(actions, styles, sizes, widths, strict=True):
        place = Box(x, box.y, width * squeeze, box.h)
        if own != "main":
            place = place.centred(place.w, min(box.h, BUTTON_HEIGHT))
        fitted = size if squeeze > 0.9 else size * squeeze
        art = picture_of(action) * icons
        draw_action(ctx, canvas, place, action, style=own, size=fitted, art=art)
        x += place.w + SNUG


def _draw_pictures(
    ctx: Context, canvas: Canvas, box: Box, actions: Sequence[Action], align: Align, main: str
) -> None:
    """The main one rises above the row."""
    sides = [box.h * (1.45 if action.name == main else 1.1) for action in actions]
    x = box.x + (box.w - sum(sides) - MARGIN * (len(sides) - 1)) * _SLACK[align]
    for action, side in zip(actions, sides, strict=True):
        place = Box(x, box.bottom - side, side, side)
        draw_picture(ctx, canvas, place, action, main=action.name == main)
        x += side + MARGIN


def draw_back(canvas: Canvas, header: Box, back: Action) -> Box:
    """At the left of a header. Returns the rest of it."""
    place, rest = header.cut_left(38, PAD)
    draw_button(canvas, place.cut_top(38)[0], back, "‹", size=Size.TITLE)
    return rest


def draw_stepper(
    canvas: Canvas,
    box: Box,
    less: Action,
    more: Action,
    label: str,
    size: float,
    signs: str = "−+",
) -> None:
    """With the focus on it, Left and Right work its two buttons."""

    def adjust(step: int) -> None:
        action = more if step > 0 else less
        if action.enabled:
            action.run()

    if (less.enabled or more.enabled) and canvas.offer(Target(more.name, box, None, adjust)):
        canvas.panel(box.inset(-HAIR), canvas.theme.highlight, 12, border=canvas.theme.accent)
    minus, rest = box.cut_left(box.h * 1.1, TIGHT)
    plus, middle = rest.cut_right(box.h * 1.1, TIGHT)
    draw_button(canvas, minus, less, signs[0], size=size, focusable=False)
    canvas.text(label, middle, size, bold=True, align="centre", elide=True)
    draw_button(canvas, plus, more, signs[1], size=size, focusable=False)


def draw_switch(
    ctx: Context, canvas: Canvas, box: Box, action: Action, *, on: bool, label: str = ""
) -> None:
    """With `label`, or else the word for its state, beside it."""
    theme = canvas.theme
    if action.enabled and canvas.choice(action.name, box, action.run):
        canvas.panel(box, theme.highlight, 12, border=theme.accent)
    switch, words = box.inset(SNUG, 0).cut_left(44, SNUG)
    switch = switch.centred(44, 24)
    canvas.panel(switch, (56, 176, 116) if on else theme.line, 12)
    canvas.dot((switch.right - 12 if on else switch.x + 12, switch.centre[1]), 9, CREAM)
    state = ctx.tr("options.on" if on else "options.off")
    canvas.text(
        label or state, words, Size.BODY, None if action.enabled else theme.muted, bold=True
    )
    if label:
        canvas.note(state, words)


def picture_of(action: Action) -> str:
    return _PICTURES.get(action.name, f"icons/{action.name}")


def _shown_key(ctx: Context, action: Action, style: Style) -> str:
    """Only the main action shows it. F1 has the rest."""
    return ctx.key_of(action) if style == "main" else ""


def _chip_width(canvas: Canvas, key: str, size: float) -> float:
    return max(canvas.width_of(key, size * 0.8, bold=True) + SNUG, size * 1.3)
