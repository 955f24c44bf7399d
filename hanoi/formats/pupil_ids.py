"""Finds the pupils' ids in a class list."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.printable import folded

_MAX_LENGTH = 64
_NUMBER = r"(n|no|n o|num|nro|numero|number)"
_PUPIL = r"(student|pupil|learner|user|school|sis|sis user|alumn[oa]( a)?|estudiante|usuario)"
_OF = r"(de |del |de la )?"


def _named(words: str) -> str:
    return rf"({_NUMBER} {_OF})?({_PUPIL}( s)? ?)?({words})( {_NUMBER})?( {_OF}{_PUPIL})?"


_SCHOOL_ID = _named(
    r"i ?d( escolar)?|org ?defined ?id|identifier|identificador|n ?i ?a|nre|cial|upn"
    r"|expediente|exp|matricula|admission|adm"
)
# These also head a count of the rows.
_MAYBE_ID = rf"{_PUPIL} ({_NUMBER}|code)|({_NUMBER}|codigo) {_OF}{_PUPIL}|codigo"
_PRIVATE_HEADING = r"\b(dni|nie|nif|passport|pasaporte|national|login|user ?name|usuario)\b"
# A DNI or NIE, a passport, an email address or a login.
_PRIVATE = r"(?i:[xyz]?[-. ]?\d[\d. ]{6,9}[- ]?[a-z]|[a-z]{3}\d{6})|.+@.+|[a-z._-]{4,}\d{0,4}"
# The ways to make a spreadsheet keep leading zeros.
_AS_TEXT = r"""="(.*)"|'(.*)|#(\w+)"""
# What a spreadsheet leaves of an id that it rounded or could not look up, or a word for none.
_NO_ID = r"(?i)\d[.,]\d+e\+\d+|#.*[!?]|#?n/[ad]|null|none|\W*"


class Ids(NamedTuple):
    heading: str | None
    values: list[str | None]  # one for each row


def ids_in(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Ids:
    """Nothing private, whatever its heading: every pupil can read the file that it goes into."""

    def ids_at(column: int) -> list[str | None]:
        return [_id(row[column]) if column < len(row) else None for row in rows]

    def is_private(value: str) -> bool:
        return value in private or re.fullmatch(_PRIVATE, value) is not None

    words = [" ".join(re.findall(r"[a-z0-9]+", folded(cell[:80]))) for cell in headings]
    row_numbers = [str(n) for n in range(1, len(rows) + 1)]
    closed = (n for n, heading in enumerate(words) if re.search(_PRIVATE_HEADING, heading))
    private = {v for n in closed if not re.fullmatch(_SCHOOL_ID, words[n]) for v in ids_at(n)}
    for pattern in (_SCHOOL_ID, _MAYBE_ID):
        for column in (n for n, heading in enumerate(words) if re.fullmatch(pattern, heading)):
            ids = [None if value and is_private(value) else value for value in ids_at(column)]
            if any(ids) and not (pattern is _MAYBE_ID and set(ids) == set(row_numbers)):
                return Ids(headings[column], ids)
    return Ids(None, [None] * len(rows))


def _id(cell: str) -> str | None:
    if wrapped := re.fullmatch(_AS_TEXT, cell):
        cell = "".join(wrapped.groups(""))
    return None if len(cell) > _MAX_LENGTH or re.fullmatch(_NO_ID, cell) else cell
