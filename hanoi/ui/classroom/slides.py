"""The lesson, as data. A slide is one click; its frames follow each other by themselves."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hanoi.rules.towers import Towers, towers_from
from hanoi.solver.recipe import RIGHT, SOURCE, SPARE, TARGET, Draft
from hanoi.solver.recursion import Call, inner_calls, outer_call, towers_at
from hanoi.solver.steps import Step, step_at

DISCS = 5
TRACED = outer_call(3, "A", "C")
# A click of the trace plays on to the next of these steps. The second half repeats the first.
_TRACE_STOPS = (0, 1, 2, 4, 5, 6, 10, 11, 12, 20, 21)


class Frame(NamedTuple):
    towers: Towers
    block: int = 0  # discs 1 to this move as one, and are framed
    call: Call | None = None  # whose roles label the pegs, and whose three steps are listed
    lit: int = 0  # which of the three steps
    tempted: tuple[str, str] | None = None  # a move that the rules refuse
    step: Step | None = None  # of the trace


class Slide(NamedTuple):
    """Its sentence is `lesson.<words>`, or else what the trace's step does."""

    chapter: str
    words: str | None
    frames: tuple[Frame, ...] = ()
    panel: str | None = None
    rows: int = 0  # of the table of costs
    draft: Draft | None = None  # on the bench, in place of frames
    runs: bool = False

    @property
    def half_written(self) -> bool:
        return self.draft is not None and self.draft.recipe is None

    @property
    def asks(self) -> bool:
        return self.words is not None and self.words.startswith("ask_")


def _at(position: str, block: int = 0, tempted: tuple[str, str] | None = None) -> tuple[Frame, ...]:
    return (Frame(towers_from(position), block, tempted=tempted),)


def _three_steps(call: Call) -> tuple[Frame, ...]:
    """Before them, and after each. The discs larger than the call's are still on the first peg."""
    below, block = "A" * (DISCS - call.discs), call.discs - 1
    pairs = (
        (call.source,) * 2,
        (call.source, call.spare),
        (call.target, call.spare),
        (call.target,) * 2,
    )
    return tuple(
        Frame(towers_from(below + largest + rest * block), block, call, lit)
        for lit, (largest, rest) in enumerate(pairs)
    )


def _leap() -> Iterator[Slide]:
    call = outer_call(DISCS, "A", "C")
    frames = _three_steps(call)
    for words, frame in zip(("block", "step_1", "step_2", "step_3"), frames, strict=True):
        yield Slide("leap", words, (frame,), "steps")
    yield Slide("leap", "ask_block", frames[:1], "steps")
    while (call := inner_calls(call)[0]).discs > 1:
        yield Slide(
            "leap", "open_first" if call.discs == DISCS - 1 else "open", _three_steps(call), "steps"
        )
    start = Frame(Towers.start(DISCS), call=call)
    moved = start._replace(towers=start.towers.after(call.source, call.target), lit=1)
    yield Slide("leap", "base", (start, moved), "steps")


def _function() -> Iterator[Slide]:
    baseless = Draft.of(RIGHT._replace(base=None))
    swapped = RIGHT._replace(first=(SOURCE, TARGET, SPARE))
    for words, draft, runs in (
        ("ask_first_call", baseless.emptied(*range(1, 9)), False),
        ("first_call", baseless.emptied(*range(4, 9)), False),
        ("ask_rest", baseless.emptied(*range(4, 9)), False),
        ("ask_done", baseless, False),
        ("no_base", baseless, True),
        ("with_base", Draft.of(RIGHT), True),
        ("ask_swapped", Draft.of(swapped), False),
        ("swapped", Draft.of(swapped), True),
    ):
        yield Slide("write", words, draft=draft, runs=runs)


def _trace() -> Iterator[Slide]:
    for done, stop in pairwise(_TRACE_STOPS):
        steps = (step_at(TRACED, number) for number in range(done + 1, stop + 1))
        frames = tuple(
            Frame(towers_at(TRACED.discs, step.moves_done), call=step.running, step=step)
            for step in steps
        )
        yield Slide("trace", None if done else "trace", frames, "trace")


def _cost() -> Iterator[Slide]:
    frames = _three_steps(outer_call(DISCS, "A", "C"))
    yield Slide("cost", "ask_cost", frames[:1], "steps")
    yield Slide("cost", "recurrence", frames, "recurrence")
    for rows in range(1, DISCS):
        yield Slide("cost", "row" if rows > 1 else "first_row", _at("A" * rows), "table", rows)
    yield Slide("cost", "pattern", _at("A" * DISCS), "table", DISCS)
    yield Slide("cost", "ask_shorter", _at("A" * DISCS))
    yield Slide("cost", "shorter", frames[1:2], "recurrence")
    yield Slide("cost", "ask_legend", _at("A" * 64))
    yield Slide("cost", "legend", _at("A" * 64), "growth")


SLIDES = (
    Slide("rules", "goal", _at("AAAAA") + _at("AAAAC")),
    Slide("rules", "never_larger", _at("AAAAC", tempted=("A", "C"))),
    Slide("rules", "ask_largest", _at("AAAAA")),
    Slide("rules", "largest", _at("ABBBB", block=DISCS - 1)),
    *_leap(),
    *_function(),
    *_trace(),
    *_cost(),
    Slide("remember", "remember", _at("CCCCC"), "remember"),
)
CHAPTERS = list(dict.fromkeys(slide.chapter for slide in SLIDES))
