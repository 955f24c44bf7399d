"""The marks and the feedback, in the two files that the homework's platform takes back."""

import io
import json
import re
import tarfile
import zipfile
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hanoi.formats.grading_sheet import GradingSheet
from hanoi.formats.spreadsheet import Cell, to_csv
from hanoi.homework.feedback import Sheet, feedback, mark_text, remarks
from hanoi.homework.matching import matched
from hanoi.homework.platforms import Owner, Platform, canvas_name, own_name, owner_of
from hanoi.homework.sources import PYTHON
from hanoi.homework.work import Work
from hanoi.people.who import Person
from hanoi.printable import folded
from hanoi.text.message import Message, Problem, message
from hanoi.text.system import csv_style
from hanoi.text.translator import Translator

DEFAULT_TITLE = "Hanoi homework"


class Parcel(NamedTuple):
    marks: bytes
    feedback: bytes  # a zip
    steps: str  # `back.<steps>.marks` and `.feedback` say where they go
    left_out: Sequence[str] = ()  # the names that the platform would not know
    kept: Sequence[str] = ()  # a name for each grade or comment that was there
    unsent: Sequence[str] = ()  # those whose comment has no file to go in

    def how_to_upload(self, tr: Translator) -> list[str]:
        return [tr(f"back.{self.steps}.{file}") for file in ("marks", "feedback")]

    def notes(self, sheets: Sequence[Sheet]) -> list[Message]:
        undecided = [sheet.name for sheet in sheets if sheet.work.is_undecided]
        lists = undecided, self.kept, self.left_out, self.unsent
        return [
            message(f"back.{key}", n=len(names), names=", ".join(dict.fromkeys(names)))
            for key, names in zip(("undecided", "kept", "left_out", "unsent"), lists, strict=True)
            if names
        ]


def platform_of(sheets: Sequence[Sheet]) -> Platform | None:
    platforms = Counter(owner.platform for owner in _owners(sheets) if owner)
    return max(platforms, key=platforms.__getitem__, default=None)


def parcel(
    tr: Translator,
    sheets: Sequence[Sheet],
    title: str,
    worksheet: GradingSheet | None = None,
    *,
    replacing: bool = False,
) -> Parcel:
    """`title` is the assignment's, in Canvas. Raises Problem."""
    if worksheet:
        return _for_moodle(tr, sheets, worksheet, replacing=replacing)
    # Only the worksheet tells a Moodle group's number from a pupil's, so without it none is used.
    if (platform := platform_of(sheets)) == Platform.CANVAS:
        return _for_canvas(tr, sheets, title)
    rows: list[list[Cell]] = [[tr(f"column.{c}") for c in ("name", "mark", "out_of", "comment")]]
    pages: dict[str, bytes] = {}
    for number, sheet in enumerate(sheets, 1):
        mark = tr("work.look") if sheet.work.is_undecided else sheet.work.mark
        rows.append([sheet.name, mark, sheet.work.out_of, _comment(tr, sheet.work)])
        pages[f"{number:02} {_safe(sheet.name)}.html"] = _page(tr, sheet)
    table = to_csv(rows, **csv_style(tr("number.decimal"))._asdict()).encode("utf-8-sig", "replace")
    return Parcel(table, _zipped(pages), "unfilled" if platform else "plain")


def _owners(sheets: Sequence[Sheet]) -> list[Owner | None]:
    """Whose number on the platform each has. One work that several share tells only one's."""
    files = {sheet.work.file: owner_of(sheet.work.file.split("/")) for sheet in sheets}
    numbers, uses = Counter(files.values()), Counter(sheet.work.file for sheet in sheets)
    people = [Person(str(place), sheet.name) for place, sheet in enumerate(sheets)]

    def own(person: Person, file: str) -> Owner | None:
        owner = files[file]
        if not (owner and owner.platform and owner.id and numbers[owner] == 1):
            return None
        (named,) = matched([(owner.name, "")], people)
        is_theirs = named == person or (uses[file] == 1 and not named)
        return owner if is_theirs else None

    return [own(person, sheet.work.file) for person, sheet in zip(people, sheets, strict=True)]


