"""Finds the pupils' ids in a class list."""

import re
from collections.abc import Sequence

from hanoi.printable import folded

_MAX_LENGTH = 64
_NUMBER = r"(n|no|n o|num|nro|numero|number)"
_PUPIL = r"(student|pupil|learner|user|school|sis|sis user|alumn[oa]( a)?|estudiante|usuario)"
_OF = r"(de |del |de la )?"


def _named(words: str) -> str:
    return rf"({_NUMBER} {_OF})?({_PUPIL}( s)? ?)?({words})( {_NUMBER})?( {_OF}{_PUPIL})?"


_SCHOOL_ID = _named(
    r"i ?d|identifier|identificador|n ?i ?a|nre|cial|upn|expediente|exp|matricula|admission|adm"
)
# These also head a count of the rows.
_MAYBE_ID = rf"{_PUPIL} ({_NUMBER}|code)|({_NUMBER}|codigo) {_OF}{_PUPIL}|codigo"
# The ways to make a spreadsheet keep leading zeros.
_AS_TEXT = r"""="(.*)"|'(.*)"""
# What a spreadsheet leaves of an id that it rounded or could not look up, or a word for none.
_NO_ID = r"(?i)\d[.,]\d+e\+\d+|#.*[!?]|#?n/[ad]|null|none|\W*"


def ids_in(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str | None]:
    """One for each row. Never a national id: every pupil can read the file that it goes into."""
    words = [" ".join(re.findall(r"[a-z0-9]+", folded(cell[:80]))) for cell in headings]
    row_numbers = [str(n) for n in range(1, len(rows) + 1)]
    for pattern in (_SCHOOL_ID, _MAYBE_ID):
        for column in (n for n, heading in enumerate(words) if re.fullmatch(pattern, heading)):
            ids = [_id(row[column]) if column < len(row) else None for row in rows]
            if any(ids) and not (pattern is _MAYBE_ID and set(ids) == set(row_numbers)):
                return ids
    return [None] * len(rows)


def _id(cell: str) -> str | None:
    if wrapped := re.fullmatch(_AS_TEXT, cell):
        cell = wrapped[1] or wrapped[2] or ""
    return None if len(cell) > _MAX_LENGTH or re.fullmatch(_NO_ID, cell) else cell
