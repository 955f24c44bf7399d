"""Judges a move list: works out the puzzle that it is about, then plays it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, zip_longest
from typing import NamedTuple

from hanoi.formats.decoding import folded
from hanoi.homework import peg_names
from hanoi.homework.move_list import ListedMove, MoveList
from hanoi.match.players import shown_name
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import MAX_DISCS, IllegalMoveError, Move, Towers, tower_on
from hanoi.rules.variants import CLASSIC, Rules
from hanoi.solver import plan
from hanoi.solver.guide import Guide, guide_for
from hanoi.text.message import Message, Problem, message


class Assignment(NamedTuple):
    """What the teacher asked for; None is left to be worked out."""

    discs: int | None = None
    source: str | None = None
    target: str | None = None
    rules: Rules = CLASSIC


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

    def in_own_words(self, move: Move) -> Move:
        source, target = (self.labels[peg] for peg in move[1:])
        return Move(move.disc + self.first_disc - 1, source, target)


class Judge:
    """Raises Problem when the list holds no moves, or not the pegs that were asked for."""

    def __init__(self, moves: MoveList, asked: Assignment) -> None:
        if moves.only_pictures:
            raise Problem("check.no_moves")
        self._moves, self._asked, pegs = moves, asked, asked.rules.pegs
        uses = Counter(name for move in moves for name in (move.source, move.target))
        common = {name for name, _ in uses.most_common(len(pegs))}
        names, self._order_known = peg_names.arrange([name for name in uses if name in common])
        self._pegs = dict(zip(names, pegs, strict=True))
        self._labels = dict(zip(pegs, map(peg_names.display, names), strict=True))
        self._target = self._peg_asked(asked.target)
        self._source = self._peg_asked(asked.source) or self._first_source()
        if self._source == self._target:
            raise Problem("usage.same_pegs", peg=self._labels[self._source])
        self.start = tower_on(self._source, asked.discs or self._count_discs(), pegs)

    def legal_pairs(self, count: int) -> Iterator[tuple[str, str]]:
        return ((self._pegs[m.source], self._pegs[m.target]) for m in islice(self._moves, count))

    def verdict(self) -> Verdict:
        towers, count = self.start, 0
        for move in self._moves:
            source, target = self._pegs.get(move.source, ""), self._pegs.get(move.target, "")
            try:
                after = self._asked.rules.after(towers, source, target)
            except IllegalMoveError as error:
                return self._illegal(move, error.reason, towers, count)
            if move.disc is not None and move.disc != after[target][-1]:
                return self._illegal(move, "wrong_disc", towers, count)
            towers, count = after, count + 1
        return self._ending(towers, count)

    def _ending(self, towers: Towers, count: int) -> Verdict:
        if self._moves.unreadable:
            line, why = _bad_line(*self._moves.unreadable)
            return self._verdict("unreadable", why, towers, count)._replace(line=line)
        home = self._home(towers)
        guide = self._guide(home)
        if left := guide.distance(towers):
            why = message("check.why.unfinished", n=left, peg=self._labels[home])
            return self._verdict("unfinished", why, towers, count)
        extra = count - guide.minimum
        verdict = self._verdict("optimal", message("check.why.optimal", n=count), towers, count)
        if not extra:
            return verdict
        number, waste, better = self._first_waste(guide)
        advice = message("review.was_solved")
        if better:
            advice = message("review.better", move=verdict.in_own_words(better))
        why = message("check.why.solved", n=extra, k=number, line=str(waste.line), advice=advice)
        return verdict._replace(kind="solved", detail=why, first_waste=waste)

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
        verdict = self._verdict("illegal", why, towers, count)
        return verdict._replace(line=move.line, refused=(source, target))

    def _verdict(self, kind: str, detail: Message, towers: Towers, count: int) -> Verdict:
        home = self._home(towers)
        verdict = Verdict(kind, detail, count, towers=towers, puzzle=self._guide(home).puzzle)
        assumed = tuple(self._assumptions(home, solved=kind in ("optimal", "solved")))
        labels, first_disc = self._labels, self._moves.first_disc
        return verdict._replace(labels=labels, assumed=assumed, first_disc=first_disc)

    def _assumptions(self, home: str, *, solved: bool) -> Iterator[Message]:
        discs = self.start.discs
        if self._asked.discs is None:
            stated = discs == self._moves.stated_discs
            yield message("check.discs_stated" if stated else "check.discs_counted", n=discs)
            if solved:
                yield message("check.cannot_tell", discs=discs, more=discs + 1)
        if self._asked.source is None:
            yield message("check.source_assumed", peg=self._labels[self._source])
        if self._asked.target is None:
            yield message("check.target_assumed", peg=self._labels[home])
        if self._moves.first_disc == 0:
            yield message("check.from_zero")

    def _home(self, towers: Towers) -> str:
        others = [peg for peg in reversed(self._labels) if peg != self._source]
        return self._target or min(others, key=lambda peg: self._guide(peg).distance(towers))

    def _guide(self, home: str) -> Guide:
        return guide_for(Puzzle.tower(self.start.discs, self._asked.rules, self._source, home))

    def _first_waste(self, guide: Guide) -> tuple[int, ListedMove, Move | None]:
        """The shortest solution is unique, so the first wasted move is the first to differ."""
        pairs = zip_longest(self._moves, plan.moves(guide.plan()))
        return next(
            (number, made, best)
            for number, (made, best) in enumerate(pairs, 1)
            if not best or best[1:] != (self._pegs[made.source], self._pegs[made.target])
        )

    def _peg_asked(self, name: str | None) -> str | None:
        """By the list's own name for it, or else A, B or C by position."""
        if name is None:
            return None
        if folded(name) in self._pegs:
            return self._pegs[folded(name)]
        if name.upper() in self._labels and self._order_known:
            return name.upper()
        raise Problem("check.no_such_peg", peg=name, pegs=", ".join(self._labels.values()))

    def _first_source(self) -> str:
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
