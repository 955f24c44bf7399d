"""A class list as teachers have it: one name a line, or a spreadsheet saved as text."""

import csv
import io
import re
from collections import Counter
from typing import NamedTuple

from hanoi.formats.decoding import folded
from hanoi.match.players import MAX_PLAYERS, clean_name, shown_name
from hanoi.text.message import Problem
from hanoi.text.names import checked_name

MAX_BYTES = 1 << 20

_PUPIL = r"(student|pupil|player|learner|child|alumn[oa]|estudiante|jugador|participante?)e?s?"
_OWNER = rf"( (del |de la |de |of |of the )?{_PUPIL}( as?)?)?"
_SURNAME = r"(last ?name|surname|family ?name|apellidos?)"
_HEADINGS = {
    kind: re.compile(rf"({_PUPIL}( s)? )?({words})( s)?{_OWNER}")
    for kind, words in {
        "first": r"(first|given|fore|christian) ?names?|first|nombre de pila",
        "last": rf"((primer|segundo|1 ?e?r?|1 ?o|2 ?d?o?) )?{_SURNAME}( [12]| [pm]aterno)?|last",
        "name": r"names?|nombres?",
        "full": (
            rf"full ?name|nombre completo|{_PUPIL}( as?)?|alumnado"
            rf"|(first name|name|nombres?)( y| and)? {_SURNAME}"
            rf"|{_SURNAME}( y| and)? (first name|name|nombres?)"
        ),
    }.items()
}
_TITLE = re.compile(
    r"^#|:$|^(class(?! ?\w*,)|list|roster|register|group|grade|year|form|teacher|school|total|date"
    r"|generated|exported|printed|report|source|notes?|clase|lista|listado|grupo|curso|colegio"
    r"|profesora?|tutora?|fecha|informe|notas?)\b|\b(class list|roster|students|pupils|alumnos)$"
)
_NUMBERING = re.compile(r"^(\d{1,3}\s*[.)\-–:º]+\s*|\d{1,3}\s+|[-*•·]\s+)(?=[^\W\d])")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class ClassList(NamedTuple):
    names: list[str]
    skipped: list[str]  # titles and totals, so that the caller can say what was left out


class AmbiguousColumn(Problem):
    """`choices` holds each candidate's number, from 1, with its heading or first cell."""

    def __init__(self, path: object, choices: list[tuple[int, str]]) -> None:
        columns = ", ".join(f"{number} ({label})" for number, label in choices[:8])
        super().__init__("roster.ambiguous", path=path, columns=columns)
        self.choices = choices


def parse(text: str, path: object, name_column: str | None = None) -> ClassList:
    """`name_column` is a heading or a number, or several joined by "+"."""
    if "\0" in text or text.startswith(("PK\3\4", "%PDF", "{\\rtf")):
        raise Problem("roster.not_text", path=path)
    rows = _rows(text, path)
    header = _find_header(rows, name_column)
    skipped = [row for row in rows if header and row.line < header.line]
    body = [row for row in rows if not header or row.line > header.line]
    body = [row for row in body if not header or row.cells != header.cells]
    titles = _titles(body, has_header=header is not None)
    body = [row for row in body if row.line not in titles]
    skipped += [row for row in rows if row.line in titles]
    if not body:
        raise Problem("roster.empty", path=path)
    if not header and _has_unknown_header(body):
        skipped.append(body.pop(0))
    if name_column:
        columns = _chosen_columns(name_column, header, body, path)
    else:
        columns = _headed_columns(header, path) if header else _guessed_column(body, path)
    names = []
    for row in body:
        name = _NUMBERING.sub("", " ".join(filter(None, map(row.cell, columns))))
        if not name:
            skipped.append(row)
            continue
        try:
            names.append(checked_name(name))
        except Problem as problem:
            raise Problem("at_line", path=path, line=str(row.line), why=problem.message) from None
    if not names:
        raise Problem("roster.empty", path=path)
    if len(names) > MAX_PLAYERS:
        raise Problem("roster.too_many", path=path, n=len(names), limit=MAX_PLAYERS)
    return ClassList(names, [shown_name(" ".join(row.filled)) for row in skipped])


def _rows(text: str, path: object) -> list[Row]:
    if stated := _SEPARATOR_LINE.match(text):
        text, separator = "\n" + text[stated.end() :], stated[1]
    else:
        separator = _separator(text)
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        rows, line = [], 1
        for cells in reader:
            rows.append(Row(line, [clean_name(cell) for cell in cells]))
            line = reader.line_num + 1
    except (csv.Error, TypeError, ValueError):
        raise Problem("roster.not_text", path=path) from None
    return [row for row in rows if any(char.isalnum() for cell in row.cells for char in cell)]


