"""The desk's one bar of buttons, and the card that stands in for a class that cannot be shown."""

from collections.abc import Mapping, Sequence

from hanoi.ui.stage.draw.theme import GAP, HAIR, PAD, SMALL, SNUG, TIGHT, WIDE, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.buttons import action_label, draw_actions, draw_button
from hanoi.ui.widgets.cards import draw_card

_BUTTONS = {
    "view_now": ("set_task", "project", "teach"),
    "view_marks": ("mark_homework", "save_marks", "project"),
    None: ("project", "teach"),
}
_WIDEST_NAME, _VIEWS = 150, 138


def draw_header(
    ctx: Context, canvas: Canvas, box: Box, table: Mapping[str, Action], view: str | None
) -> None:
    back, box = box.cut_left(box.h, TIGHT)
    draw_button(canvas, back, table["back"], "‹", size=Size.HEAD)
    if room := ctx.room:
        words = f"{room.name} ▾"
        name, box = box.cut_left(
            min(_WIDEST_NAME, canvas.width_of(words, Size.LEAD, bold=True) + 2 * GAP), TIGHT
        )
        draw_button(canvas, name, table["other_class"]._replace(label=words), words, size=Size.LEAD)
    else:
        title, box = box.cut_left(240)
        canvas.text(ctx.tr("desk.title"), title.inset(TIGHT, 0), Size.HEAD, bold=True)
    if "class" in table:
        tools, box = box.cut_left(box.h, SNUG)
        draw_button(canvas, tools, table["class"], "")
        canvas.art("icons/class", tools.inset(SMALL), main=canvas.theme.text)
        canvas.note(action_label(ctx, table["class"]), tools)
    if view:
        views, box = box.cut_left(_VIEWS, SNUG)
        _draw_views(ctx, canvas, views, [table["view_now"], table["view_marks"]], view)
    buttons = [table[name] for name in _BUTTONS[view] if view or table[name].enabled]
    main = buttons[0].name if view else ""
    draw_actions(ctx, canvas, box, buttons, align="right", main=main, icons=True)


def _draw_views(ctx: Context, canvas: Canvas, box: Box, views: Sequence[Action], view: str) -> None:
    theme = canvas.theme
    canvas.panel(box, theme.raised, 11)
    for action, place in zip(views, box.columns(len(views)), strict=True):
        chosen, lit = action.name == view, canvas.choice(action.name, place, action.run)
        if chosen or lit:
            ground = theme.text if chosen else theme.raised
            canvas.panel(place, ground, 11, border=theme.accent if lit else None)
        words, ink = action_label(ctx, action), theme.background if chosen else theme.text
        canvas.text(words, place.inset(HAIR, 0), Size.BODY, ink, bold=True, align="centre")
        canvas.note("✓" * chosen, place)


def draw_notice(ctx: Context, canvas: Canvas, box: Box, state: str, ways: Sequence[Action]) -> None:
    """What stands in the way, and the way on."""
    draw_card(canvas, box)
    picture, rest = box.centred(min(box.w - 2 * PAD, 560), 290).cut_top(96, SMALL)
    title, rest = rest.cut_top(40, SMALL)
    buttons, note = rest.cut_bottom(46, WIDE)
    if ways and ways[0].name == "unlock":
        canvas.art("lock", picture.centred(84, 84), main=canvas.theme.muted)
    else:
        canvas.art("cap", picture.centred(96, 96))
    canvas.text(ctx.tr(f"desk.{state}"), title, Size.TITLE, bold=True, align="centre")
    words = ctx.tr(f"desk.{state}.note")
    canvas.text(words, note, Size.LEAD, canvas.theme.muted, align="centre", wrap=True)
    if ways:
        draw_actions(ctx, canvas, buttons, ways, main="" if state == "away" else ways[0].name)
