"""Knows the files that the lesson hands out, when a pupil hands one in."""

import ast
import re
from functools import cache

from hanoi.homework.run.program import parse
from hanoi.homework.sources import tree_of
from hanoi.people.coding import CodeLanguage
from hanoi.text.programs import Handout, Kind
from hanoi.text.translator import Translator, languages

_KINDS: tuple[Kind, ...] = "lesson", "starter"
# What is not captured makes no difference. A class is renamed with its file.
_TOKEN = re.compile(r'(?s)//[^\n]*|/\*.*?(?:\*/|\Z)|\bclass\s+\w+|("[^"\n]*"|\w+|\S)')


def is_the_lessons(text: str) -> bool:
    """Its answer or its blanks, whatever comments or spaces were added."""
    if "{" in text and "hanoi" in text and _tokens(text) in _with_braces():
        return True
    alike = [one for kind in _KINDS for one in _in_python(kind) if one.split("\n")[0] in text]
    tree = tree_of(text) if alike else None
    return any(tree and ast.dump(tree) == ast.dump(parse(one)) for one in alike)


def is_a_starter(text: str) -> bool:
    """Filled in or not: it has the end of its test."""
    ends = [given.rstrip().rpartition("\n")[2] for given in _in_python("starter")]
    ends += [Translator(language)("handout.works") for language in languages()]
    return any(end in text for end in ends)


@cache
def _in_python(kind: Kind) -> list[str]:
    return [Handout(kind, language).text() for language in languages()]


@cache
def _with_braces() -> list[list[str]]:
    return [
        _tokens(Handout(kind, language, code).text())
        for kind in _KINDS
        for language in languages()
        for code in CodeLanguage
        if code != CodeLanguage.PYTHON
    ]


def _tokens(text: str) -> list[str]:
    return [*filter(None, _TOKEN.findall(text))]
