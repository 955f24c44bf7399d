"""A pupil's work as the whole class may see it."""

import re

from msgspec.structs import replace

from hanoi.homework.work import Work
from hanoi.people.who import words_of
from hanoi.printable import folded

# Pupils sign in comments and docstrings. Short strings are matched to pass over a # in one.
_PROSE = re.compile(r"""(?s)(\"{3}.*?\"{3}|'{3}.*?'{3}|#[^\n]*)|"[^"\n]*"|'[^'\n]*'""")
_WORD = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[^\W\d_]+")


def anonymous(work: Work, name: str) -> Work:
    """Every line and column stays where it was."""
    hidden = {word for word in words_of(name) if len(word) > 2}

    def masked(text: str) -> str:
        return _WORD.sub(lambda m: "·" * len(m[0]) if folded(m[0]) in hidden else m[0], text)

    code = _PROSE.sub(lambda m: re.sub(r"\S", " ", m[0]) if m[1] else m[0], work.code)
    detail = {language: masked(text) for language, text in work.detail.items()}
    return replace(
        work,
        file="",
        comment="",
        code=masked(code),
        output=masked(work.output),
        error=masked(work.error),
        detail=detail,
    )
