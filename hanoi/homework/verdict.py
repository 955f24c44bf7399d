"""Judges a move list: works out the puzzle that it is about, then plays it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from hanoi.formats.decoding import folded
from hanoi.homework import peg_names
from hanoi.homework.assignment import Assignment
from hanoi.homework.move_list import ListedMove, MoveList
from hanoi.homework.waste import first_waste
from hanoi.match.players import shown_name
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import MAX_DISCS, IllegalMoveError, Move, Towers, tower_on
from hanoi.rules.variants import CLASSIC
from hanoi.solver.guide import guide_for
from hanoi.text.message import Message, Problem, message


class Verdict(NamedTuple):
    kind: str  # optimal, solved, illegal, unfinished or unreadable
    detail: Message
    moves: int = 0
    line: int | None = None
    towers: Towers | None = None  # after the last legal move
    labels: Mapping[str, str] = {}  # the list's own name for each peg
    puzzle: Puzzle | None = None
    assumed: tuple[Message, ...] = ()
    refused: tuple[str, str] | None = None  # the illegal move's pegs
    first_waste: ListedMove | None = None
    first_disc: int = 1  # the list's own number for the smallest disc

    @property
    def sentence(self) -> Message:
        key = "check.verdict_at_line" if self.line else "check.verdict"
        kind = message(f"verdict.{self.kind}")
        return message(key, verdict=kind, line=str(self.line), why=self.detail)

    @property
    def remaining(self) -> int | None:
        """The fewest moves from `towers` to the goal, where that is known."""
        return _distance(self.puzzle, self.towers) if self.puzzle and self.towers else None

    def in_own_words(self, move: Move) -> Move:
        source, target = (self.labels[peg] for peg in move[1:])
        return Move(move.disc + self.first_disc - 1, source, target)


class Judge:
    """Raises Problem when the list holds no moves, or not the pegs that were asked for."""

    def __init__(self, moves: MoveList, asked: Assignment) -> None:
        if moves.only_pictures:
            raise Problem("check.no_moves")
        self._moves, self._asked = moves, asked
        orders, self._order_known = self._orders()
        self._order_guessed = len(orders) > 1
        self._set_up(max(orders, key=self._fit) if self._order_guessed else orders[0])

    def legal_pairs(self, count: int) -> Iterator[tuple[str, str]]:
        return ((self._pegs[m.source], self._pegs[m.target]) for m in islice(self._moves, count))

    def verdict(self) -> Verdict:
        towers, count, fault = self._play()
        return self._illegal(*fault, towers, count) if fault else self._ending(towers, count)

    def _orders(self) -> tuple[list[tuple[str, ...]], bool]:
        """The ways worth trying to match the list's names to the pegs, and if names show order."""
        asked, pegs = self._asked, len(self._asked.rules.pegs)
        uses = Counter(name for move in self._moves for name in (move.source, move.target))
        if asked.puzzle and uses.keys() <= set("abcd"):  # the code's own letters
            return [tuple("abcd"[:pegs])], True
        common = {name for name, _ in uses.most_common(pegs)}
        names = [name for name in uses if name in common]
        if known := list(dict.fromkeys(peg_names.known_orders(names, pegs))):
            return known if asked.puzzle else known[:1], True
        guesses = list(peg_names.every_order(names, pegs))
        return guesses if asked.pegs_differ else guesses[:1], False

    def _set_up(self, names: tuple[str, ...]) -> None:
        asked, pegs = self._asked, self._asked.rules.pegs
        self._pegs = dict(zip(names, pegs, strict=True))
        self._labels = dict(zip(pegs, map(peg_names.display, names), strict=True))
        if asked.puzzle:
            self.start = asked.puzzle.start
            return
        self._target = self._peg_asked(asked.target)
        self._source = self._peg_asked(asked.source) or self._first_source()
        if self._source == self._target:
            key = "usage.same_pegs" if len(pegs) == 3 else "usage.same_of_four"
            raise Problem(key, peg=self._labels[self._source])
        self.start = tower_on(self._source, asked.discs or self._count_discs(), pegs)

    def _fit(self, names: tuple[str, ...]) -> tuple[int, bool]:
        """How well the list does if its names stand in this order."""
        self._set_up(names)
        towers, count, _ = self._play()
        return count, towers == self._puzzle(towers).goal

    def _play(self) -> tuple[Towers, int, tuple[ListedMove, str] | None]:
        """The towers after the legal moves, their count, and the illegal one with its reason."""
        towers, count = self.start, 0
        for move in self._moves:
            source, target = self._pegs.get(move.source, ""), self._pegs.get(move.target, "")
            try:
                after = self._asked.rules.after(towers, source, target)
            except IllegalMoveError as error:
                return towers, count, (move, error.reason)
            if move.disc is not None and move.disc != after[target][-1]:
                return towers, count, (move, "wrong_disc")
            towers, count = after, count + 1
        return towers, count, None

    def _ending(self, towers: Towers, count: int) -> Verdict:
        if self._moves.unreadable:
            line, why = _bad_line(*self._moves.unreadable)
            return self._verdict("unreadable", why, towers, count)._replace(line=line)
        puzzle = self._puzzle(towers)
        if towers != puzzle.goal:
            return self._verdict("unfinished", self._shortfall(puzzle, towers), towers, count)
        guide = guide_for(puzzle)
        extra = count - guide.minimum
        verdict = self._verdict("optimal", message("check.why.optimal", n=count), towers, count)
        if not extra:
            return verdict
        if not guide.measures:
            return verdict._replace(kind="solved", detail=message("check.why.extra", n=extra))
        number, before = first_waste(guide, self.legal_pairs(count))
        waste = next(islice(self._moves, number - 1, None))
        advice = message("review.was_solved")
        if better := guide.best_move(before):
            advice = message("review.better", move=verdict.in_own_words(better))
        why = message("check.why.solved", n=extra, k=number, line=str(waste.line), advice=advice)
        return verdict._replace(kind="solved", detail=why, first_waste=waste)

    def _shortfall(self, puzzle: Puzzle, towers: Towers) -> Message:
        left = _distance(puzzle, towers)
        if puzzle.home is None:
            return message("check.why.short_of_goal", n=left)
        key = "check.why.no_full_tower" if left is None else "check.why.unfinished"
        return message(key, n=left, peg=self._labels[puzzle.home])

    def _illegal(self, move: ListedMove, reason: str, towers: Towers, count: int) -> Verdict:
        source, target = self._pegs.get(move.source), self._pegs.get(move.target)
        if source is None or target is None:
            stranger = peg_names.display(move.target if source else move.source)
            why = message(
                "illegal.unknown_peg", peg=stranger, pegs=", ".join(self._labels.values())
            )
            return self._verdict("illegal", why, towers, count)._replace(line=move.line)
        shift = self._moves.first_disc - 1
        top, below = (towers[peg][-1] + shift if towers[peg] else 0 for peg in (source, target))
        named, peg = (move.disc or 0) + shift, self._labels[source]
        why = message(f"illegal.{reason}", peg=peg, disc=top, below=below, named=named)
        if reason == "not_allowed":
            rule = f"illegal.not_allowed.{self._asked.rules.name}"
            why = message(rule, source=peg, target=self._labels[target])
        verdict = self._verdict("illegal", why, towers, count)
        return verdict._replace(line=move.line, refused=(source, target))

    def _verdict(self, kind: str, detail: Message, towers: Towers, count: int) -> Verdict:
        puzzle = self._puzzle(towers)
        verdict = Verdict(kind, detail, count, towers=towers, puzzle=puzzle)
        assumed = tuple(self._assumptions(puzzle, solved=kind in ("optimal", "solved")))
        labels, first_disc = self._labels, self._moves.first_disc
        return verdict._replace(labels=labels, assumed=assumed, first_disc=first_disc)

    def _assumptions(self, puzzle: Puzzle, *, solved: bool) -> Iterator[Message]:
        if self._order_guessed:
            names = ", ".join(self._labels.values())
            yield message("check.order_assumed", names=names, pegs=", ".join(puzzle.pegs))
        if self._asked.puzzle is None:
            yield from self._tower_assumptions(puzzle, solved=solved)
        if self._moves.first_disc == 0:
            yield message("check.from_zero")

    def _tower_assumptions(self, puzzle: Puzzle, *, solved: bool) -> Iterator[Message]:
        discs, classic = puzzle.discs, puzzle.rules == CLASSIC
        if self._asked.discs is None:
            stated = discs == self._moves.stated_discs
            yield message("check.discs_stated" if stated else "check.discs_counted", n=discs)
            if solved:
                key = "check.cannot_tell" if classic else "check.cannot_tell_start"
                yield message(key, discs=discs, more=discs + 1)
        if self._asked.source is None:
            yield message("check.source_assumed", peg=self._labels[self._source])
        if self._asked.target is None:
            key = "check.target_assumed" if classic else "check.home_assumed"
            yield message(key, peg=self._labels[puzzle.home or ""])

    def _puzzle(self, towers: Towers) -> Puzzle:
        """The one that a list which ends in these towers is about."""
        return self._asked.puzzle or self._tower_to(self._target or self._home(towers))

    def _tower_to(self, home: str) -> Puzzle:
        return Puzzle.tower(self.start.discs, self._asked.rules, self._source, home)

    def _home(self, towers: Towers) -> str:
        pegs = self._asked.rules.pegs
        if self._asked.pegs_differ:  # on the line, half of the way to C is a whole tower on B
            return pegs[0] if self._source == pegs[-1] else pegs[-1]
        others = [peg for peg in reversed(pegs) if peg != self._source]
        likeliest = max(others, key=towers.__getitem__)  # it holds the largest disc that left
        if not _distance(self._tower_to(likeliest), towers):  # it is there, or none can tell
            return likeliest
        return min(others, key=lambda peg: guide_for(self._tower_to(peg)).distance(towers))

    def _peg_asked(self, name: str | None) -> str | None:
        """By the list's own name for it, or else a letter by position."""
        if name is None:
            return None
        if folded(name) in self._pegs:
            return self._pegs[folded(name)]
        if name.upper() in self._labels and self._order_known:
            return name.upper()
        raise Problem("check.no_such_peg", peg=name, pegs=", ".join(self._labels.values()))

    def _first_source(self) -> str:
        if self._asked.pegs_differ:
            pegs = self._asked.rules.pegs
            return pegs[-1] if self._target == pegs[0] else pegs[0]
        first = self._pegs.get(next(iter(self._moves)).source)
        return next(peg for peg in (first, *self._labels) if peg and peg != self._target)

    def _count_discs(self) -> int:
        """The largest disc named, or else the most discs that were ever off the source."""
        named = away = most_away = 0
        for move in self._moves:
            named = max(named, move.disc or 0)
            away += self._pegs.get(move.source) == self._source
            away -= self._pegs.get(move.target) == self._source
            most_away = max(most_away, away)
        return min(max(named or most_away, self._moves.stated_discs or 0, 1), MAX_DISCS)


def _distance(puzzle: Puzzle, towers: Towers) -> int | None:
    if towers == puzzle.goal:
        return 0
    guide = guide_for(puzzle)
    return guide.distance(towers) if guide.measures else None


def _bad_line(line: int, text: str) -> tuple[int, Message]:
    return line, message("check.why.unreadable", text=shown_name(text))


def judge(moves: MoveList, asked: Assignment) -> Verdict:
    try:
        return Judge(moves, asked).verdict()
    except Problem as problem:
        if moves.unreadable and moves.empty:
            line, why = _bad_line(*moves.unreadable)
            return Verdict("unreadable", why, line=line)
        return Verdict("unreadable", problem.message)
