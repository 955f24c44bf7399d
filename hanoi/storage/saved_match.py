"""The matches in progress on one ranking: a numbered file each, held by one window at a time."""

import re
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from hanoi.formats import legacy, match_json
from hanoi.match.choice import Choice
from hanoi.match.match import Match, Terms, Way
from hanoi.match.players import Age, Player, Who
from hanoi.match.referee import Referee
from hanoi.match.result import Result
from hanoi.match.ways import new_match
from hanoi.people.book import Book
from hanoi.people.who import Person
from hanoi.storage import files
from hanoi.storage.people import People, new_id
from hanoi.storage.private_file import PrivateFile, PrivateWriter
from hanoi.text.choices import today

_AUTOSAVE_SECONDS = 0.75
_GLANCE_SECONDS = 0.05  # a window that only looks at a match has its lock for less


class Unsaved:
    """A referee's keeper that stores its results, but not its match."""

    new_id = staticmethod(new_id)

    def __init__(self, people: People, left: Callable[[], Iterable[Referee]]) -> None:
        """`left` gives all the unfinished matches."""
        self.people, self.left, self.storing = people, left, people.ranking.storing

    def now(self) -> float:
        return int(time.time())

    def turns_of(self, who: Who) -> Sequence[Result] | None:
        return self.people.record(who).turns if self.people.ranking.scores else None

    def age_of(self, who: Who) -> Age | None:
        return self.people.age_said(who)

    def crown(self, match: Match) -> None:
        if played := self.people.for_league(match, self.now()):
            known = map(self.people.as_stored, played.players)
            book = Book(*(person for person in known if isinstance(person, Person)))
            book.matches[played.id] = played
            self.people.ranking.deliver(played.id, book)

    def store(self, result: Result) -> Result:
        id_of = self.people.id_of
        seats = (seat for referee in self.left() for seat in referee.match.playing)
        own = (seat.turn for seat in seats if id_of(seat.player.who) == id_of(result.who))
        return self.people.keep(result, [t.puzzle for t in own if t.touched and t.id != result.id])

    def save(self, match: Match) -> None:
        return

    def discard(self) -> None:
        return


class _Slot(Unsaved):
    """One file, and the keeper of the referee whose match is in it."""

    def __init__(self, path: Path, writer: PrivateWriter, keeper: Unsaved) -> None:
        super().__init__(keeper.people, keeper.left)
        self.file, self._writer = PrivateFile(path, match_json.VERSION), writer
        self.referee: Referee | None = None
        self.held = False

    def save(self, match: Match) -> None:
        self.people.keep_names(player.who for player in match.players)
        self._writer.submit(partial(self.file.write, match_json.to_fields(match)))

    def discard(self) -> None:
        self._writer.submit(self.file.remove)

    def take(self, seconds: float = _GLANCE_SECONDS) -> bool:
        """With the match as it is now, unless another window has it."""
        if not self.held:
            self.referee, self.held = None, self.file.lock(seconds)
            if self.held:
                self._read()
        if self.held and self.referee:
            self.referee.leave_out(self.people.is_forgotten)
        return self.held

    def _read(self) -> None:
        named: dict[str, Person] = {}
        upgrade = partial(legacy.match, people=named, alone="solo" in self.file.path.name)
        if match := self._writer.attempt(partial(self.file.read, match_json.to_match, upgrade)):
            migrated = named and self.people.adopt(named)  # and must be left with no name in it
            self.people.learn(player.who for player in match.players)
            self.referee = Referee(match, self)  # which records any turn that a kill left
            if migrated or not self.referee.resumable:
                self.referee.save()
        elif self.file.path.exists():  # and was refused
            self.release()

    def release(self) -> None:
        """Only when the writer is idle, and then only once all of it is in its file."""
        if self.held and self.referee and self.referee.changed:
            self.referee.save()
        elif self.held and not self.file.behind:
            self.file.unlock()
            self.held = False


