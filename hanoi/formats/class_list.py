"""A class list as teachers have it: one name a line, or a table."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hanoi.formats.pupil_ids import ids_in
from hanoi.formats.pupil_names import given_name_first, is_a_pupil
from hanoi.match.players import MAX_PLAYERS, clean_name, name_key, shown_name
from hanoi.people.who import Name
from hanoi.printable import folded
from hanoi.text.choices import checked_name
from hanoi.text.message import Problem

MAX_BYTES = 1 << 20

_PUPIL = r"(student|pupil|player|learner|child|alumn[oa]|estudiante|jugador|participante?)e?s?"
_OWNER = rf"( (del |de la |de |of |of the )?{_PUPIL}( as?)?)?"
_SURNAME = r"(last ?name|surname|family ?name|apellidos?)"
_HEADINGS = {
    kind: rf"({_PUPIL}( s)? )?({words})( s)?{_OWNER}"
    for kind, words in {
        "first": r"(first|given|fore|christian) ?names?|first|nombre de pila",
        "last": rf"((primer|segundo|1 ?e?r?|1 ?o|2 ?d?o?) )?{_SURNAME}( ?[12]| [pm]aterno)?|last",
        "name": r"names?|nombres?",
        "full": (
            rf"full ?name|nombre completo|{_PUPIL}( as?)?|alumnado"
            rf"|(first name|name|nombres?)( y| and)? {_SURNAME}"
            rf"|{_SURNAME}( y| and)? (first name|name|nombres?)"
        ),
    }.items()
}
_TITLE = (
    r"^#|:$|^(class(?! ?\w*,)|list|roster|register|group|grade|year|form|teacher|school|date"
    r"|generated|exported|printed|report|source|notes?|clase|lista|listado|grupo|curso|colegio"
    r"|profesora?|tutora?|fecha|informe|notas?)\b|\b(class list|roster|students|pupils|alumnos)$"
)
_TOTAL = (
    r"(class |grand |nota |sub)?(total(s|es)?|average|mean|media|promedio|suma?)"
    rf"( (de la |del |de |of )?(class|clase|grupo|general|{_PUPIL}))?(?P<figure> ?[:=].*| \(?\d.*)?"
)
_COLUMN_WORD = (
    r"\b(who|quien|marks?|scores?|grades?|points|age|id|number|test|exam|notas?|puntos|edad"
    r"|numero|calificacion|examen)\b"
)
_MARK_WORD = (
    r"[a-z]|n/?[apc]|(abs|aus|exempt|exent|excus|excel|pend|miss|falt|aprob|suspens|sobresal).*"
    r"|(not?|sin) .*|ill|sick|late|pass|fail|good|merit|bien|notable|(in)?suficiente|apt[oa]|baja"
)
_NUMBERING = r"^(\d{1,3}\s*[.)\-–:º]+\s*|\d{1,3}\s+|[-*•·]\s+)(?=[^\W\d])"
_SEPARATOR_LINE = r'(?i)"?sep=(.)"?[,;\t]*\n'


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def shape(self) -> list[tuple[int, bool]]:
        return [(column, _is_wordy(cell)) for column, cell in enumerate(self.cells) if cell]

    def name(self, columns: list[int]) -> str:
        name = re.sub(_NUMBERING, "", " ".join(filter(None, map(self.cell, columns))))
        return name if columns[1:] else given_name_first(name)


class Columns(NamedTuple):
    """Each goes by its heading, or else its first cell."""

    names: list[str]
    ids: str | None
    choices: list[tuple[int, str]]  # those that could hold names, by their number from 1


class ClassList(NamedTuple):
    pupils: list[Name]
    skipped: list[str]  # titles and totals, so that the caller can say what was left out
    columns: Columns
    code_page: str | None = None  # how the file was read, unless it is Unicode


class AmbiguousColumn(Problem):
    """`choices` holds each candidate's number, from 1, with its heading or first cell."""

    def __init__(self, path: object, choices: list[tuple[int, str]]) -> None:
        columns = ", ".join(f"{number} ({label})" for number, label in choices[:8])
        super().__init__("roster.ambiguous", path=path, columns=columns)
        self.choices = choices


def parse(text: str, path: object, name_column: str | None = None) -> ClassList:
    """`name_column` is a heading or a number, or several joined by "+"."""
    if "\0" in text:
        raise Problem("roster.not_text", path=path)
    return _read(_rows(text, path), path, name_column)


def has_headings(text: str) -> bool:
    """Whether a cell near the top is a heading for names."""
    return any(map(_heading, re.split(r"[\n\t,;|]", text[:2000])))


