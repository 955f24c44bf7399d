"""A teacher's changes to a class: its list, its tasks, its name and PIN, and its end."""

import time
from collections.abc import Sequence
from itertools import count
from os import urandom
from pathlib import Path

from hanoi.formats import task_json
from hanoi.formats.group_json import Roll
from hanoi.formats.ranking_json import Document
from hanoi.formats.result_entry import moment_text
from hanoi.match.looks import COLOURS, INITIALS, Look
from hanoi.match.players import Entrant, name_key
from hanoi.people.group import Person, words_of
from hanoi.people.tasks import Task
from hanoi.storage import files
from hanoi.storage.ranking import backups


def enrol(pupils: Sequence[Entrant], document: Document, *, whole: bool = False) -> int:
    """Returns how many were new. Whoever is not on a `whole` list has left, and keeps their turns.

    Otherwise the pupils join the end of the list.
    """
    roll = Roll(document)
    group, known = roll.group, roll.group.find_listed(pupils, whole=whole)
    for person in list(group.people.values()) if whole else ():
        group.put(person._replace(number=None, hidden=True))
    numbers = count(1 + max((person.number or 0 for person in group.people.values()), default=0))
    for pupil, found in zip(pupils, known, strict=True):
        person = group.people[found.id] if found else _newcomer(pupil, roll)
        number = person.number or next(numbers)
        person = person._replace(
            pupil_id=person.pupil_id or pupil.pupil_id,
            look=person.look or Look(INITIALS, COLOURS[(number - 1) % len(COLOURS)]),
            number=number,
            hidden=False,
        )
        # The list's spelling is taken where it loses nothing, so a teacher's own stays.
        loses_nothing = {*words_of(person.name)} <= {*words_of(pupil.name)}
        if whole and person.name != pupil.name and loses_nothing:
            person = person._replace(name=pupil.name, twin=_free_twin(pupil.name, roll, person))
            for entry in roll.turns_of(person):
                roll.sign(entry, person)
        group.put(person)
    roll.write()
    return known.count(None)


def _newcomer(pupil: Entrant, roll: Roll) -> Person:
    key = roll.group.new_id(pupil, urandom(8).hex())
    return Person(key, pupil.name, _free_twin(pupil.name, roll), pupil.pupil_id)


def _free_twin(name: str, roll: Roll, own: Person | None = None) -> int:
    others = (p for p in roll.group.people.values() if not own or p.id != own.id)
    taken = {person.twin for person in others if name_key(person.name) == name_key(name)}
    return next(twin for twin in count(1) if twin not in taken)


def note(fields: dict[str, str | None], document: Document) -> int:
    """The class's `name` or its hashed `pin`."""
    roll = Roll(document)
    roll.fields |= fields
    roll.write()
    return 0


def set_task(task: Task, document: Document) -> int:
    roll, now = Roll(document), int(time.time())
    # Times are whole seconds, and a turn that has already ended must not count.
    now += any(entry.get("finished_at") == moment_text(now) for entry in document.results[-100:])
    fields = task_json.to_fields(task._replace(id=urandom(8).hex(), set_at=now))
    roll.fields["tasks"] = [*roll.stored_tasks, fields]
    roll.write()
    return 0


def remove_task(task: Task, document: Document) -> int:
    """Its turns stay."""
    roll = Roll(document)
    roll.fields["tasks"] = [t for t in roll.stored_tasks if task_json.id_of(t) != task.id]
    roll.write()
    return 0


def delete(path: Path, document: Document) -> int:
    """The copies go first: while one stays, so does the class, to be tried again.

    Only ids and the date are left, by which results that wait on other machines are dropped.
    """
    for copy in backups.listed(path, "backup|damaged"):
        files.erase(copy.path)
    group, removed = Roll(document).group, len(document.entries)
    gone = [{"id": key} for key in (*group.people, *group.gone)]
    marker = {"name": None, "deleted_at": moment_text(time.time()), "people": gone}
    document.entries, document.fields = [], {"group": marker}
    document.damaged, document.code_page = False, None  # or a copy of it would be kept
    return removed
