"""The towers of a person's page: the one to build next, and the shelf of perfect ones."""

from collections.abc import Callable
from functools import partial

from hanoi.match.choice import Choice
from hanoi.people.history import Record
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import RULES, Rules
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.geometry import around, clamp
from hanoi.ui.stage.draw.theme import CREAM, GOLD, HAIR, SMALL, SNUG, TIGHT, WHITE, Size
from hanoi.ui.stage.scene import Box, Canvas
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.rings import Rings
from hanoi.ui.widgets.small_tower import draw_small_tower

_ON_A_SHELF, _SMALLEST = 4, 2
_SHELF_TOP, _SHELF_FRONT = (222, 168, 108), (112, 60, 30)


def draw_next_tower(tr: Translator, canvas: Canvas, box: Box, record: Record, rings: Rings) -> None:
    """The discs that they have mastered, resting on the ghosts of those that come next."""
    discs = record.next_tower
    shape = BoardShape(box, discs, 1, lettering=30)
    shape.disc_height = min(42, (shape.floor - box.y - 44) / discs)
    shape.peg_height = shape.disc_height * discs + 40
    toy.draw_base(canvas, shape, (tr("person.next", n=discs),))
    toy.draw_peg(canvas, shape, 0)
    for disc in range(discs, 0, -1):
        ring = shape.disc_box(disc, (0, discs - disc))
        if disc <= record.tallest:
            toy.draw_ring(canvas, shape, ring, disc, toy.Lie.RESTING, rings)
        else:
            edge = canvas.theme.text if canvas.theme.pale else WHITE
            toy.draw_ring_outline(canvas, shape, ring, rings.colour(disc), edge, ghost=True)
            number = around((ring.centre[0], ring.centre[1] + shape.tilt * ring.w), 26, 26)
            if ring.h >= number.h:
                canvas.dot(number.centre, 13, canvas.theme.panel)
                canvas.text(str(disc), number, Size.LEAD, bold=True, align="centre")


def draw_perfect_towers(
    tr: Translator, canvas: Canvas, box: Box, record: Record, play: Callable[[Choice, int], None]
) -> None:
    draw_card(canvas, box)
    heading, shelves = box.inset(SNUG).cut_top(32, HAIR)
    count = tr.number(len(record.perfect_towers))
    number, rest = heading.inset(SMALL, 0).cut_right(canvas.width_of(count, Size.LEAD, bold=True))
    medal, title = rest.cut_right(28, TIGHT)
    canvas.text(tr("person.perfect"), title, Size.LEAD, bold=True)
    canvas.tinted("medal", medal.centred(28, 28), GOLD)
    canvas.text(count, number, Size.LEAD, canvas.theme.accent, bold=True)
    for rules, shelf in zip(RULES.values(), shelves.rows(len(RULES), TIGHT), strict=True):
        front, rest = shelf.inset(TIGHT, 0).cut_bottom(20)
        top = rest.cut_bottom(12)[0]
        canvas.panel(top._replace(h=top.h + front.h), _SHELF_TOP, 7)
        canvas.panel(front, _SHELF_FRONT, 6)
        canvas.text(tr(f"puzzle.{rules.name}"), front, Size.NOTE, CREAM, bold=True, align="centre")
        places = rest._replace(h=rest.h - TIGHT).columns(_ON_A_SHELF)
        for discs, place in zip(_sizes(rules, record), places, strict=False):
            built = Puzzle.tower(discs, rules) in record.perfect_towers
            start = partial(play, Choice(rules=rules), discs)
            if canvas.choice(f"{rules.name} {discs}", place, start):
                canvas.art("toy/glow", place.inset(-SNUG), main=GOLD)
            ghost = None if built else canvas.theme.raised
            draw_small_tower(canvas, place.inset(HAIR, 0), discs, shade=ghost)
            canvas.note(f"{tr('discs', n=discs)} ✓" * built, place)
            if not built:
                foot = around((place.centre[0], place.bottom - 11), 24, 16)
                canvas.text(str(discs), foot, Size.NOTE, bold=True, align="centre")


def _sizes(rules: Rules, record: Record) -> range:
    """Up to one past the largest that is there."""
    best = max((tower.discs for tower in record.perfect_towers if tower.rules == rules), default=0)
    last = clamp(best + 1, _SMALLEST + _ON_A_SHELF - 1, rules.game_discs)
    return range(last - _ON_A_SHELF + 1, last + 1)
