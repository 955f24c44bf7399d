"""A ranking's file as a `Book`, and back. What the book has no place for is carried over."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from hanoi.formats import legacy, records, task_json
from hanoi.formats.json_text import as_text
from hanoi.formats.pin import to_hash
from hanoi.formats.ranking_json import Document
from hanoi.formats.result_entry import (
    BadFieldError,
    Fields,
    moment_text,
    signed,
    to_entry,
    to_moment,
    to_result,
    twin_of,
)
from hanoi.match.looks import Look
from hanoi.match.players import Age, Guest, Who, clean_name
from hanoi.match.result import Result
from hanoi.people.book import Book, Entry
from hanoi.people.coding import CodeLanguage
from hanoi.people.league import PlayedMatch
from hanoi.people.who import Person

_OF_THE_GONE = ("id", "merged_into")
_OF_A_PERSON = {*_OF_THE_GONE, *Person.__struct_fields__, *Look._fields, legacy.ANCHOR} - {"look"}
_OF_THE_GROUP = ("id", "name", "pin", "edited", "tasks", "matches", "people")


class Rest(NamedTuple):
    """All of a file that is not in its book."""

    fields: Fields  # at the top
    group: Fields
    own: dict[str, Fields]  # of each person, task and match, by id
    bad_tasks: dict[int, Any]  # by their number
    unread: list[str]  # the parts of `group` that make no sense, which only a damaged copy keeps

    @classmethod
    def nothing(cls) -> "Rest":
        return cls({}, {}, {}, {}, [])


def to_book(document: Document, salt: str = "", known: Book | None = None) -> tuple[Book, Rest]:
    """A `salt` keeps the ids of unlisted people apart from those in another file.

    Results that are `known` from an earlier reading are not read again.
    """
    book, rest = Book(), Rest.nothing()._replace(fields=dict(document.fields))
    group, anchors = rest.fields.pop("group", None), dict[str, str]()
    if isinstance(group, dict):
        _read_group(group, book, rest, anchors)
    elif group is not None:
        rest.unread.append("group")
    results = document.results
    owners: dict[str, Who | None] = {one["id"]: as_text(one.get("person")) for one in results}
    if not book.people.keys() >= {*owners.values()}:  # some go by their names
        owners = legacy.owners(results, book, anchors, salt)
    earlier = known.entries if known else {}
    for place, stored in enumerate(document.entries):
        if not isinstance(stored, dict):
            book.entries[f"\0{place}"] = Entry(None, None, stored)
            continue
        key = stored["id"]
        entry = earlier.get(key)
        same = entry and (entry.who, entry.stored) == (owners[key], stored)
        book.entries[key] = entry if entry and same else _entry(stored, owners[key])
    return book, rest


def book_of(result: Result, player: Person | Guest) -> Book:
    book = Book(player) if isinstance(player, Person) else Book()
    book.entries[result.id] = Entry(result.who, result, signed(to_entry(result), player))
    return book


def to_document(book: Book, rest: Rest | None = None) -> Document:
    rest = rest or Rest.nothing()
    people = [_listed(person) | rest.own.get(key, {}) for key, person in book.people.items()]
    people += [_stated(id=key, merged_into=into) for key, into in book.gone.items()]
    tasks = [rest.own.get(task.id) or task_json.to_fields(task) for task in book.tasks]
    group = rest.group | _stated(
        id=book.id,
        pin=book.pin,
        code_language=book.code_language,
        tasks=[*tasks, *rest.bad_tasks.values()],
        edited=book.edited,
        matches=[rest.own.get(key, {}) | _match_fields(one) for key, one in book.matches.items()],
    )
    fields = dict(rest.fields)
    if people or group or book.name:
        # The people come last, which is where a repair looks for them.
        fields["group"] = {"name": book.name, **group, "people": people}
    return Document([written(entry, book) for entry in book.entries.values()], fields)


def written(entry: Entry, book: Book) -> Any:
    """With the name that its person has now."""
    who, stored = entry.who, entry.stored
    if who is not None:
        stored = signed(stored, who if isinstance(who, Guest) else book.people[who])
    if isinstance(stored, dict) and entry.season_ended != _season_end(stored):
        stored = {name: value for name, value in stored.items() if name != "season_ended"}
        stored |= _stated(season_ended=entry.season_ended and moment_text(entry.season_ended))
    return stored


def _season_end(stored: Fields) -> float | None:
    return to_moment(stored["season_ended"]) if "season_ended" in stored else None


def _entry(stored: Fields, who: Who | None) -> Entry:
    try:
        if who is None:
            raise BadFieldError("name")
        return Entry(who, to_result(stored, who), stored, "", _season_end(stored))
    except BadFieldError as error:
        return Entry(who, None, stored, str(error), _season_end(stored))


def _read_group(group: Fields, book: Book, rest: Rest, anchors: dict[str, str]) -> None:
    def listed(name: str) -> list[Any]:
        if isinstance(items := group.get(name) or [], list):
            return items
        rest.unread.append(f"group.{name}")
        return []

    rest.group.update({name: value for name, value in group.items() if name not in _OF_THE_GROUP})
    book.name, book.pin = as_text(group.get("name")), to_hash(group.get("pin"))
    book.id = records.or_none(group.get("id"), records.Id)
    book.edited = records.or_none(group.get("edited"), dict[str, float]) or {}
    book.code_language = records.or_none(group.get("code_language"), CodeLanguage)
    if book.code_language:  # one that this version does not know is carried over
        del rest.group["code_language"]
    if not book.id and "id" in group:  # a field of the user's own
        rest.group["id"] = group["id"]
    rest.unread.extend(["group.name"] * isinstance(group.get("name"), dict | list))
    for number, stored in enumerate(listed("tasks"), 1):
        try:
            book.tasks.append(task := task_json.to_task(stored))
            rest.own[task.id] = stored
        except ValueError:
            rest.bad_tasks[number] = stored
    for index, stored in enumerate(listed("matches")):
        if played := _played_match(stored):
            book.matches[played.id] = played
            rest.own[played.id] = {k: v for k, v in stored.items() if k not in played._fields}
        else:
            rest.unread.append(f"group.matches[{index}]")
    for index, stored in enumerate(listed("people")):
        fields = stored if isinstance(stored, dict) else {}
        key = as_text(fields.get("id"))
        # Whoever has left has nothing but an id. With more, it is the name that went missing.
        if key and all(value is None for k, value in fields.items() if k not in _OF_THE_GONE):
            if key not in book.people:
                book.remove(key, into=as_text(fields.get("merged_into")))
        elif person := _person(fields, book):
            book.put(person)
            rest.own[person.id] = {k: v for k, v in fields.items() if k not in _OF_A_PERSON}
            anchors.setdefault(as_text(fields.get(legacy.ANCHOR)) or "", person.id)
        else:
            rest.unread.append(f"group.people[{index}]")


def _person(fields: Fields, book: Book) -> Person | None:
    key, name, pupil_id, rings = (
        as_text(fields.get(n)) for n in ("id", "name", "pupil_id", "rings")
    )
    if not (name := clean_name(name or "")):
        return None
    look = records.or_none([fields.get("face"), fields.get("colour")], Look)
    number = records.or_none(fields.get("number"), records.Count)
    hidden, age = fields.get("hidden") is True, records.or_none(fields.get("age"), Age)
    person = Person(key or "", name, twin_of(fields), pupil_id, look, hidden, rings, number, age)
    other = book.people.get(person.id)  # a line that was copied to add someone has another's id
    if other and other.as_name.signature == person.as_name.signature:
        return other
    return person if key and not other else replace(person, id=book.new_id(person.as_name))


def _played_match(stored: Any) -> PlayedMatch | None:
    if not isinstance(stored, dict):
        return None
    key, when = stored.get("id"), to_moment(stored.get("finished_at"))
    fields = [key, when, stored.get("players"), stored.get("winners", []), _season_end(stored)]
    played: PlayedMatch | None = records.or_none(fields, PlayedMatch)
    return played


def _match_fields(played: PlayedMatch) -> Fields:
    ended = _stated(season_ended=played.season_ended and moment_text(played.season_ended))
    people = {"players": [*played.players], "winners": [*played.winners]}
    return {"id": played.id, "finished_at": moment_text(played.finished_at)} | people | ended


def _stated(**fields: object) -> Fields:
    return {name: value for name, value in fields.items() if value}


def _listed(person: Person) -> Fields:
    return _stated(
        id=person.id,
        name=person.name,
        pupil_id=person.pupil_id,
        twin=person.twin > 1 and person.twin,
        **(person.look._asdict() if person.look else {}),
        hidden=person.hidden,
        rings=person.rings,
        number=person.number,
        age=person.age,
    )
