"""A pupil's work as the whole class may see it."""

import re

from msgspec.structs import replace

from hanoi.homework.work import Work
from hanoi.people.who import words_of
from hanoi.printable import folded

# Pupils sign in comments and docstrings. Strings are matched to pass over a # or // in one.
_STRING = r"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_PYTHON_PROSE = re.compile(r"""(?s)(\"{3}.*?\"{3}|'{3}.*?'{3}|#[^\n]*)""" + _STRING)
_OTHER_PROSE = re.compile(r"(?s)(/\*.*?(?:\*/|\Z)|//[^\n]*)|`[^`]*`" + _STRING)
_WORD = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[^\W\d_]+")


def without_comments(work: Work) -> str:
    """Its code, with spaces in their place."""
    prose = _PYTHON_PROSE if work.in_python else _OTHER_PROSE
    return prose.sub(lambda m: re.sub(r"\S", " ", m[0]) if m[1] else m[0], work.code)


def masked(text: str, name: str) -> str:
    hidden = {word for word in words_of(name) if len(word) > 2}
    return _WORD.sub(lambda m: "·" * len(m[0]) if folded(m[0]) in hidden else m[0], text)


def anonymous(work: Work, name: str) -> Work:
    """Every line and column stays where it was."""
    return replace(
        work,
        file="",
        comment="",
        code=masked(without_comments(work), name),
        pegs=tuple(masked(peg, name) for peg in work.pegs),
        output=masked(work.output, name),
        error=masked(work.error, name),
        detail={language: masked(text, name) for language, text in work.detail.items()},
    )
