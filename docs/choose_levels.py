"""Chooses the journey's levels, and writes them to assets/journey.json.

A level with a code is kept, because players hold stars on it. For one with a `Search`, the best
puzzle that needs its idea is found. Give it its code here once it is released.
"""

import json
from collections.abc import Callable, Iterator
from itertools import groupby, permutations, product
from pathlib import Path
from typing import NamedTuple

from hanoi.match.deals import Dice
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.towers import Move, Towers, pegs_by_disc, position_of, towers_from
from hanoi.rules.variants import CIRCLE, CLASSIC, FOUR_PEGS, LINE, Rules
from hanoi.solver.guide import guide_for, new_guide
from hanoi.solver.traps import trap_cost

LEVELS_FILE = Path(__file__).parent.parent / "assets" / "journey.json"
_ALL_TRIED = 243  # of more positions than this, every fifth is tried


class Way:
    """One shortest solution."""

    def __init__(self, puzzle: Puzzle, moves: list[Move], positions: list[Towers]) -> None:
        self.puzzle, self.moves, self.positions = puzzle, moves, positions
        self.start, self.goal = dict(pegs_by_disc(puzzle.start)), dict(pegs_by_disc(puzzle.goal))
        self.giant = puzzle.discs

    def route(self, disc: int) -> str:
        return self.start[disc] + "".join(m.target for m in self.moves if m.disc == disc)

    def times(self, disc: int) -> int:
        return len(self.route(disc)) - 1

    def returns(self, disc: int) -> bool:
        return self.times(disc) > 0 and self.start[disc] == self.goal[disc]

    def when(self, disc: int) -> list[int]:
        return [k for k, move in enumerate(self.moves) if move.disc == disc]

    def piles(self) -> dict[str, tuple[int, ...]]:
        """Of the other discs, when the largest first moves."""
        towers = self.positions[self.when(self.giant)[0]]
        return {p: towers[p] for p in towers.pegs if towers[p] and self.giant not in towers[p]}

    def swaps(self, one: int, other: int) -> bool:
        return self.start[one] == self.goal[other] != self.start[other] == self.goal[one]

    def mixes(self) -> bool:
        """Discs that began on different pegs lie together at some moment."""
        piles = (towers[peg] for towers in self.positions for peg in towers.pegs)
        return any(len({self.start[disc] for disc in pile}) > 1 for pile in piles)

    def stops(self, discs: int) -> str:
        """The pegs on which that many of the smallest discs stand together, in order."""
        small = (set(position_of(towers)[-discs:]) for towers in self.positions)
        return "".join(peg for peg, _ in groupby(min(pegs) for pegs in small if len(pegs) == 1))

    def covered(self) -> bool:
        return len(self.puzzle.start[self.start[self.giant]]) > 1

    def blocked(self) -> bool:
        """The largest disc's home is taken."""
        return bool(self.puzzle.start[self.goal[self.giant]])

    def longer_than_classic(self) -> bool:
        return len(self.moves) > new_guide(self.puzzle._replace(rules=CLASSIC)).minimum

    def pegs_used(self) -> int:
        return len({peg for move in self.moves for peg in move[1:]})


Claim = Callable[[Way], object]


class Search(NamedTuple):
    discs: int
    fewest: int
    most: int


class Slot(NamedTuple):
    id: str
    part: str  # teach, twist or test
    puzzle: str | Search
    idea: Claim  # true of every shortest way
    twin: str | None = None  # a released puzzle whose stars count for this one


class Chapter(NamedTuple):
    place: str
    rules: Rules
    idea: Claim  # true of every shortest way of each level, though a twist may break it
    slots: list[Slot]


