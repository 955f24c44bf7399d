"""The row of faces on the first screen. Each opens its person's page."""

from collections.abc import Callable
from functools import partial

from hanoi.match.players import Who
from hanoi.text.choices import today
from hanoi.ui import destinations as to
from hanoi.ui.stage.draw.theme import GAP, GOLD, HAIR, SNUG, TIGHT, Colour, Size, mix
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.buttons import reads
from hanoi.ui.widgets.days import draw_lantern
from hanoi.ui.widgets.faces import colour_of, draw_face

_NARROWEST, _WIDEST = 62, 80


def draw_household(ctx: Context, canvas: Canvas, box: Box) -> None:
    """Those who do not fit are behind the last circle, which also adds someone."""
    people = ctx.people
    shown = people.shown(int(box.w / _NARROWEST) - 1)
    more = sum(not person.hidden for person in people.book.people.values()) - len(shown)
    row = box.cut_right(min(box.w, _WIDEST * (len(shown) + 1)))[0]
    *places, last = row.columns(len(shown) + 1)
    for person, place in zip(shown, places, strict=True):
        _draw_person(ctx, canvas, place, person.id)
    page = partial(open_page, ctx)
    everyone_shows = len(shown) == len(people.book.people)
    add = to.Newcomer(partial(welcome, ctx, page)) if everyone_shows else to.Who(page)
    lit = canvas.choice("add_person", last, partial(ctx.go, add))
    circle, name = _draw_circle(canvas, last, canvas.theme.line, lit=lit, chosen=False)
    if more:
        canvas.text(f"+{more}", circle, Size.BIG, bold=True, align="centre")
    else:
        canvas.art("icons/somebody_new", circle.inset(GAP))
    canvas.note(ctx.tr("title.add_me"), last)
    if not shown:
        canvas.text(
            ctx.tr("title.add_me"), name.cut_top(18)[0], Size.NOTE, bold=True, align="centre"
        )


def ask_who(ctx: Context, then: Callable[[], object] = lambda: None) -> None:
    """`then` follows once they are chosen."""
    ctx.go(to.Who(then) if ctx.people.book.people else to.Newcomer(partial(welcome, ctx, then)))


def welcome(ctx: Context, then: Callable[[], object], who: Who) -> None:
    """Somebody new is taught first, but a little one by the hand in her first level."""
    ctx.people.choose(who)
    ctx.go(to.Tutorial(then)) if _is_new(ctx, who) and reads(ctx, who) else then()


def open_page(ctx: Context) -> None:
    """The chosen player's. It lies beneath the journey until they have played, and can read."""
    ctx.go(to.PersonPage())
    if _is_new(ctx, ctx.people.chosen) or not reads(ctx, ctx.people.chosen):
        ctx.go(to.Journey())


def _is_new(ctx: Context, who: Who | None) -> bool:
    return not ctx.people.record(who).turns


def _draw_person(ctx: Context, canvas: Canvas, box: Box, player: Who) -> None:
    theme, colour, chosen = canvas.theme, colour_of(ctx, player), ctx.people.chosen
    lit = canvas.choice(
        f"person {player}", box, partial(welcome, ctx, partial(open_page, ctx), player)
    )
    circle, rest = _draw_circle(canvas, box, colour, lit=lit, chosen=chosen == player)
    draw_face(ctx, canvas, circle.inset(SNUG), player)
    name, rest = rest.cut_top(18, HAIR)
    ink = theme.text if theme.pale else theme.readable(colour)
    canvas.text(
        ctx.name(player), name.inset(HAIR, 0), Size.BODY, ink, bold=True, align="centre", elide=True
    )
    if streak := ctx.people.record(player).streak(today()):
        days = ctx.tr.number(len(streak))
        pill = rest.cut_top(24)[0].centred(canvas.width_of(days, Size.BODY, bold=True) + 32, 24)
        canvas.panel(pill, theme.background, 12)
        lantern, count = pill.inset(TIGHT, 0).cut_left(22)
        draw_lantern(canvas, lantern, GOLD if today() in streak else None)
        canvas.text(days, count, Size.BODY, bold=True)


def _draw_circle(
    canvas: Canvas, box: Box, colour: Colour, *, lit: bool, chosen: bool
) -> tuple[Box, Box]:
    """Returns the circle, and the room below it."""
    theme, side = canvas.theme, min(box.w - TIGHT, 68)
    top, rest = box.cut_top(side, HAIR)
    edge = theme.text if lit else GOLD if chosen else mix(theme.panel, colour, 0.7)
    ground, width = mix(theme.panel, colour, 0.2), 6 if lit or chosen else 2.5
    canvas.art("ring", circle := top.centred(side, side), main=edge, ground=ground, edge=width)
    return circle, rest
