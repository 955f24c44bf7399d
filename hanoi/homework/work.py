"""A pupil's marked homework, as the teacher keeps it, and a class's column of it."""

import io
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from hanoi.formats.mark_sheets import OtherMarks
from hanoi.homework.assignment import Assignment
from hanoi.homework.examine import examine
from hanoi.homework.marking import LONGEST_KEPT, Marked
from hanoi.homework.matching import matched
from hanoi.homework.verdict import Cause, Grade, Verdict
from hanoi.match.result import MOST_STARS
from hanoi.people.book import Book
from hanoi.people.copies import Edited, joined, later_than, latest
from hanoi.people.who import Person
from hanoi.rules.towers import MAX_DISCS
from hanoi.solver.tracks import Recording
from hanoi.text.message import Message, Problem, message
from hanoi.text.translator import Translator, languages

_ABOUT_PEGS = (Cause.FIRST_CALL, Cause.SECOND_CALL, Cause.WRONG_PRINT, Cause.MISSING_CALL)
_Discs = Annotated[int, Meta(ge=1, le=MAX_DISCS)]


class Work(Struct, frozen=True):
    """With no `file`, nothing was handed in and there is only the teacher's `ruling`."""

    file: str = ""
    verdict: Grade = Grade.UNREADABLE
    cause: Cause | None = None
    detail: Mapping[str, str] = {}  # in each language, so that it outlasts a release's wording
    code: str = ""
    source_line: int | None = None
    culprits: tuple[tuple[int, int], ...] = ()
    pegs: tuple[str, ...] = ()
    error: str = ""
    output: str = ""
    discs: _Discs | None = None  # these three are what the output was judged against
    source: str | None = None
    target: str | None = None
    ruling: bool | None = None

    @classmethod
    def of(cls, marked: Marked) -> "Work":
        found, verdict = marked.finding, marked.finding.verdict
        return cls(
            marked.file,
            verdict.kind,
            verdict.cause,
            {language: Translator(language).say(verdict.detail) for language in languages()},
            marked.code,
            found.source_line,
            found.culprits,
            found.pegs,
            found.error,
            found.output[:LONGEST_KEPT],
            *found.asked[:3],
        )

    @property
    def is_right(self) -> bool | None:
        """None while it is left to the teacher: `unreadable` is never a mark."""
        if self.ruling is None and self.verdict != Grade.UNREADABLE:
            return self.verdict.passes
        return self.ruling

    @property
    def label(self) -> Message:
        """In a word or two."""
        if self.is_right:
            return message("work.right_but" if self.error and not self.ruling else "work.right")
        if self.cause and not self.verdict.passes:
            return message(f"work.{self.cause}")
        return message("work.look" if self.is_right is None else "work.wrong")

    @property
    def advice(self) -> Message | None:
        return None if self.ruling else advice_for(self.cause, self.pegs)

    def ruled(self, right: bool | None) -> "Work":
        """Agreeing with the checker is no ruling."""
        checked = replace(self, ruling=None)
        return checked if right == checked.is_right else replace(self, ruling=right)

    def said(self, tr: Translator) -> str:
        return self.detail.get(tr.language) or next(iter(self.detail.values()), "")

    def replayed(self) -> tuple[Verdict, Recording] | None:
        """Its moves, to show on a board."""
        if self.verdict == Grade.UNREADABLE:
            return None
        stream = io.BytesIO(self.output.encode(errors="replace"))
        try:
            verdict, moves = examine(
                stream, Assignment(self.discs, self.source, self.target), "utf-8"
            )
        except Problem:
            return None
        return (verdict._replace(cause=self.cause), moves) if verdict.kind == self.verdict else None


class Homework(Struct, frozen=True):
    id: str
    discs: _Discs
    number: int  # among the class's, from 1
    marked_at: float
    work: Mapping[str, Work]  # by the pupil's id
    edited: Edited = {}  # when each pupil's was last put in, ruled on or taken out

    def edit(self, work: Mapping[str, Work | None], now: float) -> "Homework":
        kept = {key: each for key, each in {**self.work, **work}.items() if each}
        dates = {key: later_than(self.edited, key, now) for key in work}
        return replace(self, work=kept, edited={**self.edited, **dates})

    def owners(self, marked: Sequence[Marked], pupils: Sequence[Person]) -> list[Person | None]:
        """None is a question. Only a platform's own word for it replaces a pupil's work unasked."""
        pairs = zip(
            matched([(each.pupil, each.file) for each in marked], pupils), marked, strict=True
        )
        return [None if p and p.id in self.work and not each.pupil else p for p, each in pairs]

    def taking(self, pupil: Person, marked: Marked) -> Work:
        """The same file again must not undo what the teacher decided."""
        new, old = Work.of(marked), self.work.get(pupil.id)
        same = old and (new.code, new.output) == (old.code, old.output)
        return replace(new, ruling=old.ruling) if old and same else new

    def keys_in(self, book: Book) -> dict[Person, str]:
        """Where each one's work is. Their own counts before that of anyone merged into them."""
        merged_first = sorted(self.work, key=book.people.__contains__)
        return {person: key for key in merged_first if (person := book.get(key))}


class Column(NamedTuple):
    """A homework as a markbook has it."""

    homework: Homework
    numbered: bool  # the only one that a class has had needs no number
    work: dict[Person, Work]

    def title(self, tr: Translator) -> str:
        return f"{tr('homework.title')} {self.homework.number if self.numbered else ''}".rstrip()

    def marks(self, tr: Translator) -> OtherMarks:
        """All the stars or none."""
        stars = {True: MOST_STARS, False: 0, None: None}
        cells = {p: (stars[work.is_right], tr.say(work.label)) for p, work in self.work.items()}
        return OtherMarks(self.title(tr), self.homework.marked_at, cells)


def columns_of(homework: Sequence[Homework], book: Book) -> list[Column]:
    """One with no work in it has been removed."""
    numbered = any(each.number > 1 for each in homework if each.work)
    return [
        Column(each, numbered, {pupil: each.work[key] for pupil, key in each.keys_in(book).items()})
        for each in homework
        if each.work
    ]


def joined_homework(ours: Sequence[Homework], theirs: Sequence[Homework]) -> tuple[Homework, ...]:
    """Of two copies of a class. Two that were given one number on two computers get one each."""
    columns = {each.id: each for each in ours}
    for other in theirs:
        own = columns.get(other.id, other)
        work = joined(own.work, other.work, dates := (own.edited, other.edited), "{}")
        columns[other.id] = replace(own, work=work, edited=latest(*dates))
    ordered, number = list[Homework](), 0
    for each in sorted(columns.values(), key=lambda each: (each.marked_at, each.number)):
        number = max(each.number, number + 1) if each.work else number
        ordered.append(replace(each, number=number) if each.work else each)
    return tuple(ordered)


def advice_for(cause: Cause | None, pegs: tuple[str, ...]) -> Message | None:
    """With the code's own names for the source, the target and the spare, if they are known."""
    if len(pegs) == 3 and cause in _ABOUT_PEGS:
        return message(f"advice.own.{cause}", start=pegs[0], end=pegs[1], other=pegs[2])
    return message(f"advice.{cause}") if cause else None
