"""Little one, child or grown-up, chosen by a picture of one."""

from collections.abc import Callable
from functools import partial

from hanoi.match.players import Age, Who
from hanoi.ui.stage.draw.theme import GAP, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context


def next_age(age: Age, choose: Callable[[Age], object], key: str) -> Action:
    ages = [*Age]
    return Action("next_age", (key,), partial(choose, ages[(ages.index(age) + 1) % len(ages)]))


def set_age(ctx: Context, who: Who, age: Age) -> None:
    ctx.people.describe(who, age=age)


def draw_ages(ctx: Context, canvas: Canvas, box: Box, who: Who) -> None:
    """In one low row, for a dialog."""
    theme = canvas.theme
    for age, cell in zip(Age, box.columns(len(Age), GAP), strict=True):
        lit = canvas.choice(f"age {age}", cell, partial(set_age, ctx, who, age))
        chosen = age == ctx.people.age_of(who)
        edge = theme.text if lit else theme.accent if chosen else None
        canvas.panel(cell, theme.highlight if chosen else theme.background, 10, border=edge)
        picture, words = cell.inset(SNUG, TIGHT).cut_left(cell.h, SNUG)
        canvas.art(f"ages/{age}", picture.centred(picture.h, picture.h))
        canvas.text(ctx.tr(f"age.{age}"), words, Size.LEAD, bold=True)
        canvas.note("✓" * chosen, cell)
