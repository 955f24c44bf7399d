import itertools
import json
import sys
from pathlib import Path

import pytest
from hypothesis import strategies as st

from hanoi import Game, minimum_moves, solve
from hanoi.formats import book_json, match_json
from hanoi.formats.ranking_json import Document
from hanoi.match.choice import Choice
from hanoi.match.match import Terms
from hanoi.match.players import Player, seated
from hanoi.match.referee import Referee, Request
from hanoi.match.ways import new_match
from hanoi.people.who import Name
from hanoi.rules.game import to_replay
from hanoi.solver import plan, recursion
from hanoi.solver.guide import guide_for
from hanoi.storage import paths
from hanoi.storage.stores import Stores
from hanoi.text.programs import Handout

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
HANOI = [sys.executable, "-m", "hanoi"]


def entry(result_id, name="Ana", discs=2, **fields):
    """A sound result, as the ranking file holds it."""
    return {
        "id": result_id,
        "name": name,
        "discs": discs,
        "moves": minimum_moves(discs),
        "seconds": 4.2,
        "finished_at": "2026-12-25T10:00:00Z",
        "replay": to_replay(solve(discs)),
        **fields,
    }


def ranking_text(entries):
    lines = ",\n".join(f"  {json.dumps(item, ensure_ascii=False)}" for item in entries)
    return f'{{"version": 1, "results": [\n{lines}\n]}}\n'


def write_ranking(path, entries):
    path.write_text(ranking_text(entries), encoding="utf-8")


def stored(path):
    return json.loads(path.read_text(encoding="utf-8"))["results"] if path.exists() else []


def people_in(path):
    return json.loads(path.read_text(encoding="utf-8"))["group"]["people"]


def play_alone(stores, name, choice=None, discs=0):
    stores.settings.change(chosen=who(stores, name))
    return stores.solo.play(choice or Choice(), discs)


def who(stores, name):
    stores.people.keep_names([key := stores.people.enter(Name(name))])
    return key


def players_in(stores, *names):
    return seated(stores.people.enter_all([*map(Name, names)], ()))


def names(stores, players):
    return [stores.people.label(one.who) for one in players]


def book_of(*entries):
    return book_json.to_book(Document(list(entries)))[0]


def settle(stores):
    """Until the ranking is read, and all that follows from it is written."""
    stores.ranking.refresh_soon()
    for _ in range(2):
        stores.wait()
        stores.collect(0)
    stores.wait()
    return stores


def unsigned(entries):
    """As they were before a save wrote each one's person."""
    return [{name: value for name, value in one.items() if name != "person"} for one in entries]


def private_folder(ranking):
    return paths.private_folders(ranking)[0]


def open_stores(ranking):
    stores = Stores(ranking)
    stores.look()
    return stores


def let_go(stores):
    """Frees a window's saved matches without saving them, as a kill does."""
    for saved in (stores.saved, stores.solo):
        for slot in saved._slots:
            slot.file.unlock()


class MemoryKeeper:
    """What a referee needs of the world, with no disk and no clock."""

    def __init__(self):
        self.results, self.saved, self.storing = [], None, set()
        self._ids, self.ages, self.crowned = itertools.count(), {}, []

    def store(self, result):
        self.results.append(result)
        return result

    def turns_of(self, who):
        return [result for result in self.results if result.who == who]

    def age_of(self, who):
        return self.ages.get(who)

    def crown(self, match):
        self.crowned.append(match)

    def save(self, match):
        self.saved = json.loads(json.dumps(match_json.to_fields(match)))

    def discard(self):
        self.saved = None

    def new_id(self):
        return f"turn-{next(self._ids)}"

    def now(self):
        return 1_798_192_800


def new_referee(*names, discs=2, keeper=None, **terms):
    players = [Player(*pair) for pair in enumerate(names)]
    return Referee(new_match(players, Terms(discs=discs, **terms)), keeper or MemoryKeeper())


def touch(referee, pegs, side=0):
    seat = referee.match.seats[side]
    for peg in pegs:
        referee.touch(seat, peg)


def best_way(turn):
    return to_replay(plan.moves(guide_for(turn.puzzle).plan_from(turn.towers)))


def play_out(referee, detours=0, seconds=1.0, side=0):
    """A detour is two wasted moves, from a whole tower on A."""
    turn = referee.match.seats[side].turn
    touch(referee, "ABBA" * detours + best_way(turn)[0] * 2, side)
    referee.tick(seconds)
    touch(referee, best_way(turn), side)


def count_down(referee):
    for seat in referee.match.seats:
        referee.ready(seat)
    referee.tick(3)


def give_up(referee, side=0):
    seat = referee.match.seats[side]
    referee.request(seat, Request.GIVE_UP)
    referee.confirm(seat)


def peg_keys(discs, source="A", target="C"):
    """The presses of A, S and D that move a tower."""
    return keys_of(solve(discs, source, target))


def keys_of(moves):
    return " ".join("asdf"["ABCD".index(peg)] for peg in to_replay(moves))


@st.composite
def games(draw, most_discs=6):
    """A game after some random legal moves."""
    game = Game(draw(st.integers(1, most_discs)))
    for choice in draw(st.lists(st.integers(0, 5), max_size=60)):
        moves = game.towers.legal_moves()
        game.move(*moves[choice % len(moves)][1:])
    return game


def real_steps(discs, source="A", target="C"):
    """Each call, move and return of the real recursion, with its stack and its line."""
    events, stack, original = [], [], recursion.hanoi

    def watched(*arguments):
        stack.append(arguments)
        events.append(("call", tuple(stack), 0))
        inner = original(*arguments)
        for move in inner:
            if move.disc == arguments[0]:
                line = inner.gi_frame.f_lineno - original.__code__.co_firstlineno
                events.append(("move", tuple(stack), line))
            yield move
        stack.pop()
        events.append(("return", tuple(stack), None))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys.modules[recursion.__name__], "hanoi", watched)
        list(solve(discs, source, target))
    return events


def journey_turns(name, stars, mode="journey"):
    """An entry for each puzzle of `stars`, in order: 3 is perfect, 1 helped, and 0 given up."""
    for number, (puzzle, earned) in enumerate(stars):
        replay = to_replay(plan.moves(guide_for(puzzle).plan())) if earned else ""
        ending = {3: "unaided", 1: "helped", 0: "gave_up"}[earned]
        fields = {"puzzle": puzzle.code, "mode": mode, "ending": ending, "moves": len(replay) // 2}
        played = entry(f"{name}-{mode}-{number}", name, replay=replay, **fields)
        yield {field: value for field, value in played.items() if field != "discs"}


def latest(saved):
    """The referee of the match that was last in play, finished or not."""
    return saved._slots[0].referee if saved._slots else None


def lesson_path(language):
    return Handout("lesson", language).python_file


def starter_path(language):
    return Handout("starter", language).python_file
