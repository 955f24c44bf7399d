"""Which pupil of a class handed a file in. In any doubt, the teacher is asked."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from hanoi.people.who import Person, plain, words_of
from hanoi.printable import folded

# What pupils call the file, beside their name. Torres alone may be a surname.
_TITLE = re.compile(
    r"\b(?:(?:las? |the )?(?:torres?|towers?) (?:de |of )?hanoi|hanoi|practica|ejercicio|tarea"
    r"|deberes|entrega|homework|exercise|assignment|task|hw|lab|final|py|v)\b"
)


def matched(
    labels: Sequence[tuple[str | None, str]], pupils: Sequence[Person], *, whole: bool = False
) -> list[Person | None]:
    """For each platform's name, if there is one, and path. Nobody is given two.

    With `whole`, no part of a name may be missing.
    """
    found = []
    nameless = [{*_words(path)} for name, path in labels if not name]
    # A word on every one of several files is their title.
    common = set.intersection(*nameless) if len(nameless) > 2 else set()
    for name, path in labels:
        fits = [
            (_fit(name, pupil) if name else _in(path, common, pupil), pupil) for pupil in pupils
        ]
        best = max((fit for fit, _ in fits), default=0)
        fitting = [pupil for fit, pupil in fits if fit == best > whole]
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


def _fit(name: str, pupil: Person) -> int:
    """0 for none. The words keep their order, though the surnames may come first."""
    given, own = _words(plain(name)), _words(plain(pupil.name))
    if words_of(name) == words_of(pupil.name):  # with any digits
        return 3
    # Canvas writes surnames and name as one word, and so do many pupils.
    if "".join(given) in {"".join(own[n:] + own[:n]) for n in range(len(own))}:
        return 2
    # One of the two may leave out the last names.
    shared = min(len(given), len(own))
    return int(given[:shared] == own[:shared] and (shared > 1 or 0 < len(given) < len(own)))


def _in(path: str, common: set[str], pupil: Person) -> int:
    """Each folder, and the file, may be a name with a title."""
    stem = re.sub(r"\.\w+$", "", path)
    if len(pupil.pupil_id or "") > 2 and pupil.pupil_id in re.findall(r"[^\W_]+", stem):
        return 2
    parts = [_TITLE.sub("", " ".join(_words(part))).split() for part in stem.split("/")]
    parts += [[word for word in part if word not in common] for part in parts]
    return min(2, max(_fit(" ".join(part), pupil) for part in parts))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", folded(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", text)))