def _for_moodle(
    tr: Translator, sheets: Sequence[Sheet], worksheet: GradingSheet, *, replacing: bool
) -> Parcel:
    found = _participants(sheets, worksheet.participants)
    marks = {
        number: (sheet.work.mark / sheet.work.out_of, _comment(tr, sheet.work))
        for number, sheet in found.items()
        if sheet.work.mark is not None
    }
    filled, pages = worksheet.filled(marks, replacing=replacing), {}
    for number, sheet in found.items():
        identifier, name = worksheet.participants[number][:2]
        owner = owner_of(sheet.work.file.split("/"))
        is_blind = owner and _words(owner.name) == _words(identifier)
        if sheet.work.file and not is_blind:
            own = sheet._replace(name=name)
            path = f"{_safe(name)}_{number}_assignsubmission_file/feedback.html"
            pages[path] = _page(tr, own, marks=number not in filled.kept_grades)
    left_out = [sheet.name for sheet in sheets if sheet not in found.values()]
    kept = [found[n].name for each in filled[1:] for n in found if n in each]
    return Parcel(filled.data, _zipped(pages), "moodle" if pages else "blind", left_out, kept)


def _participants(sheets: Sequence[Sheet], rows: Mapping[str, Sequence[str]]) -> dict[str, Sheet]:
    """A group's number may be some pupil's too, so a number counts only with its name."""
    found, owners = dict[str, Sheet](), _owners(sheets)
    for sheet, owner in zip(sheets, owners, strict=True):
        if owner and owner.id and (row := rows.get(owner.id)):
            folder = _words(owner.name)
            if folder == _words(row[0]) or set() < _words(row[1]) <= folder:
                found[owner.id] = sheet
    names = [_words(row[1]) for row in rows.values()]
    if not found and any(
        o and o.platform == Platform.MOODLE and _words(o.name) in names for o in owners
    ):
        raise Problem("back.other_worksheet")  # each assignment numbers its pupils anew
    others = [sheet for sheet in sheets if sheet not in found.values()]
    people = [Person(number, row[1]) for number, row in rows.items()]
    for sheet, person in zip(
        others, matched([(s.name, "") for s in others], people, whole=True), strict=True
    ):
        members = [number for number, row in rows.items() if sheet.name in row[2:]]
        for number in members or ([person.id] if person else []):
            found.setdefault(number, sheet)
    return found


def _for_canvas(tr: Translator, sheets: Sequence[Sheet], title: str) -> Parcel:
    rows: list[list[Cell]] = [["Student", "ID", "Section", title]]
    files, left_out, unsent = dict[str, bytes](), [], []
    for (name, work), owner in zip(sheets, _owners(sheets), strict=True):
        if not (owner and (known_as := canvas_name(work.file))):
            left_out.append(name)
            continue
        if work.mark is not None:
            rows.append([name, owner.id, None, work.mark])
        if (work.code or work.output.strip()) and not known_as.endswith(".html"):
            files[known_as] = _packed_as(known_as, own_name(work.file), _annotated(tr, work))
        elif work.comment:
            unsent.append(name)
    marks = to_csv(rows).encode(errors="replace")
    return Parcel(marks, _zipped(files), "canvas", left_out, unsent=unsent)


def _annotated(tr: Translator, work: Work) -> str:
    """Their own text, with the feedback as comments after it, so that no line is renumbered."""
    lines = filter(None, [mark_text(tr, work), *remarks(tr, work).values()])
    if work.written_in == PYTHON:
        comments = [f"# {line}" for line in lines]
    else:  # where a backslash can end a comment, or go on with one
        comments = ["// " + line.replace("\\", "⧵") for line in lines]
    return "\n".join([(work.code or work.output).rstrip(), "", *comments, ""])


def _packed_as(known_as: str, name: str, text: str) -> bytes:
    """Canvas gives it the name that was handed in, so it must be that kind of file."""
    if name.lower().endswith(".ipynb"):
        cell = {"cell_type": "code", "source": text, "metadata": {}, "outputs": []}
        notebook = {"metadata": {}, "nbformat": 4, "nbformat_minor": 4}
        text = json.dumps(notebook | {"cells": [cell | {"execution_count": None}]})
    data = text.encode(errors="replace")
    if own_name(known_as) == name:
        return data
    if known_as.lower().endswith(".zip"):
        return _zipped({name: data})
    with tarfile.open(mode="w:gz", fileobj=(packed := io.BytesIO())) as archive:
        (entry := tarfile.TarInfo(name)).size = len(data)
        archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


def _comment(tr: Translator, work: Work) -> str:
    said = remarks(tr, work)
    return said.get("comment") or said.get("advice") or said.get("verdict", "")


def _page(tr: Translator, sheet: Sheet, *, marks: bool = True) -> bytes:
    return feedback(tr, [sheet], marks=marks).encode(errors="replace")


def _safe(name: str) -> str:
    """For a file on any system. Moodle splits a name at its underscores."""
    return " ".join(re.findall(r"(?:[^\W_]|['-])+", name))[:80]


def _words(name: str) -> set[str]:
    return {*re.findall(r"[^\W\d_]+", re.sub("['’]", "", folded(name)))}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()
