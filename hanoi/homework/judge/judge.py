"""Judges one run of moves: works out the puzzle that it is about, then plays it."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, islice

from hanoi.homework.assignment import Assignment
from hanoi.homework.judge import causes, several_runs
from hanoi.homework.judge.numbering import numbering_of
from hanoi.homework.judge.replay import first_waste, replay
from hanoi.homework.read import peg_names
from hanoi.homework.read.move_list import Run
from hanoi.homework.verdict import Cause, Grade, Verdict, distance_to_goal
from hanoi.printable import folded
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import MAX_DISCS, IllegalMoveError, Refusal, Towers, spare_peg, tower_on
from hanoi.rules.variants import CLASSIC
from hanoi.solver.guide import guide_for
from hanoi.solver.recipe import Part
from hanoi.text.message import Message, Problem, message


class Judge:
    """Raises Problem when the run does not have the pegs that were asked for."""

    def __init__(self, run: Run, asked: Assignment) -> None:
        self.run, self._asked = run, asked
        self._uses = Counter(run.codes)  # in order of first use
        self._numbering = numbering_of(run, scrambled=asked.scrambled)
        orders, self._order_known = self._orders()
        self._order_guessed = len(orders) > 1
        self._play(max(orders, key=self._fit) if self._order_guessed else orders[0])

    @property
    def legal(self) -> bool:
        return self.count == self.run.length

    @property
    def solved(self) -> bool:
        return self.legal and self._towers == self._puzzle(self._towers).goal

    @property
    def optimal(self) -> bool:
        return self.solved and self.count == guide_for(self._puzzle(self._towers)).minimum

    def legal_pairs(self) -> Iterator[tuple[str, str]]:
        return (self._plays[code][1:] for code in islice(self.run.codes, self.count))

    def verdict(self, *, complete: bool, diagnose: bool = True) -> Verdict:
        """With `complete` false, the program may have had more moves to print."""
        puzzle = self._puzzle(self._towers)
        verdict = Verdict(
            Grade.OPTIMAL,
            message("check.why.optimal", n=self.count),
            self.count,
            towers=self._towers,
            labels=self._labels,
            puzzle=puzzle,
            assumed=tuple(self._assumptions(puzzle, solved=self.solved)),
            first_disc=self._numbering.first_disc,
        )
        if self.optimal:
            return verdict
        verdict = self._with_first_wrong(verdict, puzzle)
        verdict = self._with_cause(verdict, puzzle, complete) if diagnose else verdict
        if verdict.cause == Cause.BASE_CASE_LATE and self._numbering.first_disc == 0:
            # Its disc 0 is the fault, and not its name for the smallest disc.
            self._numbering = self._numbering._replace(first_disc=1)
            self._play(tuple(self._pegs))
            return self.verdict(complete=complete)
        if not self.legal:
            return self._illegal(verdict)
        if not self.solved:
            return verdict._replace(kind=Grade.UNFINISHED, detail=self._shortfall(puzzle))
        return verdict._replace(kind=Grade.SOLVED, detail=_extra_moves(verdict, puzzle))

    def _orders(self) -> tuple[list[tuple[str, ...]], bool]:
        """The ways worth trying to match the list's names to the pegs, and if names show order."""
        asked, pegs = self._asked, len(self._asked.rules.pegs)
        uses: Counter[str] = Counter()
        for code, count in self._uses.items():
            for name in self.run.table[code][:2]:
                uses[name] += count
        if asked.puzzle and uses.keys() <= set("abcd"):  # the code's own letters
            return [tuple("abcd"[:pegs])], True
        common = {name for name, _ in uses.most_common(pegs)}
        names = [name for name in uses if name in common]
        if known := list(dict.fromkeys(peg_names.known_orders(names, pegs))):
            return known if asked.puzzle else known[:1], True
        guesses = list(peg_names.every_order(names, pegs))
        return guesses if asked.pegs_differ else guesses[:1], False

    def _play(self, names: tuple[str, ...]) -> None:
        asked, pegs = self._asked, self._asked.rules.pegs
        self._pegs = dict(zip(names, pegs, strict=True))
        self._labels = dict(zip(pegs, map(peg_names.display, names), strict=True))
        self._plays = [
            (self._numbering.disc(m), self._pegs.get(m.source, ""), self._pegs.get(m.target, ""))
            for m in self.run.table
        ]
        self.start = asked.puzzle.start if asked.puzzle else self._whole_tower()
        self._towers, self.count = replay(asked.rules, self.start, self._plays, self.run.codes)

    def _whole_tower(self) -> Towers:
        asked, pegs = self._asked, self._asked.rules.pegs
        self._target = self._peg_asked(asked.target)
        self._source = self._peg_asked(asked.source) or self._first_source()
        if self._source == self._target:
            key = "usage.same_pegs" if len(pegs) == 3 else "usage.same_of_four"
            raise Problem(key, peg=self._labels[self._source])
        return tower_on(self._source, asked.discs or self._count_discs(), pegs)

    def _fit(self, names: tuple[str, ...]) -> tuple[int, bool]:
        """How well the list does if its names stand in this order."""
        self._play(names)
        return self.count, self.solved

    def _with_first_wrong(self, verdict: Verdict, puzzle: Puzzle) -> Verdict:
        guide = guide_for(puzzle)
        if not guide.measures:
            return verdict
        if guide.distance(self._towers) != guide.minimum - self.count:
            number, before = first_waste(guide, self.legal_pairs())
        elif not self.legal:
            number, before = self.count + 1, self._towers
        else:
            return verdict
        line, expected = self.run.lines[number - 1], guide.best_move(before)
        made = self._plays[self.run.codes[number - 1]][1:]
        verdict = verdict._replace(first_wrong_move=number, first_wrong_line=line)
        return verdict._replace(expected=expected, made=made, before=before)

    def _with_cause(self, verdict: Verdict, puzzle: Puzzle, complete: bool) -> Verdict:
        if not (puzzle.is_recursion and puzzle.source and puzzle.home):
            return verdict
        if (
            self.legal
            and puzzle.wrong_peg(self._towers)
            and self.count == guide_for(puzzle).minimum
        ):
            return verdict._replace(cause=Cause.WRONG_TARGET, part=Part.HEAD)
        codes = self.run.codes[: causes.MOST_MOVES]
        moves = [(self._numbering.printed(self.run.table[c]), *self._plays[c][1:]) for c in codes]
        complete = complete and len(moves) == self.run.length
        targets = {puzzle.home}
        if not self._asked.puzzle and not self._target:  # a faulty list does not show its aim
            targets.add(spare_peg(puzzle.source, puzzle.home))
        found = {
            diagnosis
            for target in targets
            for moves_as_numbered in self._numberings(moves)
            if (
                diagnosis := causes.find_cause(
                    moves_as_numbered, puzzle.discs, puzzle.source, target, complete=complete
                )
            )
            and (diagnosis.cause != Cause.WRONG_TARGET or len(targets) == 1)
        }
        if len(found) != 1:
            return verdict
        cause, part = found.pop()
        return verdict._replace(cause=cause, part=part)

    def _numberings(self, moves: list[causes.Printed]) -> Iterator[list[causes.Printed]]:
        """A disc 0 is one too many, or the smallest of a program that counts from 0."""
        yield moves
        if self._numbering.first_disc == 0 and all((disc or 0) >= 0 for disc, _, _ in moves):
            yield [(None if disc is None else disc + 1, a, b) for disc, a, b in moves]

    def _shortfall(self, puzzle: Puzzle) -> Message:
        left = distance_to_goal(puzzle, self._towers)
        if puzzle.home is None:
            return message("check.why.short_of_goal", n=left)
        home = self._labels[puzzle.home]
        if peg := puzzle.wrong_peg(self._towers):
            return message("check.why.wrong_peg", peg=self._labels[peg], home=home)
        key = "check.why.no_full_tower" if left is None else "check.why.unfinished"
        return message(key, n=left, peg=home)

    def _illegal(self, verdict: Verdict) -> Verdict:
        move, towers = self.run.move(self.count), self._towers
        _, source, target = self._plays[self.run.codes[self.count]]
        verdict = verdict._replace(kind=Grade.ILLEGAL, line=self.run.lines[self.count])
        if not (source and target):
            stranger = peg_names.display(move.target if source else move.source)
            pegs = ", ".join(self._labels.values())
            return verdict._replace(detail=message("illegal.unknown_peg", peg=stranger, pegs=pegs))
        try:
            self._asked.rules.after(towers, source, target)
            reason = Refusal.WRONG_DISC
        except IllegalMoveError as error:
            reason = error.reason
        shift = self._numbering.first_disc - 1
        top, below = (towers[peg][-1] + shift if towers[peg] else 0 for peg in (source, target))
        peg = self._labels[source]
        why = message(f"illegal.{reason}", peg=peg, disc=top, below=below, named=move.number)
        if reason == Refusal.NOT_ALLOWED:
            rule = f"illegal.not_allowed.{self._asked.rules.name}"
            why = message(rule, source=peg, target=self._labels[target])
        return verdict._replace(detail=why, refused=(source, target))

    def _assumptions(self, puzzle: Puzzle, *, solved: bool) -> Iterator[Message]:
        if self._order_guessed:
            names = ", ".join(self._labels.values())
            yield message("check.order_assumed", names=names, pegs=", ".join(puzzle.pegs))
        if self._asked.puzzle is None:
            yield from self._tower_assumptions(puzzle, solved=solved)
        if self._numbering.first_disc == 0:
            yield message("check.from_zero")
        if labels := self._numbering.labels:
            yield message("check.disc_labels", labels=", ".join(map(str, labels)))

    def _tower_assumptions(self, puzzle: Puzzle, *, solved: bool) -> Iterator[Message]:
        discs, classic = puzzle.discs, puzzle.rules == CLASSIC
        if self._asked.discs is None:
            stated = discs == self.run.stated_discs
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
        if not distance_to_goal(self._tower_to(likeliest), towers):  # it is there, or none can tell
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
        first = self._pegs.get(self.run.move(0).source)
        return next(peg for peg in (first, *self._labels) if peg and peg != self._target)

    def _count_discs(self) -> int:
        """The largest disc named, or else the most discs that were ever off the source."""
        named = [self._plays[code][0] for code in self._uses]
        most = max(disc or 0 for disc in named)
        if most < 1 or (most == 1 and None in named):  # only the base case may name its disc
            changes = [(s == self._source) - (t == self._source) for _, s, t in self._plays]
            most = max(accumulate(map(changes.__getitem__, self.run.codes)))
        return min(max(most, self.run.stated_discs or 0, 1), MAX_DISCS)


def _extra_moves(verdict: Verdict, puzzle: Puzzle) -> Message:
    extra = verdict.moves - guide_for(puzzle).minimum
    if verdict.first_wrong_move is None:
        return message("check.why.extra", n=extra)
    advice = message("review.was_solved")
    if verdict.expected:
        advice = message("review.better", move=verdict.in_own_words(verdict.expected))
    k, line = verdict.first_wrong_move, str(verdict.first_wrong_line)
    return message("check.why.solved", n=extra, k=k, line=line, advice=advice)


def judge_runs(
    whole: Run, stated: several_runs.Headings, asked: Assignment, *, complete: bool
) -> list[Judge]:
    """A judge for each solution in the list."""
    judge = Judge(whole, asked)
    if judge.solved or (judge.legal and not complete):
        return [judge]
    runs = several_runs.split(whole, stated, asked.discs, complete=complete)
    if len(runs) == 1:
        return [judge]
    judges = [Judge(run, asked._replace(discs=None)) for run in runs]
    # A list that is legal throughout is one run, unless it is there and back again.
    return [judge] if judge.legal and not all(each.optimal for each in judges) else judges