def parse_sheets(
    sheets: dict[str, list[list[str]]], path: object, name_column: str | None = None
) -> ClassList:
    """Reads the first sheet with a heading for names, or else the first that holds anything."""
    filled = {
        title: rows for title, cells in sheets.items() if (rows := _tidy(enumerate(cells, 1)))
    }
    if not filled:
        raise Problem("roster.empty", path=path)
    chosen = max(filled, key=lambda title: _find_header(filled[title], name_column) is not None)
    found = _read(filled.pop(chosen), path, name_column)
    return found._replace(skipped=found.skipped + [f"[{shown_name(title)}]" for title in filled])


def _read(rows: list[Row], path: object, name_column: str | None) -> ClassList:
    header = _find_header(rows, name_column)
    skipped = [row for row in rows if header and row.line < header.line]
    body = [row for row in rows if not header or row.line > header.line]
    body = [row for row in body if not header or row.cells != header.cells]
    titles = _titles(body, has_header=header is not None)
    body = [row for row in body if row.line not in titles]
    skipped += [row for row in rows if row.line in titles]
    if not body:
        raise Problem("roster.empty", path=path)
    headings = header.cells if header else []
    if not header and _has_unknown_header(body):
        headings = body[0].cells
        skipped.append(body.pop(0))
    if name_column:
        columns = _chosen_columns(name_column, header, body, path)
    elif header:
        columns = _headed_columns(header, path)
    else:
        columns = _guessed_column([row for row in body if not _says_total(row)] or body, path)
    totals = _totals(body, columns, headings)
    left_out = totals | {row.line for row in body if not is_a_pupil(row.name(columns))}
    skipped += [row for row in body if row.line in left_out]
    body = [row for row in body if row.line not in left_out]
    ids = ids_in(headings, [row.cells for row in body])
    pupils = _pupils(body, columns, ids.values, path)
    if not pupils:
        raise Problem("roster.empty", path=path)
    if len(pupils) > MAX_PLAYERS:
        raise Problem("roster.too_many", path=path, n=len(pupils), limit=MAX_PLAYERS)
    labels = {c: shown_name(label) for c, label in _first_cells([Row(0, headings), *body]).items()}
    choices = [(column + 1, labels[column]) for column in _wordy_columns(body)]
    used = Columns([labels.get(column, "") for column in columns], ids.heading, choices)
    return ClassList(pupils, [shown_name(" ".join(row.filled)) for row in sorted(skipped)], used)


def _pupils(rows: list[Row], columns: list[int], ids: list[str | None], path: object) -> list[Name]:
    pupils, seen = [], set()
    for row, pupil_id in zip(rows, ids, strict=True):
        try:
            name = checked_name(row.name(columns))
        except Problem as problem:
            raise Problem("at_line", path=path, line=str(row.line), why=problem.message) from None
        # The same name with the same id would be one person in the ranking.
        person = name_key(name), pupil_id
        pupils.append(Name(name, pupil_id=None if person in seen else pupil_id))
        seen.add(person)
    return pupils


def _rows(text: str, path: object) -> list[Row]:
    if stated := re.match(_SEPARATOR_LINE, text):
        text, separator = "\n" + text[stated.end() :], stated[1]
    else:
        separator = _separator(text)
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        rows, line = [], 1
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except (csv.Error, TypeError, ValueError):
        raise Problem("roster.not_text", path=path) from None
    return _tidy(rows)


def _tidy(lines: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows = (Row(line, [cell and clean_name(cell) for cell in cells]) for line, cells in lines)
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
        before, comma, after = re.sub(_NUMBERING, "", line.strip()).partition(",")
        if not comma or re.search(_TITLE, folded(line.strip())):
            continue
        wordy = _is_wordy(before) and _is_wordy(after)
        if not wordy or "," in after or after[0] != " " or _heading(before) or _heading(after):
            return False
    return True


def _heading(cell: str) -> str | None:
    words = " ".join(re.findall(r"[a-z0-9]+", folded(cell[:80])))
    return next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)


def _find_header(rows: list[Row], name_column: str | None) -> Row | None:
    """The best row of headings near the top: a title such as "Students" may stand above it."""
    wanted = {folded(part) for part in _parts(name_column or "") if not part.isdecimal()}
    best, most = None, (0, 0)
    for index, row in enumerate(rows[:20]):
        headings = sum(bool(_heading(cell)) or folded(cell) in wanted for cell in row.filled)
        merit = headings, sum(any(map(str.isalpha, cell)) for cell in row.filled)
        if merit > most and (headings > 1 or (headings and not _among_pupils(rows, index))):
            best, most = row, merit
    return best


