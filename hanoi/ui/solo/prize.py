"""A place's set of rings: the gift that hides it, the stars that open it, and choosing it."""

from functools import partial

from hanoi.match.journey import STARS_FOR_RINGS, Place, Progress
from hanoi.people.changes import Describe
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.buttons import reads
from hanoi.ui.widgets.cards import draw_count
from hanoi.ui.widgets.changing import submit
from hanoi.ui.widgets.rings import RINGS

_DISCS = 4


def draw_prize(canvas: Canvas, box: Box, place: Place, *, won: bool) -> None:
    if not won:
        side = min(box.w, box.h)
        canvas.tinted("gift", box.centred(side, side), RINGS[place].colour(2))
        return
    side = min(box.w, 1.15 * box.h)
    shape = BoardShape(box.centred(side, box.h), _DISCS, 1)
    shape.disc_height = (shape.floor - box.y) / (_DISCS + 1.2)
    shape.peg_height = shape.disc_height * (_DISCS + 1)
    toy.draw_peg(canvas, shape, 0)
    for disc in range(_DISCS, 0, -1):
        ring = shape.disc_box(disc, (0, _DISCS - disc))
        toy.draw_ring(canvas, shape, ring, disc, toy.Lie.RESTING, RINGS[place], numbered=False)


def draw_prize_count(canvas: Canvas, box: Box, progress: Progress, place: Place) -> None:
    """The stars so far, of those that open it, or a tick once they have."""
    if progress.has_rings(place):
        canvas.art("tick", box.centred(box.h, box.h))
    else:
        count = f"{progress.stars_in(place)}/{STARS_FOR_RINGS}"
        draw_count(canvas, box.centred(min(box.w, 3.6 * box.h), box.h), "star", count)


def prize_words(ctx: Context, place: Place) -> tuple[str, str]:
    """Its name, and a note."""
    people, tr = ctx.people, ctx.tr
    if (missing := STARS_FOR_RINGS - people.progress(people.chosen).stars_in(place)) > 0:
        return tr("rings.gift"), tr("rings.shut", n=missing)
    worn = people.rings_of(people.chosen) == place
    return tr(f"place.{place}.rings"), tr("rings.worn" if worn else "rings.open")


def rings_action(ctx: Context, place: Place) -> Action:
    """A guest has nowhere to keep the choice, and a little one would not mean to take hers off."""
    people, player, keys = ctx.people, ctx.people.chosen, ("enter", "x")
    person = people.book.get(player)
    if not (person and people.progress(player).has_rings(place)):
        return Action("use_rings", keys, lambda: None, enabled=False)
    worn = people.rings_of(player) == place
    change = Describe(person.id, {"rings": None if worn else place})
    name, harmless = "plain_rings" if worn else "use_rings", reads(ctx, player) or not worn
    return Action(name, keys, partial(submit, ctx, change), harmless)