class SavedMatches:
    """This window holds the one in play. It knows the others as they were at the last look."""

    name = "match"

    def __init__(self, folders: list[Path], writer: PrivateWriter, keeper: Unsaved) -> None:
        self._folders, self._writer, self._people = folders, writer, keeper.people
        self._slot_at = cache(partial(_Slot, writer=writer, keeper=keeper))
        self._slots: list[_Slot] = []  # the latest first
        self._in_play: _Slot | None = None
        self._looked, self._next_save = False, 0.0

    @property
    def left(self) -> list[Referee]:
        return [slot.referee for slot in self._slots if slot.referee and slot.referee.resumable]

    @property
    def can_continue(self) -> bool:
        """Until the first look, a file is taken for an unfinished match."""
        return bool(self.left if self._looked else self._paths())

    def look(self) -> list[Referee]:
        """Those that are unfinished, and that no other window has."""
        ours = [slot for slot in self._slots if slot.held]
        self._slots, self._looked = (
            [*dict.fromkeys([*ours, *map(self._slot_at, self._paths())])],
            True,
        )
        for slot in self._slots:
            slot.take()
            self._let_go()  # before the next, whose lock may keep us waiting
        return self.left

    def take(self, offered: Referee) -> Referee | None:
        """What is now in its file, unless another window has taken or ended it meanwhile."""
        slot = offered.keeper
        assert isinstance(slot, _Slot)
        if not (slot.take() and slot.referee and slot.referee.resumable):
            return None
        self._play(slot)
        return slot.referee

    def start(self, players: list[Player], terms: Terms, instead: Referee | None = None) -> Referee:
        """No unfinished match is lost but the one that it is played `instead` of."""
        old, fields = instead and self.take(instead), match_json.to_fields
        if old and old.over:  # which lacked only its podium
            old.keeper.crown(old.match)
        if not (instead and old and fields(old.match) == fields(instead.match)):
            files.free_path(self._folders[0], self.name, ".json", is_taken=self._cannot_have)
        assert self._in_play
        self._in_play.referee = referee = Referee(new_match(players, terms), self._in_play)
        referee.save()
        return referee

    def offer(self) -> None:
        """Any window may have the one that was in play."""
        self._in_play = None

    def autosave(self, now: float) -> None:
        referee = self._in_play and self._in_play.referee
        if referee and referee.changed and now >= self._next_save and not self._writer.worker.busy:
            self._next_save = now + _AUTOSAVE_SECONDS
            referee.save()
        self._let_go()

    def close(self) -> None:
        for slot in (slot for slot in self._slots if slot.held):
            if slot.referee and slot.referee.changed:
                slot.referee.save()
            # Between writes: by a file server's slow clock, our own draft would look stale.
            self._writer.submit(partial(files.sweep_drafts, slot.file.path))
            self._writer.submit(slot.file.unlock)

    def _cannot_have(self, path: Path) -> bool:
        """If it can, a new match is to be played in that file."""
        slot = self._slot_at(path)
        if not (slot.held or path.exists()):
            slot.take(seconds=0)
        if is_free := slot.held and not (slot.referee and slot.referee.resumable):
            self._play(slot)
        return not is_free

    def _play(self, slot: _Slot) -> None:
        self._in_play = slot
        self._slots = [slot, *(other for other in self._slots if other is not slot)]

    def _let_go(self) -> None:
        for slot in self._slots:
            if slot is not self._in_play and not self._writer.worker.busy:
                slot.release()

    def _paths(self) -> list[Path]:
        """The last one written first."""
        found = []
        for folder in self._folders:
            for path in folder.glob("*.json"):
                if re.fullmatch(rf"{self.name}(-\d+)?", path.stem):
                    with suppress(OSError):
                        found.append((path.stat().st_mtime_ns, path))
        return [path for _, path in sorted(found, reverse=True)]


class SoloTurns(SavedMatches):
    """Kept apart, so that a level or the daily puzzle does not stand for the family's match."""

    name = "solo"

    def left_by(self, who: Who | None) -> list[Referee]:
        return [one for one in self.left if self._people.id_of(one.match.players[0].who) == who]

    def left_at(self, choice: Choice, discs: int = 0) -> Referee | None:
        """The chosen player's unfinished turn at that puzzle."""
        for left in self.left_by(self._people.chosen):
            own = left.match.terms.choice
            if own.day and own.day == choice.day:  # whatever size it was dealt at
                return left
            same = own.text == choice.text and own.day in (None, choice.day)
            if same and own.fitted(left.match.terms.discs) == choice.fitted(discs):
                return left
        return None

    def play(self, choice: Choice, discs: int = 0) -> Referee:
        """For the chosen player, from where they left it."""
        who = self._people.chosen
        assert who
        self.look()
        if (left := self.left_at(choice, discs)) and (taken := self.take(left)):
            return taken
        own = self.daily(choice.day) if choice.day else choice
        late = bool(own.day) and own != Choice.daily(today())
        terms = Terms(own, own.fitted(discs), rounds=1, late=late, way=Way.ALONE)
        return self.start([Player(0, who)], terms)

    def daily(self, day: int) -> Choice:
        """The chosen player's."""
        people, who = self._people, self._people.chosen
        if who and people.age_of(who) == Age.LITTLE:
            return Choice.daily_at(day, people.reach_of(who))
        return Choice.daily(day)
