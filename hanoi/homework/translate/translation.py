"""A program in another language as Python, and the way back to the pupil's own lines and names."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hanoi.homework.translate.c import CPP, C
from hanoi.homework.translate.java import JAVA
from hanoi.homework.translate.javascript import JAVASCRIPT
from hanoi.homework.translate.syntax import Unsupported, parse
from hanoi.homework.translate.whole import Whole
from hanoi.homework.translate.writer import ORIGIN

__all__ = ["Translation", "Unsupported", "translate"]

_TONGUES = {tongue.name: tongue for tongue in (JAVA, C, CPP, JAVASCRIPT)}
Span = tuple[int, int]


class Translation(NamedTuple):
    source: str
    python: str
    lines: Sequence[int]  # the pupil's, for each of Python's
    names: Mapping[str, str]
    origins: Mapping[tuple[int, int], Span]  # the bytes behind a line and column of Python
    gaps: Sequence[Unsupported]
    errors: Sequence[tuple[int, str]]

    def line_of(self, line: int | None) -> int | None:
        return self.lines[line - 1] if line and line <= len(self.lines) else None

    def own_name(self, name: str) -> str:
        return self.names.get(name, name)

    def in_own_words(self, text: str) -> str:
        return re.sub(r"\w+", lambda found: self.own_name(found[0]), text)

    def mend(
        self, line: int, culprits: Sequence[Span], mended: str
    ) -> tuple[tuple[Span, ...], str]:
        """A mend of names and numbers, as it is on the pupil's line. Of any other, nothing."""
        python, data = self.python.split("\n")[line - 1], self.source.encode(errors="replace")
        culprits, number = sorted(culprits), self.lines[line - 1]
        edges = [0, *(edge for span in culprits for edge in span), len(python)]
        kept = (
            re.escape(python[a:b].strip()) for a, b in zip(edges[::2], edges[1::2], strict=True)
        )
        found = re.fullmatch(r"\s*(.+?)\s*".join(kept), mended)
        spans = [self.origins.get((line, start), (0, 0)) for start, _ in culprits]
        if not (
            found and spans and all(b and data.count(b"\n", 0, a) == number - 1 for a, b in spans)
        ):
            return (), ""
        start, own = data.rfind(b"\n", 0, spans[0][0]) + 1, self.source.split("\n")[number - 1]
        columns = [(len(data[start:a].decode()), len(data[start:b].decode())) for a, b in spans]
        for (a, b), new in sorted(zip(columns, found.groups(), strict=True), reverse=True):
            own = own[:a] + self.in_own_words(new) + own[b:]
        return tuple(columns), own.strip()


@lru_cache(maxsize=4)
def translate(source: str, language: str) -> Translation:
    """Raises SyntaxError, or Unsupported if nothing of it can be run."""
    tongue = _TONGUES[language]
    source = "\n".join(line.rstrip(" \t") for line in source.split("\n"))  # or #include fails
    whole = Whole(tongue, root := parse(source, tongue))
    lines, origins = [], {}
    for number, line in enumerate(whole.lines, 1):
        code, *rest = ORIGIN.split(" " * line.depth + line.code)
        for start, end, more in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            origins[number, len(code)] = int(start), int(end)
            code += more
        lines.append(code)
    if root.end_byte > len(source.encode(errors="replace")):  # types were put in, so columns moved
        origins = {}
    sources = [line.source for line in whole.lines]
    python = "\n".join(lines) + "\n"
    return Translation(source, python, sources, whole.own_names, origins, whole.gaps, whole.errors)
