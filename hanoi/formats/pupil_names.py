"""The names in a school platform's export: which are no pupil's, and which stand surname first."""

import re

from hanoi.printable import folded

# Canvas and Classroom put these rows under the headings. Canvas and Blackboard add a trial pupil.
_NO_PUPIL = (
    r"points( possible)?|puntos( posibles)?|date|fecha"
    r"|test student|student test|(estudiante|alumn[oa]) de prueba|.*_previewuser.*"
)
_SUFFIX = r"[js]r\.?|ii+|iv"


def given_name_first(name: str) -> str:
    """Turns "Pérez, Ana" round, but not "Tom Lee, Jr."."""
    surname, *rest = (part.strip() for part in name.split(","))
    if len(rest) == 1 and surname and rest[0] and not re.fullmatch(_SUFFIX, rest[0].lower()):
        return f"{rest[0]} {surname}"
    return name


def is_a_pupil(name: str) -> bool:
    return bool(name) and not re.fullmatch(_NO_PUPIL, folded(name))
