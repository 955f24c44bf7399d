"""Knows the files that the lesson hands out, when a pupil hands one in."""

import ast
from functools import cache

from hanoi.homework.run.program import parse
from hanoi.homework.sources import tree_of
from hanoi.resources import asset_path
from hanoi.text.translator import about, languages


def is_the_lessons(text: str) -> bool:
    """Its answer or its blanks, whatever comments or spaces were added."""
    alike = [one for one in _given("lesson") + _given("starter") if one.split("\n")[0] in text]
    tree = tree_of(text) if alike else None
    return any(tree and ast.dump(tree) == ast.dump(parse(given)) for given in alike)


def is_a_starter(text: str) -> bool:
    """Filled in or not."""
    return any(given.rstrip().rpartition("\n")[2] in text for given in _given("starter"))


@cache
def _given(kind: str) -> list[str]:
    texts = []
    for code in languages():
        path = asset_path("text", code, about(code)[f"language.{kind}_file"])
        with open(path, encoding="utf-8") as file:
            texts.append(file.read())
    return texts
