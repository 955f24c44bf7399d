"""A pupil's marked homework, as the teacher keeps it, and a class's column of it."""

import io
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from hanoi.formats.mark_sheets import OtherMarks
from hanoi.homework.assignment import Assignment
from hanoi.homework.examine import examine
from hanoi.homework.given import is_a_starter
from hanoi.homework.marking import LONGEST_KEPT, Marked
from hanoi.homework.sources import PYTHON, language_of
from hanoi.homework.verdict import Cause, Grade, Score, Verdict
from hanoi.people.book import Book
from hanoi.people.coding import CodeLanguage
from hanoi.people.copies import Edited, joined, later_than, latest
from hanoi.people.who import Person
from hanoi.rules.towers import MAX_DISCS, position_of
from hanoi.solver.tracks import Recording
from hanoi.text.message import Message, Problem, message
from hanoi.text.translator import Translator, catalogue, languages

MOST_MARKS = 1000
_ABOUT_PEGS = (Cause.FIRST_CALL, Cause.SECOND_CALL, Cause.WRONG_PRINT, Cause.MISSING_CALL)
_Discs = Annotated[int, Meta(ge=1, le=MAX_DISCS)]
_OutOf = Annotated[int, Meta(ge=1, le=MOST_MARKS)]
_Pegs = Annotated[str, Meta(pattern=r"^[ABC]{0,64}\Z")]


class Tried(Struct, frozen=True, omit_defaults=True):
    """How it did with so many discs: the towers before its first wrong move, or else at the end."""

    towers: _Pegs
    passes: bool
    moves: int = 0  # up to there
    made: _Pegs = ""  # the pegs of the wrong move, as far as they are pegs
    due: _Pegs = ""
    labels: tuple[str, ...] = ("A", "B", "C")

    @classmethod
    def of(cls, verdict: Verdict, discs: int) -> "Tried":
        towers = verdict.before or verdict.towers
        is_shown = towers and towers.discs == discs and len(towers.pegs) == 3
        if not (towers and is_shown):
            return cls("ABC"[2 * verdict.kind.passes] * discs, verdict.kind.passes)
        return cls(
            position_of(towers),
            verdict.kind.passes,
            (verdict.first_wrong_move or verdict.moves + 1) - 1,
            "".join(verdict.made or ()),
            "".join(verdict.expected[1:] if verdict.expected else ()),
            tuple(verdict.labels.values()),
        )