# fmt: off
CHAPTERS = [
    Chapter("lake", CLASSIC, lambda w: w.times(w.giant) == 1 and w.when(w.giant)[0] > 0, [
        Slot("step-aside", "teach", "classic:AA-CC", lambda w: w.route(1) == "ABC",
             "classic:AA-BB"),
        Slot("free-the-giant", "teach", "classic:AAA-CCC", lambda w: w.piles() == {"B": (2, 1)}),
        Slot("one-each", "teach", "classic:AAA-CBA", lambda w: len(set(w.goal.values())) == 3),
        Slot("seat-taken", "teach", Search(3, 4, 6),
             lambda w: w.blocked() and not w.covered()),
        Slot("make-room", "twist", "classic:ABC-CCC",
             lambda w: w.returns(1) and w.moves[0].source == w.goal[w.giant], "classic:CABC-CCCC"),
        Slot("swap", "twist", "classic:BCB-CBB", lambda w: w.swaps(3, 2)),
        Slot("open-door", "twist", "classic:BAAA-CCCC", lambda w: w.when(w.giant) == [0]),
        Slot("giant-twice", "twist", "classic:ABBB-BAAA", lambda w: w.times(w.giant) == 2),
        Slot("two-jobs", "test", Search(4, 9, 11),
             lambda w: w.blocked() and w.covered() and w.puzzle.home),
        Slot("far-shore", "test", Search(4, 12, 13), lambda w: w.blocked() and w.covered()),
    ]),
    Chapter("forest", CLASSIC, lambda w: len(w.stops(3)) > 1, [
        Slot("little-tree", "teach", Search(4, 8, 12),
             lambda w: len(w.stops(3)) == 2 and w.start[1] == w.start[2] == w.start[3]),
        Slot("tower-in-a-tower", "teach", "classic:AAAA-CCCC", lambda w: w.stops(3) == "ABC"),
        Slot("gather", "teach", Search(4, 12, 14),
             lambda w: len({w.start[disc] for disc in (1, 2, 3)}) == 3 and w.puzzle.home),
        Slot("round-trip", "twist", Search(5, 15, 20),
             lambda w: len(w.stops(3)) == 3 and all(map(w.returns, (1, 2, 3)))),
        Slot("giant-last", "twist", "classic:CCABC-BAAAA",
             lambda w: w.when(w.giant) == [len(w.moves) - 1]),
        Slot("falling-leaves", "twist", Search(5, 17, 21),
             lambda w: w.puzzle.source and len({w.goal[disc] for disc in (1, 2, 3)}) == 3),
        Slot("hidden-shortcut", "twist", "classic:AACABC-ACAAAA",
             lambda w: w.times(w.giant) == 0 and w.times(w.giant - 1) == 2),
        Slot("three-trips", "test", Search(5, 23, 27), lambda w: len(w.stops(3)) == 4),
        Slot("little-dancer", "test", "classic:AAAAA-CCCCC",
             lambda w: w.when(1) == list(range(0, len(w.moves), 2))),
        Slot("oldest-tree", "test", Search(6, 36, 40),
             lambda w: len(w.stops(4)) > 2 and w.puzzle.home),
    ]),
    Chapter("river", FOUR_PEGS, lambda w: w.pegs_used() == 4, [
        Slot("extra-peg", "teach", "four-pegs:AAA-DDD", lambda w: len(w.piles()) == 2),
        Slot("share-a-peg", "teach", "four-pegs:AAAA-DDDD",
             lambda w: sorted(map(len, w.piles().values())) == [1, 2]),
        Slot("both-banks", "teach", Search(5, 10, 12),
             lambda w: len(w.piles()) == 2 and w.puzzle.home),
        Slot("two-camps", "teach", "four-pegs:AAAAAA-DDDDDD",
             lambda w: sorted(map(len, w.piles().values())) == [2, 3]),
        Slot("do-not-disturb", "twist", "four-pegs:ADABC-BABBC",
             lambda w: w.times(1) == 0 and all(map(w.times, range(2, w.giant + 1)))),
        Slot("giants-back", "twist", "four-pegs:BDDDAC-DDDDDD",
             lambda w: w.moves[0].target == w.start[w.giant] and w.times(w.giant)),
        Slot("giant-gives-way", "twist", "four-pegs:ABBBBB-BAABBB",
             lambda w: w.times(w.giant) == 2),
        Slot("undo-to-build", "twist", "four-pegs:ABCDDDD-DABDDDD",
             lambda w: all(map(w.returns, (1, 2, 3, 4)))),
        Slot("crossing-towers", "test", "four-pegs:ADADADA-DADADAD",
             lambda w: w.swaps(7, 6) and w.mixes()),
        Slot("summit", "test", "four-pegs:ADDDDDC-DDDDDDB", lambda w: w.times(7) == 1 < w.times(6)),
    ]),
    Chapter("snow", LINE, Way.longer_than_classic, [
        Slot("stepping-stone", "teach", "line:AA-BB", lambda w: w.route(1).startswith("ABC")),
        Slot("there-and-back", "teach", "line:AA-CC", lambda w: "ABCBA" in w.route(1)),
        Slot("footprints", "teach", Search(3, 8, 11),
             lambda w: w.times(w.giant) == 1 and w.puzzle.home),
        Slot("far-end", "teach", "line:BBB-AAA",
             lambda w: w.route(w.giant) == "BA" and list(w.piles()) == ["C"]),
        Slot("out-in-the-cold", "twist", Search(3, 12, 16), lambda w: w.returns(2)),
        Slot("halfway-hut", "twist", Search(3, 15, 20), lambda w: w.times(w.giant) == 2),
        Slot("every-corner", "twist", "line:AAA-CCC", lambda w: len(set(w.positions)) == 27),
        Slot("thin-ice", "test", Search(4, 20, 26), lambda w: w.times(w.giant) == 1),
        Slot("snowball", "test", Search(4, 28, 33), lambda w: w.puzzle.home),
        Slot("high-pass", "test", Search(4, 36, 42), lambda w: w.times(w.giant) == 2),
    ]),
    Chapter("temple", CIRCLE, Way.longer_than_classic, [
        Slot("one-way", "teach", "circle:AA-BB", lambda w: "CA" in w.route(1)),
        Slot("prayer-wheel", "teach", Search(3, 6, 8), lambda w: "CA" in w.route(w.giant)),
        Slot("long-way-round", "teach", "circle:BCB-ABB", lambda w: w.route(w.giant) == "BCA"),
        Slot("full-lap", "twist", "circle:BAC-AAC", lambda w: w.returns(2) and w.times(2) == 3),
        Slot("past-the-door", "twist", Search(3, 12, 17),
             lambda w: w.times(2) > 3 and not w.returns(2)),
        Slot("two-stops", "twist", "circle:AAA-CCC",
             lambda w: w.route(w.giant) == "ABC" and list(w.piles()) == ["C"]),
        Slot("patience", "twist", Search(4, 16, 23), lambda w: w.returns(3)),
        Slot("bell-tower", "test", Search(4, 24, 29), lambda w: w.puzzle.home),
        Slot("cloister", "test", Search(4, 31, 37), lambda w: w.times(w.giant) == 2),
        Slot("golden-door", "test", Search(5, 42, 52), lambda w: len(w.stops(3)) > 2),
    ]),
]
# fmt: on


