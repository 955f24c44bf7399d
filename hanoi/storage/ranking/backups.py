"""The dated copies beside a ranking: bringing one back, and forgetting a person in all of them."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from hanoi.formats import ranking_json, task_json
from hanoi.formats.group_json import Roll
from hanoi.formats.ranking_json import Document
from hanoi.match.players import signature
from hanoi.people.group import Group, Person
from hanoi.storage import files
from hanoi.text.message import Problem


class Backup(NamedTuple):
    made: datetime
    number: int  # among those of one second
    path: Path


class Difference(NamedTuple):
    """What restoring a backup would bring back."""

    names: list[str]
    results: int


def original_of(path: Path) -> Path:
    """The ranking that a dated copy, or a lock, lies beside."""
    return path.with_name(re.sub(r"\.(backup|damaged)-[\d-]+(?=\.\w+$)|\.lock$", "", path.name))


def listed(ranking: Path, labels: str = "backup") -> list[Backup]:
    """The newest first. `labels` is a pattern."""
    stem, suffix, found = re.escape(ranking.stem), re.escape(ranking.suffix), []
    with suppress(OSError):
        for name in os.listdir(ranking.parent):
            if parts := re.fullmatch(rf"{stem}\.(?:{labels})-(\d+-\d+)(?:-(\d+))?{suffix}", name):
                with suppress(ValueError):
                    made = datetime.strptime(parts[1], files.DATED)
                    found.append(Backup(made, int(parts[2] or 1), ranking.with_name(name)))
    return sorted(found, reverse=True)


def difference(backup: Path, ranking: Path) -> Difference:
    roll = Roll(document := _read(ranking))
    shown = {person.label for person in roll.group.people.values() if not person.hidden}
    results = restore(backup, document)
    people = Roll(document).group.people.values()
    return Difference([p.label for p in people if not p.hidden and p.label not in shown], results)


def restore(backup: Path, document: Document) -> int:
    """The backup, with the turns played and the people added since. The forgotten stay so."""
    now, then = Roll(document), Roll(_read(backup))
    for key in filter(now.group.is_forgotten, now.group.gone):
        _erase(then, key)
    people = [*now.group.people.values()]
    if then.group.has_list:  # which is then the list again: others stay only if they have played
        kept = (p for p in people if then.group.find(p.entrant) or now.turns_of(p))
        people = [person._replace(number=None) for person in kept]
    restored = {person.id: _place_in(then.group, person, now.group) for person in people}
    for key in now.group.gone.keys() - then.group.people.keys():
        then.group.remove(key, into=now.group.gone[key])
    old = {entry["id"] for entry in then.document.results}
    since = [entry for entry in document.results if entry["id"] not in old]
    for entry in since:
        if owner := now.owner(entry):
            then.sign(entry, restored[owner.id])
    then.document.entries += since
    # The class keeps its name, its PIN and its tasks, and gets back any task that was removed.
    tasks = {task_json.id_of(task): task for task in (*then.stored_tasks, *now.stored_tasks)}
    then.fields.pop("pin", None)
    then.fields |= {name: value for name, value in now.fields.items() if value}
    if tasks:
        then.fields["tasks"] = list(tasks.values())
    then.write()
    returned = len(then.document.results) - len(document.results)
    document.entries, document.fields = (
        then.document.entries,
        document.fields | then.document.fields,
    )
    document.damaged |= bool(now.unread)
    return returned


def forget(person: Person, ranking: Path, labels: set[str], document: Document) -> int:
    """The copies go first: while one cannot be written, the person stays, to be tried again.

    What they were called in those is added to `labels`.
    """
    roll = Roll(document)
    person = roll.group.get(person.id) or person
    keys = {person.id, *(key for key in roll.group.gone if roll.group.get(key) == person)}
    turns = {entry["id"] for entry in roll.turns_of(person)}
    for copy in listed(ranking, "backup|damaged"):
        old = Roll(_read(copy.path))
        alike = (
            p
            for p in old.group.people.values()
            if signature(p.entrant) == signature(person.entrant)
        )
        theirs = keys & old.group.people.keys() | {p.id for p in alike if not roll.group.get(p.id)}
        # The broken part of a damaged copy may hold anything, so only what is whole is kept.
        if old.document.remove(turns) or theirs or old.document.damaged or old.unread:
            for key in theirs:
                labels.add(old.group.people[key].label)
                _erase(old, key)
            old.write()
            files.write_atomically(copy.path, ranking_json.serialise(old.document, copy.path))
    for key in keys:
        _erase(roll, key)
    roll.write()
    return len(turns)


def _place_in(then: Group, person: Person, now: Group) -> Person:
    """Who they were then. One who has since taken up another's old name is numbered."""
    same = then.find(person.entrant)
    if same and not then.get(person.id) and now.get(same.id):
        taken = (other.twin for other in then.people.values() if other.name == same.name)
        same, person = None, person._replace(twin=max(taken) + 1)
    then.put(placed := same._replace(look=same.look or person.look) if same else person)
    return placed


def _erase(roll: Roll, person_id: str) -> None:
    if person := roll.group.people.get(person_id):
        roll.document.remove({entry["id"] for entry in roll.turns_of(person)})
    roll.group.remove(person_id)


def _read(path: Path) -> Document:
    try:
        return ranking_json.read(files.read_bytes(path, ranking_json.MAX_BYTES), path)
    except MemoryError:
        raise Problem("file.no_memory", path=path) from None
