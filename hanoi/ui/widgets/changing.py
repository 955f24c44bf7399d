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
    try:
        words = wording(change, people.book, ctx.tr) if Needs.QUESTION in change.needs else None
    except KeyError:  # since the screen was drawn, and the next frame shows so
        return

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


def _pins(ctx: Context) -> list[str]:
    """The desk's. Until she chooses one, those that a release left in its classes stand for it."""
    room, chosen = ctx.stores, ctx.settings.pin
    if not (ctx.room or room.people.book.is_class):
        return []
    desk = room.home.on_desk
    rooms = [*desk * (chosen is None), *[room] * (room not in desk)]
    return [*filter(None, [pin.to_hash(chosen), *(one.people.book.pin for one in rooms)])]


def has_pin(ctx: Context) -> bool:
    return bool(_pins(ctx))


def is_locked(ctx: Context) -> bool:
    pins = _pins(ctx)
    return bool(pins) and not any(pin.opens(ctx.pin, stored) for stored in pins)


def with_pin(ctx: Context, then: Callable[[str], object]) -> None:
    """Asks for it, unless there is none or the teacher has given it."""

    def checked(text: str) -> str:
        if not any(pin.opens(text.strip(), stored) for stored in _pins(ctx)):
            raise Problem("pin.wrong")
        return text.strip()

    if is_locked(ctx):
        ctx.go(Prompt(ctx.tr("pin.ask"), checked, then, note=ctx.tr("pin.forgotten"), secret=True))
    else:
        then(ctx.pin)
