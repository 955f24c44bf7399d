"""A pupil's work as the whole class may see it."""

import re

from msgspec.structs import replace

from hanoi.homework.sources import PYTHON
from hanoi.homework.work import Work
from hanoi.people.who import words_of
from hanoi.printable import folded

# Pupils sign in comments, docstrings and packages. Strings are matched to pass over a # in one.
_STRING = r"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_PYTHON_PROSE = re.compile(r"""(?s)(\"{3}.*?\"{3}|'{3}.*?'{3}|#[^\n]*)""" + _STRING)
_OTHER_PROSE = re.compile(r"(?sm)(/\*.*?(?:\*/|\Z)|//[^\n]*|^package [\w.]+;)|`[^`]*`" + _STRING)
_WORD = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[^\W\d_]+")


def without_comments(work: Work) -> str:
    """Its code, with spaces in their place."""
    prose = _PYTHON_PROSE if work.written_in == PYTHON else _OTHER_PROSE
    return prose.sub(lambda m: re.sub(r"\S", " ", m[0]) if m[1] else m[0], work.code)


def masked(text: str, name: str) -> str:
    """Also where a name is joined to initials, or to another name: `jnunez`, `josenunez`."""
    hidden = {word for each in name.split() for word in words_of(each) if len(word) > 2}

    def is_a_name(word: str) -> bool:
        parts = [each for each in hidden if each in word]
        return bool(parts[1:]) or any(
            len(word) - len(each) <= 2 * (len(each) > 3) for each in parts
        )

    return _WORD.sub(lambda m: "·" * len(m[0]) if is_a_name(folded(m[0])) else m[0], text)


def anonymous(work: Work, name: str) -> Work:
    """Every line and column stays where it was."""
    return replace(
        work,
        file="",
        language=work.written_in,
        linked="",
        comment="",
        code=masked(without_comments(work), name),
        pegs=tuple(masked(peg, name) for peg in work.pegs),
        output=masked(work.output, name),
        error=masked(work.error, name),
        detail={language: masked(text, name) for language, text in work.detail.items()},
    )
