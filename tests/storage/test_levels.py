"""The journey's levels can be solved, and each needs the idea that its text promises."""

import pytest

from hanoi.match.turn import Turn
from hanoi.rules.towers import pegs_by_disc
from hanoi.solver.guide import guide_for, minimum_of
from hanoi.storage.bundled import journey_levels
from hanoi.text.translator import catalogue


class Way:
    """One shortest solution."""

    def __init__(self, puzzle, moves, positions):
        self.moves, self.positions, self.largest = moves, positions, puzzle.discs
        self.start, self.goal = dict(pegs_by_disc(puzzle.start)), dict(pegs_by_disc(puzzle.goal))

    def route(self, disc):
        return self.start[disc] + "".join(m.target for m in self.moves if m.disc == disc)

    def times(self, disc):
        return len(self.route(disc)) - 1

    def returns(self, disc):
        return self.times(disc) > 0 and self.start[disc] == self.goal[disc]

    def when(self, disc):
        return [k for k, move in enumerate(self.moves) if move.disc == disc]

    def piles(self):
        """Of the other discs, when the largest first moves."""
        towers = self.positions[self.when(self.largest)[0]]
        return {p: towers[p] for p in towers.pegs if towers[p] and self.largest not in towers[p]}

    def swaps(self, one, other):
        return self.start[one] == self.goal[other] != self.start[other] == self.goal[one]

    def mixes(self):
        """Discs that began on different pegs lie together at some moment."""
        piles = (towers[peg] for towers in self.positions for peg in towers.pegs)
        return any(len({self.start[disc] for disc in pile}) > 1 for pile in piles)


def shortest_ways(puzzle):
    guide = guide_for(puzzle)

    def onward(moves, positions):
        here = positions[-1]
        if here == puzzle.goal:
            yield Way(puzzle, moves, positions)
        for move in puzzle.legal_moves(here):
            there = here.after(move.source, move.target)
            if guide.distance(there) < guide.distance(here):
                yield from onward([*moves, move], [*positions, there])

    return onward([], [puzzle.start])


IDEAS = {
    "step-aside": lambda w: w.route(1) == "ABC",
    "new-home": lambda w: w.route(1) == "ACB",
    "free-the-giant": lambda w: w.piles() == {"B": (2, 1)},
    "already-home": lambda w: w.times(w.largest) == 0,
    "make-room": lambda w: w.returns(1) and w.moves[0].source == w.goal[w.largest],
    "one-each": lambda w: len(set(w.goal.values())) == w.largest == 3,
    "open-door": lambda w: w.when(w.largest) == [0],
    "swap": lambda w: w.swaps(w.largest, w.largest - 1),
    "stepping-stone": lambda w: w.route(1).startswith("ABC"),
    "one-way": lambda w: "CA" in w.route(1),
    "extra-peg": lambda w: len(w.piles()) == w.largest - 1,
    "there-and-back": lambda w: "ABCBA" in w.route(1),
    "long-way-round": lambda w: w.route(w.largest) == "BCA",
    "share-a-peg": lambda w: sorted(map(len, w.piles().values())) == [1, 2],
    "tower-in-a-tower": lambda w: w.piles() == {"B": (3, 2, 1)},
    "do-not-disturb": lambda w: w.times(1) == 0 and all(map(w.times, range(2, w.largest + 1))),
    "giant-twice": lambda w: w.times(w.largest) == 2,
    "far-end": lambda w: w.route(w.largest) == "BA" and list(w.piles()) == ["C"],
    "full-lap": lambda w: w.returns(w.largest - 1) and w.times(w.largest - 1) == 3,
    "giant-last": lambda w: w.when(w.largest) == [len(w.moves) - 1],
    "two-camps": lambda w: sorted(map(len, w.piles().values())) == [2, 3],
    "two-stops": lambda w: w.route(w.largest) == "ABC" and list(w.piles()) == ["C"],
    "little-dancer": lambda w: w.when(1) == list(range(0, len(w.moves), 2)),
    "every-corner": lambda w: len(set(w.positions)) == 3**w.largest,
    "hidden-shortcut": lambda w: w.times(w.largest) == 0 and w.times(w.largest - 1) == 2,
    "crossing-towers": lambda w: w.swaps(w.largest, w.largest - 1) and w.mixes(),
    "giants-back": lambda w: w.moves[0].target == w.start[w.largest] and w.times(w.largest),
    "giant-gives-way": lambda w: w.times(w.largest) == 2,
    "undo-to-build": lambda w: all(map(w.returns, (1, 2, 3, 4))),
    "summit": lambda w: w.times(w.largest) == 1 < w.times(w.largest - 1),
}

each_level = pytest.mark.parametrize("level", journey_levels(), ids=lambda level: level.id)


@each_level
def test_the_guide_solves_it_in_a_real_turn(level):
    turn, guide = Turn("id", level.puzzle), guide_for(level.puzzle)
    for _ in range(guide.minimum):
        _, source, target = guide.best_move(turn.towers)
        turn.touch(source)
        turn.touch(target)
    assert turn.solved and turn.moves == guide.minimum <= 40
    assert 2 <= level.puzzle.discs <= min(7, level.puzzle.rules.game_discs)


@each_level
def test_every_shortest_solution_uses_its_idea(level):
    assert {bool(IDEAS[level.id](way)) for way in shortest_ways(level.puzzle)} == {True}


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_has_a_short_title_and_idea_of_its_own(language):
    texts = {key: text for key, text in catalogue(language).items() if key.startswith("level.")}
    for ending, longest in (("", 24), (".idea", 100)):
        found = {texts[f"level.{level.id}{ending}"] for level in journey_levels()}
        assert len(found) == len(journey_levels())
        assert [text for text in found if len(text) > longest] == []


def test_thirty_different_levels_climb_gently_through_all_the_rules():
    ids, puzzles = zip(*journey_levels(), strict=True)
    assert len(set(ids)) == len(set(puzzles)) == len(ids) == 30
    assert puzzles[0].code == "classic:AA-CC" and puzzles[-1].rules.name == "four-pegs"
    assert {puzzle.rules.name for puzzle in puzzles} == {"classic", "four-pegs", "line", "circle"}
    lengths = [minimum_of(puzzle) for puzzle in puzzles]
    assert max(lengths[:10]) < 10
    assert all(lengths[k] <= max(lengths[:k]) + 10 for k in range(1, len(lengths)))
