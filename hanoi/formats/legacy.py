"""What a release stored, as today's values. Those files go by names, which become ids here."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct, to_builtins

from hanoi.formats import records
from hanoi.formats.json_text import as_text
from hanoi.formats.result_entry import Fields, twin_of
from hanoi.match.choice import Choice
from hanoi.match.looks import Look
from hanoi.match.match import Way
from hanoi.match.players import Age, Guest, Who, clean_name, name_key, whole_name
from hanoi.match.result import Mode
from hanoi.match.ways import POLICIES, way_from
from hanoi.people.book import Book
from hanoi.people.who import Name, Person, Twin
from hanoi.rules.puzzle import Puzzle

# A person's field, with the id of one of their results that has no `person`.
ANCHOR = "result"
# Begins the key of someone of whom only a look was stored, perhaps under a name since changed.
ONLY_A_LOOK = "look of "
_MIX = ("classic", "shuffle", "four-pegs", "circle", "line")  # its rounds, in turn
_Said = tuple[Name, str | None]


def owners(
    results: Sequence[Fields], book: Book, anchors: dict[str, str], salt: str
) -> dict[str, Who | None]:
    """Whose each result is, by its id. Whoever is not in the book yet is added."""
    said = {entry["id"]: _said_by(entry, anchors.get(entry["id"])) for entry in results}
    players = [one for one in dict.fromkeys(said.values()) if one and not isinstance(one, Guest)]
    # The first releases renamed results but not their person, and played on under that name.
    signed = {name.signature: person.id for name, key in players if (person := book.get(key))}
    signed |= {person.as_name.signature: person.id for person in reversed(book.people.values())}
    listed, ids = list(book.people), dict[_Said | Guest | None, Who]()
    # Pupils' ids first: they decide whether a bare name has one owner or several.
    for name, key in sorted(players, key=lambda one: not one[0].pupil_id):
        if book.is_forgotten(key):
            ids[name, key] = Guest(name.text)
            continue
        person = book.get(key) or book.get(signed.get(name.signature))
        new_id = key or book.new_id(name, salt)
        ids[name, key] = (person or book.admit(Person(new_id, *name))).id
        signed.setdefault(name.signature, str(ids[name, key]))
    order = (*listed, *(ids[one] for one in players))
    book.people = {key: book.people[key] for key in order if isinstance(key, str)}
    return {key: one if isinstance(one, Guest) else ids.get(one) for key, one in said.items()}


def _said_by(entry: Fields, anchored: str | None) -> _Said | Guest | None:
    if not isinstance(name := entry.get("name"), str):
        return None
    if entry.get("guest") is True:
        return Guest(_tidy(name))
    pupil_id = entry.get("pupil_id")
    marks = twin_of(entry), pupil_id or None if isinstance(pupil_id, str) else None
    return Name(_tidy(name), *marks), as_text(entry.get("person")) or anchored


@lru_cache(maxsize=1024)
def _tidy(name: str) -> str:
    return clean_name(name) or whole_name(name)


class _Player(Struct):
    name: str
    twin: Twin = 1
    pupil_id: str | None = None
    person: str | None = None
    guest: bool = False
    learner: bool = False
    discs: Any = None
    absent: Any = False
    spare: Any = None

    def who(self, people: dict[str, Person], looks: dict[str, Look]) -> Who:
        """Notes them among the `people`. The book may be out of reach, so it is not asked."""
        name = Name(whole_name(self.name), self.twin, self.pupil_id)
        if self.guest:
            return Guest(name.text)
        key = self.person or Book().new_id(name, "in an old file")
        return people.setdefault(key, Person(key, *name, looks.get(name_key(name.label)))).id


class _Settings(Struct):
    players: tuple[_Player, ...] = ()
    learners: tuple[_Player, ...] = ()
    solo_name: str | None = None
    solo_person: str | None = None
    looks: dict[str, Look] = {}
    side_by_side: bool = False


def settings(fields: Fields, unusable: list[str]) -> Fields:
    """From versions 1 and 2. A learner is a little one, any handicap own size, a mix a party."""
    if records.read(fields.get("version", 1), int) < 2:
        fields = _settings_by_id(fields, unusable)
    new = {name: value for name, value in fields.items() if name != "learners"}
    people = records.or_none(fields.get("people"), dict[str, Fields]) or {}
    for key in records.or_none(fields.get("learners"), list[str]) or []:
        for own in key, str(people.get(key, {}).get("id", key)):  # the same, unless it was merged
            people[own] = people.get(own, {"id": own, "name": ""}) | {"age": Age.LITTLE}
            new["people"] = people
    players = records.or_none(fields.get("players"), list[Fields]) or []
    if any(one.get("discs") or one.get("spare") for one in players):
        new["fair"] = True
    return new | ({"puzzle": "classic", "way": Way.PARTY} if new.get("puzzle") == "mix" else {})


def _settings_by_id(fields: Fields, unusable: list[str]) -> Fields:
    old, people = records.salvage(fields, _Settings, unusable), dict[str, Person]()
    players = [
        {"who": p.who(people, old.looks), "discs": p.discs, "absent": p.absent, "spare": p.spare}
        for p in old.players
    ]
    learners = (*old.learners, *(player for player in old.players if player.learner))
    new: Fields = {"players": players, "learners": [p.who(people, old.looks) for p in learners]}
    chosen = old.solo_name and _labelled(old.solo_name, old.solo_person).who(people, old.looks)
    for label, look in old.looks.items():
        own: dict[str, Person] = {}
        _labelled(label).who(own, {name_key(label): look})
        people |= {ONLY_A_LOOK + key: person for key, person in own.items()}
    kept = {
        name: value for name, value in fields.items() if name not in _Settings.__struct_fields__
    }
    way = way_from(fields.get("way"), side_by_side=old.side_by_side)
    new["shared_before"] = records.or_none(fields.get("classes"), list[str]) or []
    return kept | new | {"chosen": chosen or None, "way": way, "people": to_builtins(people)}


def _labelled(label: str, person: str | None = None) -> _Player:
    twin = re.fullmatch(r"(.+) \(([1-9][0-9]?)\)", label)
    return _Player(twin[1] if twin else label, int(twin[2]) if twin else 1, person=person)


def match(fields: Fields, people: dict[str, Person], *, alone: bool) -> Fields:
    """From versions 1 to 5. Players who go by name are added to `people`. Raises ValueError."""
    try:
        if records.read(fields.get("version", 1), int) < 5:
            fields = _match_by_id(fields, people, alone=alone)
        return _at_own_size(fields)
    except (LookupError, TypeError, AttributeError, ZeroDivisionError) as error:
        raise ValueError(error) from None


def _at_own_size(fields: Fields) -> Fields:
    """Finished rounds keep their places, and turns in play their puzzles and their free help."""
    players, rounds, seats = fields["players"], fields["rounds"], fields["seats"]
    way = POLICIES[fields["way"]]
    sizes = Counter(one["discs"] for one in players if not one.get("absent"))
    is_mix, lamps = fields["choice"] == "mix", fields.get("lamps")
    done = {*(old["player"] for old in rounds[-1]), *fields.get("skipped", ())}
    is_over = bool(rounds[-1]) and all(p["id"] in done or p.get("absent") for p in players)

    def choice(number: int) -> str:
        return _MIX[number % len(_MIX)] if is_mix else str(fields["choice"])

    def mode(number: int) -> Mode | None:
        own = Mode.AGAIN if fields.get("late") else Choice.from_text(choice(number)).mode
        return way.mode or own

    def player(old: Fields) -> Fields:
        return old | {"age": Age.LITTLE if _is(old, "learner") else Age.ADULT}

    def result(old: Fields, number: int) -> Fields:
        new = {"mode": old.get("mode") or mode(number), "spare": 0}
        if old.get("spare") is not None and not old.get("call"):  # so time did not count
            is_placed = is_over or number < len(rounds) - 1
            new = {"mode": Mode.OWN, "spare": old["spare"] * is_placed}
        return old | new

    def seat(old: Fields) -> Fields:
        learner, hints = _is(old["player"], "learner"), records.read(old.get("hints", 0), int)
        has_lamps = lamps is None or way.solo or hints <= lamps
        aid = {"hinted": hints > 0, "free_undo": learner, "free_hints": learner and has_lamps}
        return old | aid | {"player": player(old["player"]), "mode": mode(len(rounds) - 1)}

    party = {"way": Way.PARTY, "programme": [(fields["way"], "classic")] * len(rounds)}
    return {name: value for name, value in fields.items() if name != "lamps"} | {
        "players": [*map(player, players)],
        "rounds": [[result(old, n) for old in done] for n, done in enumerate(rounds)],
        "seats": [*map(seat, seats)],
        "choice": choice(len(rounds) - 1),
        "discs": sizes.most_common(1)[0][0],
        "fair": _is(fields, "fair") or len(sizes) > 1 or is_mix,
        **(party if is_mix else {}),
    }


def _is(fields: Fields, name: str) -> bool:
    return records.read(fields.get(name, False), bool)


def _match_by_id(fields: Fields, people: dict[str, Person], *, alone: bool) -> Fields:
    def player(old: Fields) -> Fields:
        return old | {"who": records.read(old, _Player).who(people, {})}

    def result(old: Fields) -> Fields:
        return old | {"player": old["player"]["id"], "who": player(old["player"])["who"]}

    def seat(old: Fields) -> Fields:
        hints = old.get("hints") or int(_is(old, "helped"))
        return old | {"player": player(old["player"]), "hints": hints}

    fields = fields if "seats" in fields else _from_version_1(fields)
    in_pairs, seats = _is(fields, "side_by_side"), [seat(old) for old in fields["seats"]]
    sides = [(one["player"]["id"], side) for side, one in enumerate(seats)] * in_pairs
    return {name: fields[name] for name in fields.keys() - {"side_by_side", "turn", "closed"}} | {
        "way": Way.ALONE if alone else way_from(fields.get("way"), side_by_side=in_pairs),
        "players": [player(old) for old in fields["players"]],
        "rounds": [[result(old) for old in done] for done in fields["rounds"]],
        "seats": seats,
        "sides": fields.get("sides", sides),
    }


def _from_version_1(fields: Fields) -> Fields:
    """There, everyone played their classic tower in a fixed order, and moves had no times."""
    players, rounds, closed = fields["players"], fields["rounds"], fields["closed"]
    by_id = {records.read(player["id"], int): player for player in players}

    def played_by(player: Fields, discs: object) -> Fields:
        tower = Puzzle.tower(records.read(discs, int))
        return {"player": player | {"discs": discs}, "puzzle": tower.code}

    def result(old: Fields) -> Fields:
        return old | played_by(by_id[records.read(old["player"], int)], old["discs"])

    seated = players[(len(rounds) - 1 + len(rounds[-1]) - closed) % len(players)]
    seat = fields["turn"] | played_by(seated, seated["discs"]) | {"closed": closed, "moments": []}
    rounds = [[result(old) for old in done] for done in rounds]
    return fields | {"choice": "classic", "rounds": rounds, "seats": [seat]}


def homework(fields: Fields) -> Fields:
    """From version 1, in which a work was right or wrong. Raises ValueError."""

    def work(old: Fields) -> Fields:
        verdict, ruling = old.get("verdict", "unreadable"), old.get("ruling")
        is_slip = old.get("source_line") and old.get("cause") not in (None, "crashed")
        score = 10 if verdict in ("optimal", "solved") else 6 if is_slip else 2
        new = {"score": None if verdict == "unreadable" else score}
        return old | new | {"own_mark": None if ruling is None else 10 * bool(ruling)}

    columns = []
    for column in records.read(fields.get("homework", []), list[Fields]):
        works = records.read(column.get("work"), dict[str, Fields])
        columns.append(column | {"work": {pupil: work(old) for pupil, old in works.items()}})
    return fields | {"homework": columns}