class Work(Struct, frozen=True, omit_defaults=True):
    """With no `file`, nothing was handed in and there is only what the teacher gave."""

    file: str = ""
    verdict: Grade = Grade.UNREADABLE
    cause: Cause | None = None
    detail: Mapping[str, str] = {}  # in each language, so that it outlasts a release's wording
    code: str = ""
    source_line: int | None = None
    culprits: tuple[tuple[int, int], ...] = ()
    pegs: tuple[str, ...] = ()
    hint: str = ""
    mended: str = ""  # for the teacher's eyes only
    error: str = ""
    output: str = ""
    discs: _Discs | None = None  # these three are what the output was judged against
    source: str | None = None
    target: str | None = None
    sizes: tuple[Tried, ...] = ()
    checksum: int = 0
    saved_at: float = 0
    score: Score | None = None
    on_trust: Score | None = None  # of an output, which counts only if the teacher accepts it
    out_of: _OutOf = 10
    own_mark: Annotated[float, Meta(ge=0, le=MOST_MARKS)] | None = None  # the teacher's
    comment: str = ""
    language: CodeLanguage | None = None  # earlier work has only its file's name to tell by
    linked: str = ""  # the code after the pupil's other files, if it needs any

    @classmethod
    def of(cls, marked: Marked, out_of: int = 10, *, recursive: bool = False) -> "Work":
        found, verdict = marked.finding, marked.finding.verdict
        lacks_recursion = recursive and found.passes and found.score and not found.recursive
        return cls(
            marked.file,
            verdict.kind,
            verdict.cause,
            {language: Translator(language).say(verdict.detail) for language in languages()},
            marked.code,
            found.source_line,
            found.culprits,
            found.pegs,
            found.hint,
            found.mended,
            found.error,
            found.output[:LONGEST_KEPT],
            *found.asked[:3],
            tuple(Tried.of(each, discs) for discs, each in enumerate(found.sizes, 1)),
            marked.checksum,
            marked.saved_at,
            Score.NOT_RECURSIVE if lacks_recursion else found.score,
            marked.on_trust,
            out_of,
            language=CodeLanguage(marked.language) if marked.language else None,
            linked=marked.linked,
        )

    @property
    def mark(self) -> float | None:
        """None while it is left to the teacher."""
        if self.own_mark is not None:
            return int(self.own_mark) if self.own_mark % 1 == 0 else self.own_mark
        return None if self.score is None else self.score.out_of(self.out_of)

    @property
    def written_in(self) -> CodeLanguage:
        return CodeLanguage(self.language or language_of(self.file) or PYTHON)

    @property
    def is_undecided(self) -> bool:
        return bool(self.file) and self.mark is None

    @property
    def standing(self) -> Score | None:
        """What the mark stands for, unless it is the teacher's own or there is none."""
        score = self.on_trust if self.score is None else self.score
        return score if score is not None and self.mark == score.out_of(self.out_of) else None

    @property
    def label(self) -> Message:
        """In a word or two."""
        if self.standing is None:
            undecided = "work.look" if self.file else "work.missing"
            return message(undecided if self.mark is None else "work.by_hand")
        is_long = self.standing == Score.FLAWED and self.verdict == Grade.SOLVED
        return message("work.long" if is_long else f"work.{self.standing.name.lower()}")

    @property
    def advice(self) -> Message | None:
        if self.score == Score.NOT_RECURSIVE:
            return message("advice.not_recursive")
        return advice_for(self.cause, self.pegs, self.hint)

    def is_the_same(self, other: "Work") -> bool:
        """Work from version 1 has no checksum, and there two PDFs cannot be told apart."""
        if self.checksum and other.checksum:
            return self.checksum == other.checksum
        return bool(self.code or self.output) and (self.code or self.output) == (
            other.code or other.output
        )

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
    edited: Edited = {}  # when each pupil's was last put in, marked or taken out
    target: str | None = None
    recursive: bool = False  # whether it must be
    out_of: _OutOf = 10

    def edit(self, work: Mapping[str, Work | None], now: float) -> "Homework":
        kept = {key: each for key, each in {**self.work, **work}.items() if each}
        dates = {key: later_than(self.edited, key, now) for key in work}
        return replace(self, work=kept, edited={**self.edited, **dates})

    def taking(self, marked: Marked, old: Work | None, *, was_run: bool) -> Work:
        """The same file again must not undo what the teacher decided, nor lose its verdict."""
        new = Work.of(marked, self.out_of, recursive=self.recursive)
        if not (old and old.is_the_same(new)):
            return new
        return replace(new, own_mark=old.own_mark, comment=old.comment) if was_run else old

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
        cells = {
            pupil: (tr("work.look") if w.is_undecided else w.mark, tr.say(w.label), w.comment)
            for pupil, w in self.work.items()
        }
        return OtherMarks(self.title(tr), self.homework.marked_at, self.homework.out_of, cells)

    def count_marked(self, pupils: Sequence[Person]) -> int:
        return sum(self.work[pupil].mark is not None for pupil in pupils if pupil in self.work)

    def given(self, hand_in: Work | Marked) -> list[Person]:
        """Those to whom that very hand-in was given."""
        same = hand_in.file, hand_in.checksum
        return [
            p for p, work in self.work.items() if work.file and (work.file, work.checksum) == same
        ]

    def group_of(self, pupil: Person) -> list[Person]:
        return [other for other in self.given(self.work.get(pupil, Work())) if other != pupil]

    def twins_of(self, pupil: Person) -> list[Person]:
        """Those who handed in the very same program, each for themselves."""
        own = self.work.get(pupil, Work())
        if not own.code or is_a_starter(own.code):
            return []
        return [p for p, w in self.work.items() if w.code == own.code and w.file != own.file]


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


def replaces_unasked(old: Work | None, new: Work, *, is_named: bool) -> bool:
    """Other work does only by a platform's word, if it is later and loses nothing of hers."""
    if not old or old.is_the_same(new):
        return True
    is_later = is_named and new.saved_at > old.saved_at > 0
    return (is_later or not old.file) and old.own_mark is None and not old.comment


def advice_for(cause: Cause | None, pegs: tuple[str, ...], hint: str = "") -> Message | None:
    """With the code's own names for the source, the target and the spare, if they are known."""
    if f"advice.{hint}" in catalogue(languages()[0]):
        return message(f"advice.{hint}")
    if len(pegs) == 3 and cause in _ABOUT_PEGS:
        return message(f"advice.own.{cause}", start=pegs[0], end=pegs[1], other=pegs[2])
    return message(f"advice.{cause}") if cause else None