def _among_pupils(rows: list[Row], index: int) -> bool:
    """Whether a row such as "Julia, Child" is only one more like those around it."""
    shape = rows[index].shape
    return (
        index >= (1 if len(shape) > 1 else 2)  # one word above a lone heading is often a title
        and all(row.shape == shape for row in rows[: index + 2])
        and not any(re.search(_TITLE, folded(row.filled[0])) for row in rows[:index])
    )


def _has_unknown_header(rows: list[Row]) -> bool:
    """A first row with a word over a column of numbers, unless that word is a pupil's mark."""
    first, *rest = rows
    over_numbers = [
        cell
        for column, cell in enumerate(first.cells)
        if _is_wordy(cell) and rest and all(row.cell(column)[:1].isdigit() for row in rest)
    ]
    if not over_numbers or any(re.fullmatch(_MARK_WORD, folded(cell)) for cell in over_numbers):
        return False
    if any(re.search(_COLUMN_WORD, folded(cell)) for cell in over_numbers):
        return True
    lead = first.filled[0]
    is_full_name = " " in lead and lead.split()[-1].istitle()
    is_remark = lead[0].isupper() and all(map(str.islower, over_numbers))
    return lead in over_numbers or not (is_full_name or is_remark)


def _says_total(row: Row) -> re.Match[str] | None:
    return re.fullmatch(_TOTAL, folded(row.filled[0]))


def _totals(rows: list[Row], columns: list[int], headings: list[str]) -> set[int]:
    """The lines that sum the class up. "Media" and "Total" may also be a pupil's name."""
    others = [row for row in rows if not _says_total(row) and row.name(columns)]
    full_names = 2 * sum(" " in row.name(columns) for row in others) > len(others)
    totals = set()
    ids = ids_in(headings, [row.cells for row in rows]).values
    for row, pupil_id in zip(rows, ids, strict=True):
        if not (said := _says_total(row)):
            continue
        word, name = row.filled[0], row.name(columns)
        at_end = not others or row.line > others[-1].line
        if said["figure"] or " " in word or word not in map(row.cell, columns):
            is_total = True
        elif name != word:
            is_total = not _is_wordy(name)
        elif any("@" in cell for cell in row.cells) or len(pupil_id or "") > 2:  # not a head count
            is_total = at_end and _adds_up(row, others)
        elif any(cell[0].isdigit() for cell in row.filled):
            is_total = at_end or full_names
        else:
            is_total = at_end and full_names and folded(word) != "media"
        if is_total:
            totals.add(row.line)
    return totals


def _adds_up(total: Row, rows: list[Row]) -> bool:
    """A spreadsheet's row of totals sums the ids too."""
    return len(rows) > 1 and any(
        all(row.cell(column).isdecimal() and len(row.cell(column)) < 20 for row in (total, *rows))
        and 0 < int(total.cell(column)) == sum(int(row.cell(column)) for row in rows)
        for column in range(len(total.cells))
    )


def _titles(rows: list[Row], *, has_header: bool) -> set[int]:
    """The lines that hold a title or a comment rather than a pupil."""
    widths = Counter(len(row.filled) for row in rows)
    is_table = sum(widths.values()) > 2 * widths[1]
    mostly_words = 2 * sum(_is_wordy(re.sub(_NUMBERING, "", r.filled[0])) for r in rows) > len(rows)
    titles, at_top = set(), not has_header
    for row in rows:
        first = re.sub(_NUMBERING, "", row.filled[0])
        lone = len(row.filled) == 1
        # Further down, a title word alone is not enough: "Lista" may be someone's name.
        plausible = at_top or ":" in first or not _is_wordy(first)
        named = first.startswith("# ") or (lone and plausible and re.search(_TITLE, folded(first)))
        odd_one = at_top and lone and (is_table or (mostly_words and not _is_wordy(first)))
        if named or odd_one:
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
    """Without headings, the one column that could hold names."""
    candidates, first = _wordy_columns(body), _first_cells(body)
    if len(candidates) > 1:
        raise AmbiguousColumn(path, [(c + 1, shown_name(first[c])) for c in candidates])
    return candidates


def _first_cells(rows: list[Row]) -> dict[int, str]:
    return {c: cell for row in reversed(rows) for c, cell in enumerate(row.cells) if cell}


def _wordy_columns(body: list[Row]) -> list[int]:
    """Those that hold words, and not numbers, codes or addresses."""
    cells: dict[int, list[str]] = {}
    for row in body:
        for column, cell in enumerate(row.cells):
            if cell:
                cells.setdefault(column, []).append(re.sub(_NUMBERING, "", cell))
    wordy = [c for c, values in cells.items() if 2 * sum(map(_is_wordy, values)) > len(values)]
    # Names such as "Player 1" hold digits too, but unlike a group's code they differ.
    return sorted(wordy or (c for c, values in cells.items() if len(set(values)) > 1))
