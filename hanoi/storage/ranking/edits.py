"""Changes to the ranking and its people. Each returns how many things it touched."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any

from hanoi.formats.group_json import Roll
from hanoi.formats.ranking_json import Document
from hanoi.formats.result_entry import (
    BadFieldError,
    Entry,
    player_of,
    set_player,
    to_moment,
    to_result,
    twin_of,
)
from hanoi.match.looks import Looks
from hanoi.match.players import Entrant, goes_by, name_key, shown_name, twin_label
from hanoi.match.result import Mode
from hanoi.people.group import Group, Person
from hanoi.people.history import History
from hanoi.text.choices import date_of
from hanoi.text.message import Problem


def _results_of(name: str, results: Iterable[Entry]) -> list[Entry]:
    """A pupil who shares a name with another goes by their label, as in "Ana (2)"."""
    keys = {name_key(name), name_key(shown_name(name))}
    return [e for e in results if name_key(twin_label(str(e.get("name")), twin_of(e))) in keys]


def hold_stars(results: Iterable[Entry]) -> bool:
    """Stars are kept nowhere but in the journey's turns, so a new season takes them too."""
    for entry in (entry for entry in results if "mode" in entry):
        with suppress(BadFieldError):
            turn = to_result(entry)
            if turn.mode == Mode.JOURNEY and turn.finished and not turn.fault:
                return True
    return False


def deliver(waiting: Sequence[Entry], looks: Looks, document: Document) -> int:
    """Each goes to its person, as they are called now. Whoever has no look gets it from `looks`."""
    roll, known = Roll(document), {entry["id"] for entry in document.results}
    new = _still_wanted((entry for entry in waiting if entry["id"] not in known), roll.group)
    document.entries += new
    signed = [entry for entry in new if "person" in entry]  # an older install's stay as they are
    _give_to_their_people(signed, roll)
    for entry in signed:
        if "day" in entry and (owner := roll.owner(entry)):
            _keep_one_first_try(entry, roll.turns_of(owner))
    for person in list(roll.group.people.values()):
        if not person.look and (look := looks.get(name_key(person.label))):
            roll.group.put(person._replace(look=look))
    if signed:
        roll.write()
    return len(new)


def take_in(others: Sequence[Document], document: Document) -> int:
    """The results of other rankings, and those of their listed people who are new here."""
    roll, added = Roll(document), 0
    listed = [Roll(Document([], other.fields)).group for other in others]
    for group in listed:
        for person in group.people.values():
            if person.id not in roll.group.gone and not roll.group.find(person.entrant):
                roll.group.put(person)
        for key in group.gone.keys() - roll.group.people.keys() - roll.group.gone.keys():
            roll.group.remove(key, into=group.gone[key])
    if any(group.people or group.gone for group in listed):
        roll.write()
    for other in others:
        added += document.add(_still_wanted(other.results, roll.group))
    return added


def add_people(players: Sequence[Entrant], document: Document) -> int:
    """Returns how many were new."""
    roll = Roll(document)
    before = len(roll.group.people)
    roll.admit(players)
    roll.write()
    return len(roll.group.people) - before


def change_person(player: Entrant, changes: dict[str, Any], document: Document) -> int:
    """For what only the group holds, such as a look. Somebody new is added."""
    roll = Roll(document)
    if person := roll.admit([player])[player]:
        roll.group.put(person._replace(**changes))
    roll.write()
    return 0


def rename(old: str, new: str, document: Document) -> int:
    """Everyone who goes by `old`. Raises Problem if nobody does."""
    roll, named = Roll(document), _results_of(old, document.results)
    people = [person for person in roll.group.people.values() if goes_by(person.entrant, old)]
    people += filter(None, map(roll.owner, named))
    if not (people or named):
        raise Problem("edit.no_player", name=shown_name(old))
    guests = [entry for entry in named if not roll.owner(entry)]
    for entry in guests:
        set_player(entry, Entrant(new))
    turns = {person: len(roll.turns_of(person)) for person in dict.fromkeys(people)}
    for person in turns:
        _rename(person, new, roll)
    roll.write()
    return len(guests) + sum(turns.values())


def rename_person(person: Person, new: str, document: Document) -> int:
    roll = Roll(document)
    count = _rename(_still_there(person, roll), new, roll)
    roll.write()
    return count


def merge(double: Person, into: Person, document: Document) -> int:
    roll = Roll(document)
    count = _become(_still_there(double, roll), _still_there(into, roll), roll)
    roll.write()
    return count


def rename_turns(ids: Collection[str], new: Entrant, document: Document) -> int:
    """They go to whoever has that name. If that is somebody new, and they were all the turns of
    the old name, it was only a misspelling, unless that name is on a class list."""
    roll = Roll(document)
    turns = [entry for entry in document.results if entry["id"] in ids]
    is_new, owners = not roll.group.find(new), {roll.owner(entry) for entry in turns}
    for entry in turns:
        set_player(entry, new)
        entry["person"] = None
    _give_to_their_people(turns, roll)
    for old in filter(None, owners):
        if is_new and (heir := roll.group.find(new)) and not (old.number or roll.turns_of(old)):
            roll.group.remove(old.id, into=heir.id)
    roll.write()
    return len(turns)


def remove(result_id: str, document: Document) -> int:
    return document.remove({result_id})


def new_season(document: Document) -> int:
    """The people stay."""
    Roll(document).write()
    removed, document.entries = len(document.entries), []
    return removed


def _still_wanted(entries: Iterable[Entry], group: Group) -> list[Entry]:
    """Not those of someone who was forgotten, nor any from before the class was deleted."""
    kept = [e for e in entries if not ((one := player_of(e)) and group.is_forgotten(one.person))]
    if not group.deleted_at:
        return kept
    return [e for e in kept if (to_moment(e.get("finished_at")) or 0) >= group.deleted_at]


def _still_there(person: Person, roll: Roll) -> Person:
    if not (current := roll.group.get(person.id)):
        raise Problem("people.gone", name=person.label)
    return current


def _give_to_their_people(entries: Sequence[Entry], roll: Roll) -> None:
    players = [player_of(entry) for entry in entries]
    people = roll.admit(filter(None, players))
    for entry, player in zip(entries, players, strict=True):
        if player and (person := people[player]):
            roll.sign(entry, person)


def _keep_one_first_try(entry: Entry, own: Iterable[Entry]) -> None:
    """Two machines may each have taken their try for the first."""
    tries = {other["id"]: other for other in own if other.get("puzzle") == entry.get("puzzle")}
    with suppress(BadFieldError):
        turns = (to_result(other)._replace(name=entry["name"]) for other in tries.values())
        for turn in History(Group(), turns, date_of).turns:
            if turn.mode == Mode.AGAIN and "day" in tries[turn.id]:
                tries[turn.id]["mode"] = Mode.AGAIN


def _rename(person: Person, name: str, roll: Roll) -> int:
    """Taking another person's name is a merge."""
    other = roll.group.other_called(name, person)
    return _become(person, other or person._replace(name=name, twin=1), roll)


def _become(old: Person, new: Person, roll: Roll) -> int:
    turns, new = roll.turns_of(old), new._replace(pupil_id=new.pupil_id or old.pupil_id)
    if old.number and (new.hidden or not new.number):  # their place on the list stays filled
        new = new._replace(number=old.number, hidden=old.hidden)
    if old.id != new.id:
        roll.group.remove(old.id, into=new.id)
    roll.group.put(new)
    for entry in turns:
        roll.sign(entry, new)
    return len(turns)
