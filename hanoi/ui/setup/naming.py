"""A name that is typed: whose it is, or a new one for a person."""

from collections.abc import Callable, Sequence
from functools import partial

from hanoi.match.players import Entrant, goes_by
from hanoi.people.group import Person
from hanoi.printable import folded
from hanoi.storage.ranking import edits
from hanoi.storage.stores import Stores
from hanoi.text.choices import checked_name
from hanoi.ui.stage.input.actions import Prompt, Question
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.dialogs import confirm_edit


def ask_whose(
    ctx: Context, name: str, then: Callable[[Entrant], None], listed: Sequence[Entrant] = ()
) -> bool:
    """Asks only if the name is nearly somebody's, or but for its accents that of a `listed` player.

    Returns whether `then` has run already.
    """
    group, typed = ctx.people.group, Entrant(name)
    known, near = group.find(typed), [person.entrant for person in group.near(name)]
    others = (player for player in listed if not (player.person or goes_by(player, name)))
    near += [player for player in others if folded(player.name) == folded(name)]
    if known or not near:
        then(known.entrant if known else typed)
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
    group = ctx.people.group
    begun = (p for p in group.people.values() if f" {typed}" in f" {folded(p.name)}")
    return [*dict.fromkeys([*begun, *group.near(text)])][:most]


def ask_rename(ctx: Context, stores: Stores, person: Person) -> None:
    """Taking another person's name is a merge."""

    def confirm(name: str) -> None:
        if other := ctx.people.group.other_called(name, person):
            ask_merge(ctx, stores, person, other)
        elif name != person.label:
            edit = partial(edits.rename_person, person, name)
            turns = len(ctx.people.record(person.entrant).turns)
            question = ctx.tr("edit.ask_rename", old=person.label, new=name, n=turns)
            confirm_edit(ctx, "rename", question, partial(stores.rename, person.label, name, edit))

    ctx.go(Prompt(ctx.tr("ranking.new_name"), checked_name, confirm, person.name))


def ask_merge(ctx: Context, stores: Stores, double: Person, into: Person) -> None:
    turns = len(ctx.people.record(double.entrant).turns)
    question = ctx.tr("ask.merge", old=double.label, new=into.label, n=turns)
    confirm_edit(ctx, "merge", question, partial(stores.merge, double, into))
