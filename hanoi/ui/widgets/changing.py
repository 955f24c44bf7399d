"""The way from a scene to the book, through whatever the change needs first."""

from collections.abc import Callable
from functools import partial

from hanoi.formats import pin
from hanoi.people.changes import Change, Needs
from hanoi.people.who import words_of
from hanoi.text.changes import Wording, wording
from hanoi.text.message import Problem
from hanoi.ui.stage.input.actions import Prompt, Question
from hanoi.ui.stage.scene import Action, Context


def submit(
    ctx: Context,
    change: Change,
    *,
    agreed: Callable[[], object] = lambda: None,
    then: Callable[[], object] = lambda: None,
) -> None:
    """`agreed` follows the last question at once, and `then` a success."""
    people = ctx.people
    words = wording(change, people.book, ctx.tr) if Needs.QUESTION in change.needs else None

    def done() -> None:
        if words and words.done:
            ctx.tell(words.done)
        then()

    def go() -> None:
        people.submit(change, done)
        agreed()

    ask = partial(confirm, ctx, words, go) if words else go
    with_pin(ctx, lambda _: ask()) if Needs.PIN in change.needs else ask()


def confirm(ctx: Context, words: Wording, run: Callable[[], object]) -> None:
    title = ctx.tr(f"action.{words.action}")
    body = f"{words.question} {ctx.tr(words.note, name=words.to_type)}"

    def checked(text: str) -> None:
        if words_of(text) != words_of(words.to_type):
            raise Problem("edit.other_name", name=words.to_type)

    if words.to_type:
        ctx.go(Prompt(title, checked, lambda _: run(), note=body))
    else:  # Y, not Enter: the Enter that ends a typed name must not also confirm it
        ctx.go(Question(title, body, [Action(words.action, ("y",), run)]))


def is_locked(ctx: Context) -> bool:
    stored = ctx.people.book.pin
    return stored is not None and not pin.opens(ctx.pin, stored)


def with_pin(ctx: Context, then: Callable[[str], object]) -> None:
    """Asks for the class's PIN, unless it has none or the teacher has given it."""

    def checked(text: str) -> str:
        if (stored := ctx.people.book.pin) and not pin.opens(text.strip(), stored):
            raise Problem("pin.wrong")
        return text.strip()

    if is_locked(ctx):
        note = ctx.tr("pin.forgotten", path=ctx.people.path)
        ctx.go(Prompt(ctx.tr("pin.ask"), checked, then, note=note, secret=True))
    else:
        then(ctx.pin)
