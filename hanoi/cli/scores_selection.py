"""Which tables `hanoi scores` and `hanoi scores export` list."""

from argparse import Namespace
from typing import NamedTuple

from hanoi.cli.arguments import Parser, number_in
from hanoi.match.choice import Choice, Kind
from hanoi.match.deals import Shuffle
from hanoi.match.ranking import Ranked, Ranking
from hanoi.match.result import Table
from hanoi.rules.puzzle import tidied
from hanoi.rules.towers import MAX_DISCS
from hanoi.storage.ranking.sync import Unranked
from hanoi.text.choices import checked_choice
from hanoi.text.message import Problem

_ALL = "all"


class Selection(NamedTuple):
    choice: Choice | None  # None is every puzzle
    discs: int | None
    best_only: bool
    names_puzzles: bool  # only with --puzzle: scripts rely on the fields that come without it

    def has(self, table: Table) -> bool:
        if self.discs not in (None, table.discs):
            return False
        if self.choice is None:
            return True
        if isinstance(table, Shuffle):
            return self.choice.kind == Kind.SHUFFLE
        if self.choice.puzzle:
            return table == self.choice.puzzle
        return table.is_plain_tower and self.choice == Choice(rules=table.rules)

    def would_have(self, item: Unranked) -> bool:
        """Whether an unsound entry belongs with these tables, as far as that can be told."""
        ranked = item.entry.turn is None or item.entry.turn.ranked
        return ranked and not self.best_only and self.may_hold(item)

    def may_hold(self, item: Unranked) -> bool:
        """The same, however the turn ended."""
        if item.entry.turn:
            return self.has(item.entry.turn.table)
        classic = self.choice == Choice() and item.fields.get("puzzle") is None
        return self.discs is None and (self.choice is None or classic)

    def tables(self, ranking: Ranking) -> dict[Table, list[Ranked]]:
        chosen = filter(self.has, ranking.tables)
        return {table: ranking.table(table, best_only=self.best_only) for table in chosen}


def add_selection(parser: Parser) -> None:
    parser.add("--puzzle", "scores_puzzle", metavar="PUZZLE")
    parser.add("--discs", "only_discs", metavar="N", type=number_in("--discs", 1, MAX_DISCS))
    parser.add("--best", action="store_true")


def selection_in(args: Namespace) -> Selection:
    named = args.puzzle is not None
    choice = _choice(args.puzzle) if named else Choice()
    if choice and (puzzle := choice.puzzle) and args.discs not in (None, puzzle.discs):
        raise Problem("scores.other_discs", code=puzzle.code, n=puzzle.discs, given=args.discs)
    return Selection(choice, args.discs, args.best, named)


def _choice(text: str) -> Choice | None:
    if tidied(text) == _ALL:
        return None
    try:
        return checked_choice(text)
    except Problem as problem:
        key, fields = problem.message.key, problem.message.fields
        if key != "code.unknown":
            raise
        raise Problem(key, **{**fields, "choices": f"{fields['choices']}, {_ALL}"}) from None
