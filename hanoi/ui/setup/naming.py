"""A name that is typed: whose it is, or a new one for a person."""

from collections.abc import Callable, Sequence
from functools import partial

from hanoi.match.players import Who, name_key
from hanoi.people.changes import Rename
from hanoi.people.who import Name, Person
from hanoi.printable import folded
from hanoi.text.choices import checked_name
from hanoi.ui.stage.input.actions import Prompt, Question
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.changing import submit


def ask_whose(
    ctx: Context, name: str, then: Callable[[Name], None], listed: Sequence[Name] = ()
) -> bool:
    """Asks only if the name is nearly somebody's, or but for its accents that of a `listed` player.

    Returns whether `then` has run already.
    """
    book, typed = ctx.people.book, Name(name)
    known, near = book.find(typed), [person.as_name for person in book.near(name)]
    others = (one for one in listed if one not in near and name_key(one.text) != name_key(name))
    near += [one for one in others if folded(one.text) == folded(name)]
    if known or not near:
        then(known.as_name if known else typed)
        return True
    answers = [
        Action(f"near_{key}", (key,), partial(then, player), label=player.label)
        for key, player in zip(("enter", "b"), near, strict=False)
    ]
    answers.append(Action("somebody_new", ("n",), partial(then, typed)))
    title = ctx.tr("ask.near", name=near[0].label)
    ctx.go(Question(title, ctx.tr("ask.near.note", name=name), answers))
    return False


def offered(ctx: Context, text: str, most: int, *, hidden_too: bool = False) -> list[Person]:
    """The faces to choose from. Typing narrows them to the names that it may be meant for."""
    if not (typed := folded(text.strip())):
        return ctx.people.shown(most, hidden_too=hidden_too)
    book = ctx.people.book
    begun = (p for p in book.people.values() if f" {typed}" in f" {folded(p.name)}")
    return [*dict.fromkeys([*begun, *book.near(text)])][:most]


def ask_rename(ctx: Context, who: Who) -> None:
    def rename(name: str) -> None:
        if name != ctx.name(who):
            submit(ctx, Rename(who, name))

    old = ctx.people.as_stored(who).name
    ctx.go(Prompt(ctx.tr("ranking.new_name"), checked_name, rename, old))