def shortest_ways(puzzle: Puzzle) -> Iterator[Way]:
    guide = guide_for(puzzle)

    def onward(moves: list[Move], positions: list[Towers]) -> Iterator[Way]:
        here = positions[-1]
        if here == puzzle.goal:
            yield Way(puzzle, moves, positions)
        for move in puzzle.legal_moves(here):
            there = here.after(move.source, move.target)
            if guide.distance(there) < guide.distance(here):
                yield from onward([*moves, move], [*positions, there])

    return onward([], [puzzle.start])


def essence(puzzle: Puzzle) -> str:
    """The same for twins: without the discs that never move, and with the pegs renamed in any
    way that keeps the rules."""
    rules, moving = puzzle.rules, {m.disc for way in shortest_ways(puzzle) for m in way.moves}
    ends = "-".join(
        "".join(peg for disc, peg in pegs_by_disc(towers) if disc in moving)
        for towers in (puzzle.start, puzzle.goal)
    )
    renamings = (dict(zip(rules.pegs, order, strict=True)) for order in permutations(rules.pegs))
    keeping = (r for r in renamings if {(r[a], r[b]) for a, b in rules.pairs} == rules.pairs)
    return f"{rules.name}:" + min(ends.translate(str.maketrans(r)) for r in keeping)


def traps(rules: Rules, search: Search) -> Iterator[Puzzle]:
    """Of that length, in which the largest disc moves and the natural first move is wrong."""
    words = ["".join(pegs) for pegs in product(rules.pegs, repeat=search.discs)]
    tried = words if len(words) <= _ALL_TRIED else [*words[::5], words[-1]]
    positions = {word: towers_from(word, rules.pegs) for word in tried}
    for end, goal in positions.items():
        guide = new_guide(Puzzle(rules, goal, goal))
        for word, start in positions.items():
            fits = word[0] != end[0] and search.fewest <= guide.distance(start) <= search.most
            if fits and trap_cost(guide, start):
                yield Puzzle(rules, start, goal)


def merit(puzzle: Puzzle) -> tuple[int, float]:
    """What the first trap costs, then how often the natural move is wrong on the way."""
    guide, way = guide_for(puzzle), next(shortest_ways(puzzle))
    wrong = sum(bool(trap_cost(guide, towers)) for towers in way.positions)
    return trap_cost(guide, puzzle.start), wrong / len(way.moves)


def best_for(chapter: Chapter, slot: Slot, taken: set[str]) -> Puzzle:
    if isinstance(slot.puzzle, str):
        return parse_code(slot.puzzle)

    def will_do(puzzle: Puzzle) -> bool:
        backwards = puzzle._replace(start=puzzle.goal, goal=puzzle.start)
        return all(
            slot.idea(way) and chapter.idea(way) and all(map(way.times, way.start))
            for way in shortest_ways(puzzle)
        ) and taken.isdisjoint(map(essence, (puzzle, backwards)))

    if found := list(filter(will_do, traps(chapter.rules, slot.puzzle))):
        # Chance breaks a tie, or every tower would be built on the first peg.
        return max(found, key=lambda p: (merit(p), Dice.from_text(slot.id + p.code).below(999)))
    raise LookupError(f"no puzzle fits {slot.id}")


def levels() -> Iterator[dict[str, str]]:
    slots = [(chapter, slot) for chapter in CHAPTERS for slot in chapter.slots]
    taken = {essence(parse_code(s.puzzle)) for _, s in slots if isinstance(s.puzzle, str)}
    for chapter, slot in slots:
        taken.add(essence(puzzle := best_for(chapter, slot, taken)))
        level = {"id": slot.id, "place": chapter.place, "puzzle": puzzle.code}
        yield level | ({"twin": slot.twin} if slot.twin else {})


if __name__ == "__main__":
    lines = ",\n".join(f"  {json.dumps(level)}" for level in levels())
    LEVELS_FILE.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
