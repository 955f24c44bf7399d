"""Buttons for actions. Each shows its key, so the keys are always on the screen."""

from collections.abc import Sequence

from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Align, Canvas, Hotspot
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.keys import PLACE_KEYS
from hanoi.ui.stage.theme import TIGHT, mix

_SIZE = 15
_PADDING = 11
_KEY_GAP = 7
_GAP = 8
_SIGNS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "backspace": "⌫", "-": "−"}
_WORDS = ("enter", "escape", "space", "tab", "delete", "pageup", "pagedown", "home", "end")


def key_label(ctx: Context, key: str) -> str:
    if key in PLACE_KEYS:
        return ctx.keyboard.labels[key]
    if key.startswith("shift+"):
        return f"{ctx.tr('key.shift')}+{key_label(ctx, key.removeprefix('shift+'))}"
    return ctx.tr(f"key.{key}") if key in _WORDS else _SIGNS.get(key, key.title())


def action_label(ctx: Context, action: Action) -> str:
    return action.label or ctx.tr(f"action.{action.name}")


def draw_button(
    canvas: Canvas,
    box: Box,
    action: Action,
    label: str,
    key: str = "",
    *,
    primary: bool = False,
    size: float = _SIZE,
) -> None:
    theme = canvas.theme
    face, ink, key_ink = theme.raised, theme.text, theme.accent
    if not action.enabled:
        face, ink, key_ink = mix(theme.raised, theme.background, 0.7), theme.muted, theme.muted
    elif primary:
        face, ink, key_ink = theme.accent, theme.on_accent, theme.on_accent
    hovered = action.enabled and box.contains(canvas.pointer)
    canvas.panel(box, face, 9, border=theme.text if hovered else None)
    words = box.inset(TIGHT, 0)
    if key:
        key_width = canvas.width_of(key, size, bold=True)
        wanted = key_width + _KEY_GAP + canvas.width_of(label, size)
        key_box, words = words.centred(min(wanted, words.w), box.h).cut_left(key_width, _KEY_GAP)
        canvas.text(key, key_box, size, key_ink, bold=True)
    canvas.text(label, words, size, ink, align="centre", elide=action.label is not None)
    if action.enabled:
        canvas.hotspots.append(Hotspot(box, lambda _: action.run()))


def draw_action(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    action: Action,
    *,
    primary: bool = False,
    size: float = _SIZE,
) -> None:
    key = key_label(ctx, action.keys[0]) if action.keys else ""
    draw_button(canvas, box, action, action_label(ctx, action), key, primary=primary, size=size)


def draw_actions(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    actions: Sequence[Action],
    *,
    align: Align = "centre",
    primary: str = "",
) -> None:
    """A row of buttons, each as wide as its words, or narrower if the row is too short."""
    widths = [
        canvas.width_of(key_label(ctx, action.keys[0]), _SIZE, bold=True)
        + canvas.width_of(action_label(ctx, action), _SIZE)
        + (_KEY_GAP + 2 * _PADDING)
        for action in actions
    ]
    room = box.w - _GAP * (len(actions) - 1)
    # Labels that hold a name give way first; after that, all the buttons shrink alike.
    if sum(widths) > room and (named := [n for n, a in enumerate(actions) if a.label]):
        share = (room - sum(w for n, w in enumerate(widths) if n not in named)) / len(named)
        widths = [min(w, max(share, 120)) if n in named else w for n, w in enumerate(widths)]
    squeeze = min(1.0, room / sum(widths))
    x = box.x + max(0.0, room - sum(widths)) * {"left": 0, "centre": 0.5, "right": 1}[align]
    size = _SIZE if squeeze > 0.9 else _SIZE * squeeze
    for action, width in zip(actions, widths, strict=True):
        place = Box(x, box.y, width * squeeze, box.h)
        draw_action(ctx, canvas, place, action, primary=action.name == primary, size=size)
        x += place.w + _GAP


def draw_stepper(
    canvas: Canvas, box: Box, less: Action, more: Action, label: str, size: float
) -> None:
    minus, rest = box.cut_left(box.h * 1.1, TIGHT)
    plus, middle = rest.cut_right(box.h * 1.1, TIGHT)
    draw_button(canvas, minus, less, "−", size=size)
    canvas.text(label, middle, size, bold=True, align="centre")
    draw_button(canvas, plus, more, "+", size=size)