def _separator(text: str) -> str:
    lines = [line for line in re.sub(r'"[^"]*"', "q", text).split("\n") if line.strip()]
    for separator in "\t;|,":
        if 2 * sum(separator in line for line in lines) >= len(lines):
            return "\t" if separator == "," and _commas_are_in_names(lines) else separator
    return "\t"


def _commas_are_in_names(lines: list[str]) -> bool:
    """As in "Pérez, Ana": one comma, a space after it, words on both sides, and no header."""
    for line in lines:
        before, comma, after = _NUMBERING.sub("", line.strip()).partition(",")
        if not comma or _TITLE.search(folded(line.strip())):
            continue
        wordy = _is_wordy(before) and _is_wordy(after)
        if not wordy or "," in after or after[0] != " " or _heading(before) or _heading(after):
            return False
    return True


def _heading(cell: str) -> str | None:
    words = " ".join(re.findall(r"[a-z0-9]+", folded(cell[:80])))
    return next((kind for kind, pattern in _HEADINGS.items() if pattern.fullmatch(words)), None)


def _find_header(rows: list[Row], name_column: str | None) -> Row | None:
    """The widest row of headings near the top: a title such as "Students" may stand above it."""
    wanted = {folded(part) for part in _parts(name_column or "") if not part.isdecimal()}
    headers = [
        row for row in rows[:20] if any(_heading(c) or folded(c) in wanted for c in row.filled)
    ]
    return max(headers, key=lambda row: sum(map(_is_wordy, row.filled)), default=None)


def _has_unknown_header(rows: list[Row]) -> bool:
    """A first row of words, over a column that otherwise holds only numbers."""
    first, *rest = rows
    return bool(rest) and any(
        _is_wordy(cell) and all(row.cell(column)[:1].isdigit() for row in rest)
        for column, cell in enumerate(first.cells)
    )


def _titles(rows: list[Row], *, has_header: bool) -> set[int]:
    """The lines that hold a title, a comment or a total rather than a pupil."""
    widths = Counter(len(row.filled) for row in rows)
    is_table = sum(widths.values()) > 2 * widths[1]
    mostly_words = 2 * sum(_is_wordy(_NUMBERING.sub("", r.filled[0])) for r in rows) > len(rows)
    titles, at_top = set(), not has_header
    for row in rows:
        first = _NUMBERING.sub("", row.filled[0])
        lone = len(row.filled) == 1
        # Further down, a title word alone is not enough: "Lista" may be someone's name.
        plausible = at_top or ":" in first or not _is_wordy(first)
        named = first.startswith("# ") or (lone and plausible and _TITLE.search(folded(first)))
        total = folded(first).rstrip(":") in ("total", "average", "media", "promedio")
        odd_one = at_top and lone and (is_table or (mostly_words and not _is_wordy(first)))
        if named or total or odd_one:
            titles.add(row.line)
        else:
            at_top = False
    return titles


def _is_wordy(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not any(c.isdigit() or c == "@" for c in cell)


def _parts(name_column: str) -> list[str]:
    return [clean_name(part) for part in name_column.split("+")]


def _chosen_columns(choice: str, header: Row | None, body: list[Row], path: object) -> list[int]:
    headings = [folded(cell) for cell in header.cells] if header else []
    width = max(len(row.cells) for row in body)
    columns = []
    for part in _parts(choice):
        if part and folded(part) in headings:
            columns.append(headings.index(folded(part)))
        elif part.isdecimal() and len(part) < 6 and 1 <= int(part) <= width:
            columns.append(int(part) - 1)
        else:
            raise Problem("roster.no_column", path=path, column=part, width=width)
    return columns


def _headed_columns(header: Row, path: object) -> list[int]:
    kinds = [_heading(cell) for cell in header.cells]
    first, last, name, full = (
        [column for column, found in enumerate(kinds) if found == kind] for kind in _HEADINGS
    )
    given = first or name
    if last and len(given) == 1:
        return given + last
    if len(candidates := full + name or first or last) == 1:
        return candidates
    named = [(n, shown_name(header.cell(n - 1))) for n, kind in enumerate(kinds, 1) if kind]
    raise AmbiguousColumn(path, named)


def _guessed_column(body: list[Row], path: object) -> list[int]:
    """Without headings, the one column that holds words and not numbers, codes or addresses."""
    cells: dict[int, list[str]] = {}
    for row in body:
        for column, cell in enumerate(row.cells):
            if cell:
                cells.setdefault(column, []).append(_NUMBERING.sub("", cell))
    wordy = [c for c, values in cells.items() if 2 * sum(map(_is_wordy, values)) > len(values)]
    # Names such as "Player 1" hold digits too, but unlike a group's code they differ.
    candidates = sorted(wordy or (c for c, values in cells.items() if len(set(values)) > 1))
    if len(candidates) > 1:
        raise AmbiguousColumn(path, [(c + 1, shown_name(cells[c][0])) for c in candidates])
    return candidates
