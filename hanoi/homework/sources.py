"""The program in a file that a pupil sends: a script, a notebook, or a page that they typed in."""

import ast
import html
import json
import re
from contextlib import suppress
from typing import NamedTuple

from hanoi.homework.endings import LANGUAGES
from hanoi.homework.run.program import Program, parse
from hanoi.text.message import Problem

LONGEST_PROGRAM = 50_000
PYTHON = "python"
# What only that language's source has, for a page that was typed in.
_SIGNS = {
    "java": r"\bSystem\.out\.print\w*\(.*\);",
    "c++": r"(?m)^\s*#include\s*<(iostream|bits/.*)>",
    "c": r"(?m)^\s*#include\s*<stdio\.h>",
    "javascript": r"\bconsole\.log\(",
}
_TYPED_ONLINE = re.compile(r"(?s).*(?:_assignsubmission_onlinetext.*|_\d+_text)\.html")
_MAGIC = re.compile(r"(?m)^([ \t]*)(?=[%!] ?[%a-z]|pip |[\w.]+\?$)")
_NOT_PYTHON = re.compile(r"\s*%%(?!time|capture|writefile)")
_DEFINES = re.compile(r"(?m)^\s*def \w+ ?\(")
_UNPARSED = (SyntaxError, ValueError, RecursionError, MemoryError)


class Source(NamedTuple):
    """What is run has the same lines as what is shown."""

    shown: str
    run: str
    broken: SyntaxError | None = None  # in the first cell that is left out
    language: str = PYTHON


def language_of(name: str) -> str | None:
    """Notepad may have added .txt."""
    return LANGUAGES.get("." + name.lower().removesuffix(".txt").rpartition(".")[2])


def typed_in(page: str) -> str:
    """The text that a pupil typed into a platform's page."""
    page = re.sub(r"(?is)<(head|h1)\b.{0,2000}?</\1>", "", page)
    broken = re.sub(r"(?i)(?:<br ?/?>|</(?:p|div|li|pre)>)\n?", "\n", page)
    return html.unescape(re.sub(r"<[^<>]*>", "", broken)).replace("\xa0", " ")


def is_typed_online(name: str) -> bool:
    return bool(_TYPED_ONLINE.fullmatch(name))


def program_in(name: str, text: str) -> Source | None:
    """By its name, or else by its looks. Raises Problem."""
    if name.lower().endswith(".ipynb") or (text.lstrip().startswith("{") and '"cell_type"' in text):
        source = _notebook(text)
    elif language := language_of(name) or _language_in(name, text[:LONGEST_PROGRAM]):
        source = Source(text, text, language=language)
    else:
        return None
    if len(source.shown) > LONGEST_PROGRAM:
        raise Problem("run.too_large", n=LONGEST_PROGRAM)
    return source


def _language_in(name: str, text: str) -> str | None:
    if _DEFINES.search(text) and (is_typed_online(name) or tree_of(text)):
        return PYTHON
    signs = _SIGNS.items() if is_typed_online(name) else ()  # a report may only quote a program
    return next((language for language, sign in signs if re.search(sign, text)), None)


def _notebook(text: str) -> Source:
    """Its code, with a blank line between cells. Jupyter's own commands become comments."""
    try:
        found = (cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code")
        cells = ["".join(cell["source"]).rstrip().replace("\r\n", "\n") for cell in found]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Problem("run.not_a_notebook") from None
    runs, broken, shown = list[str](), None, "\n\n".join(cells) + "\n"
    for cell in cells if len(shown) <= LONGEST_PROGRAM else ():
        code = (
            cell
            if tree_of(cell)
            else _MAGIC.sub(lambda m: f"{m[1]}pass  # " if m[1] else "# ", cell)
        )
        blank, above = "\n" * cell.count("\n"), sum(run.count("\n") + 2 for run in runs)
        code = blank if _NOT_PYTHON.match(cell) else without_future(code)
        try:
            Program("\n" * above + code)
        except _UNPARSED as error:
            code, broken = blank, broken or (error if isinstance(error, SyntaxError) else None)
        runs.append(code)
    return Source(shown, "\n\n".join(runs) + "\n", broken)


def without_future(code: str) -> str:
    """Such an import may stand only at the top, and the sandbox has no need of it."""
    return re.sub(r"(?m)^from __future__ import .*", "", code)


def tree_of(text: str) -> ast.Module | None:
    with suppress(*_UNPARSED):
        return parse(text) if len(text) <= LONGEST_PROGRAM else None
    return None
