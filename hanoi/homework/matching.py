"""Which pupil of a class handed a file in. In any doubt, the teacher is asked."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from hanoi.people.who import Person, words_of
from hanoi.printable import folded

_TITLE = {"torre", "torres", "tower", "towers"}


def matched(
    labels: Sequence[tuple[str | None, str]], pupils: Sequence[Person]
) -> list[Person | None]:
    """For each platform's name, if there is one, and path. Nobody is given two."""
    found = []
    for name, path in labels:
        fits = [(_fit(name, path, pupil), pupil) for pupil in pupils]
        best = max((fit for fit, _ in fits), default=0)
        fitting = [pupil for fit, pupil in fits if fit == best > 0]
        found.append(fitting[0] if len(fitting) == 1 else None)
    return [pupil if found.count(pupil) == 1 else None for pupil in found]


def likeliest_first(text: str, pupils: Sequence[Person]) -> list[Person]:
    """Those whose names have little in common with the text stay in their order."""
    letters = "".join(_words(text))

    def likeness(pupil: Person) -> int:
        runs = (
            SequenceMatcher(None, letters, word).find_longest_match() for word in _words(pupil.name)
        )
        return sum(run.size for run in runs if run.size > 3 or (run.size == 3 and not run.b))

    return sorted(pupils, key=likeness, reverse=True)


def _fit(name: str | None, path: str, pupil: Person) -> int:
    """0 for none, and most for a whole name or an id."""
    own = _words(pupil.name)
    # Canvas writes surnames and name as one word, and so do many pupils.
    turned = {"".join(own[n:] + own[:n]) for n in range(len(own))}
    if name:
        given = _words(name)
        if words_of(name) == words_of(pupil.name):  # with any digits
            return 3
        if sorted(given) == sorted(own) or "".join(given) in turned:
            return 2
        return int(bool(given) and ({*given} <= {*own} or (len(own) > 1 and {*own} <= {*given})))
    stem = re.sub(r"\.\w+$", "", path)
    words = _words(stem)
    by_id = len(pupil.pupil_id or "") > 2 and pupil.pupil_id in re.findall(r"[^\W_]+", stem)
    if by_id or (len(own) > 1 and ({*own} <= {*words} or turned & {*words})):
        return 2
    # A surname alone may be a word of the title, as Torres is.
    parts = ({*_words(part)} - {"hanoi"} for part in stem.split("/"))
    by_first_name = any({*own[:1]} <= part <= {*own} for part in parts if part)
    return int(by_first_name or (len(own) > 1 and {*own[:2]} <= {*words} - _TITLE))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", folded(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", text)))
