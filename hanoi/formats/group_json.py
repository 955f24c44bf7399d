"""The ranking's `group`, and the people of a ranking that has none."""

from collections.abc import Iterable
from contextlib import suppress
from os import urandom
from typing import Any

from hanoi.formats.json_text import whole_number
from hanoi.formats.pin import to_hash
from hanoi.formats.ranking_json import Document
from hanoi.formats.result_entry import Entry, player_of, set_player, to_moment, twin_of
from hanoi.formats.task_json import to_task
from hanoi.match.looks import Look, to_look
from hanoi.match.players import Entrant, clean_name, signature, whole_name
from hanoi.people.group import Group, Person

_OF_THE_GONE = ("id", "merged_into")
_FIELDS = {*_OF_THE_GONE, *Person._fields, *Look._fields, "result"} - {"look"}


class Roll:
    """A document's people, listed or not, and whose each of its results is."""

    def __init__(self, document: Document) -> None:
        self.document, self.group = document, Group()
        self.unread: list[str] = []  # the parts of `group` that make no sense
        self.unread_tasks: list[int] = []  # by their number. They are kept as they are.
        self.fields: dict[str, Any] = {}  # of `group`, besides its people; `write` stores changes
        self._unknown: dict[str, dict[str, Any]] = {}  # the other fields of each person
        self._anchors: dict[str, str] = {}  # whose a result is, though it does not say
        self._read(document.fields.get("group"))
        self._players = {entry["id"]: player_of(entry) for entry in document.results}
        for result_id, key in self._anchors.items():
            if (player := self._players.get(result_id)) and not player.person:
                self._players[result_id] = player._replace(person=key)
        self._ids = self.group.admit(filter(None, self._players.values()))

    @property
    def stored_tasks(self) -> list[Any]:
        return self.fields.get("tasks") or []

    def owner(self, entry: Entry) -> Person | None:
        player = self._players.get(entry["id"])
        return self.group.get(self._ids[player]) if player else None

    def turns_of(self, person: Person) -> list[Entry]:
        owners = ((entry, self.owner(entry)) for entry in self.document.results)
        return [entry for entry, owner in owners if owner and owner.id == person.id]

    def admit(self, players: Iterable[Entrant]) -> dict[Entrant, Person | None]:
        """For those who are about to be written down."""
        ids = self.group.admit(players, salt=urandom(8).hex())
        return {player: self.group.get(key) for player, key in ids.items()}

    def sign(self, entry: Entry, person: Person) -> None:
        """With the name and marks, which are all that an older install goes by."""
        self._players[entry["id"]], self._ids[person.entrant] = person.entrant, person.id
        set_player(entry, person.entrant)

    def write(self) -> None:
        """Lists everyone in the document. What was `unread` stays only in its damaged copy."""
        group, anchors = self.group, dict[str, str]()
        for entry in self.document.results:
            if not entry.get("person") and (owner := self.owner(entry)):
                # One of them is noted, to know the person again after an older install's rename.
                anchors.setdefault(owner.id, entry["id"])
                # What rests on being the only one of a name must outlast a namesake's coming.
                if not _signs_as(player_of(entry), owner):
                    entry["person"] = owner.id
        people = [
            _listed(person, anchors.get(key)) | self._unknown.get(key, {})
            for key, person in group.people.items()
        ]
        people += [_stated(id=key, merged_into=into) for key, into in group.gone.items()]
        if people or self.fields or "group" in self.document.fields:
            # The people come last, which is where a repair looks for them.
            self.document.fields["group"] = {"name": None, **self.fields, "people": people}
        self.document.damaged |= bool(self.unread)

    def _read(self, fields: object) -> None:
        if not isinstance(fields, dict):
            self.unread += ["group"] * (fields is not None)
            return
        group, name, people = self.group, fields.get("name"), fields.get("people", [])
        self.fields = {key: value for key, value in fields.items() if key != "people"}
        self.fields["name"] = group.name = _text(name)
        group.pin = to_hash(fields.get("pin"))
        group.deleted_at = to_moment(fields.get("deleted_at"))
        self.unread += ["group.name"] * isinstance(name, dict | list)
        if not isinstance(fields.get("tasks") or [], list):
            self.unread.append("group.tasks")
            del self.fields["tasks"]
        for number, task in enumerate(self.stored_tasks, 1):
            try:
                group.tasks.append(to_task(task))
            except ValueError:
                self.unread_tasks.append(number)
        if not isinstance(people, list):
            self.unread.append("group.people")
            return
        for index, listed in enumerate(people):
            if not (isinstance(listed, dict) and self._read_person(listed)):
                self.unread.append(f"group.people[{index}]")

    def _read_person(self, fields: dict[str, Any]) -> bool:
        group, key, name = self.group, _text(fields.get("id")), _text(fields.get("name"))
        # Whoever has left has nothing but an id. With more, it is the name that went missing.
        if key and all(value is None for k, value in fields.items() if k not in _OF_THE_GONE):
            if key not in group.people:
                group.remove(key, into=_text(fields.get("merged_into")))
            return True
        if not (name and clean_name(name)):
            return False
        look = to_look([fields.get("face"), fields.get("colour")])
        marks = twin_of(fields), _text(fields.get("pupil_id")), look, fields.get("hidden") is True
        person = Person(key or "", whole_name(name), *marks, _text(fields.get("rings")))
        with suppress(ValueError):
            person = person._replace(number=whole_number(fields.get("number"), 1, 1 << 20))
        with suppress(KeyError):  # a line that was copied to add someone has another's id
            if _signs_as(person.entrant, group.people[person.id]):
                return True
            key = None
        person = person._replace(id=key or group.new_id(person.entrant))
        group.put(person)
        if key and (anchor := _text(fields.get("result"))):
            self._anchors[anchor] = key
        self._unknown[person.id] = {k: v for k, v in fields.items() if k not in _FIELDS}
        return True


def _signs_as(player: Entrant | None, person: Person) -> bool:
    return player is not None and signature(player) == signature(person.entrant)


def _text(value: object) -> str | None:
    """Someone who edits the file may leave the quotes off a number."""
    return str(value) or None if type(value) in (str, int) else None


def _stated(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}


def _listed(person: Person, anchor: str | None) -> dict[str, object]:
    return _stated(
        id=person.id,
        name=person.name,
        pupil_id=person.pupil_id,
        twin=person.twin > 1 and person.twin,
        **(person.look._asdict() if person.look else {}),
        hidden=person.hidden,
        rings=person.rings,
        number=person.number,
        result=anchor,
    )
