"""Tells the files that are handed in by mistake from a program's output."""

import re
from collections.abc import Sequence

from hanoi.text.message import Problem

_SIGNATURES = {
    "check.pdf": re.compile(r"\s*%PDF-"),
    "check.picture": re.compile(r".PNG\n|ÿØÿ|GIF8[79]a|RIFF....WEBP|BM....\0\0|\s*<svg", re.DOTALL),
    "check.document": re.compile(r"PK\x03\x04|\{\\rtf|ÐÏ\x11"),
}
# Not the bell, backspace, form feed, shifts, Ctrl-Z or escape, which programs do print.
_CONTROL = re.compile("[\0-\x06\x10-\x19\x1c-\x1f\ufffd]")
_CODE = re.compile(
    r"\s*(?:def \w+\(.*:|#include ?[<\"]|(?:from [\w.]+ )?import [\w.*]+;?$|using namespace"
    r"|(?:public|private|static|void|function|func|fn|procedure|class|int) .*[({]"
    r"|(?:if|elif|while|for) ?\(?\w.*(?:[=<>] ?\w+\)?|\)) ?[:{]$|return\b.*;$|else ?[:{]$"
    r"|\"cell_type\"|(?:Sub)?(?:Proceso|Algoritmo) \w+ ?\(|Fin(?:Si|Proceso|Algoritmo)$)"
)
_PRINTS = re.compile(
    r"(?:\b(?:print(?:f|ln)?|console\.log|Write(?:Line)?) ?\(|cout ?<< ?|(?:print|Escribir) )"
    r"f?[\"'`]"
)
_COMMENT = re.compile(r"\s*(?:#|//|/\*|\*/|\"\"\"|''')")


def require_text(opening: str) -> None:
    for key, signature in _SIGNATURES.items():
        if signature.match(opening):
            raise Problem(key)
    # A C program may print a stray NUL with each line, and that is still text.
    if len(_CONTROL.findall(opening.replace("\0\n", ""))) > 2 + len(opening) / 16:
        raise Problem("check.binary")


def end_of_source(lines: Sequence[str]) -> int:
    """How many of the lines are a program's source, with its comments; 0 if it is none."""
    code = [k for k, line in enumerate(lines, 1) if _CODE.match(line) or _PRINTS.search(line)]
    if len(code) < 2 and not any(_PRINTS.search(lines[k - 1]) for k in code):
        return 0
    return max(code + [k for k, line in enumerate(lines, 1) if _COMMENT.match(line)])
