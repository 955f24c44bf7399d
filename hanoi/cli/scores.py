"""`hanoi scores`: prints the ranking. Its subcommands are in `scores_files` and `scores_edit`."""

import os
from argparse import Namespace

from hanoi.cli import output, scores_edit, scores_files
from hanoi.cli.arguments import Parser, number_in
from hanoi.formats import json_text
from hanoi.formats.result_entry import local_date, to_entry
from hanoi.match.players import shown_name
from hanoi.match.ranking import TOP, Ranked
from hanoi.match.result import Table, table_minimum
from hanoi.rules.towers import MAX_DISCS
from hanoi.storage.paths import ranking_path
from hanoi.storage.ranking.sync import RankingSync, Scores
from hanoi.text.message import Problem
from hanoi.text.translator import Translator

_SUBCOMMANDS = {
    "import": scores_files.run_import,
    "export": scores_files.run_export,
    "rename": scores_edit.run_rename,
    "remove": scores_edit.run_remove,
    "new-season": scores_edit.run_new_season,
}


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    if words and not words[0].startswith("-"):
        name, *words = words
        if name not in _SUBCOMMANDS:
            raise Problem("usage.unknown_command", word=name, choices=", ".join(_SUBCOMMANDS))
        parser = Parser(f"hanoi scores {name}", tr(f"help.scores.{name}"), tr)
        parser.add("--scores", metavar="FILE")
        _SUBCOMMANDS[name](parser, words, tr)
        return 0
    parser.epilog = "\n".join(f"  {name:12}{tr(f'help.scores.{name}')}" for name in _SUBCOMMANDS)
    parser.add("--scores", metavar="FILE")
    parser.add("--discs", "only_discs", metavar="N", type=number_in("--discs", 1, MAX_DISCS))
    for flag in ("--all", "--best", "--json"):
        parser.add(flag, action="store_true")
    args = parser.parse_args(words)
    ranking_sync = RankingSync(ranking_path(args.scores))
    scores = scores_files.read_scores(ranking_sync, tr)
    tables = _tables(scores, args)
    if args.json:
        rows = [
            {**to_entry(result), **scores.entries[result.id], "rank": rank}
            for table in tables.values()
            for rank, result in table
        ]
        lines = ",".join(f"\n  {json_text.dumps(row)}" for row in rows)
        output.print_data(f"[{lines}\n]\n" if rows else "[]\n")
        return 0
    for puzzle, table in tables.items():
        print(tr("ranking.heading", n=puzzle.discs, minimum=table_minimum(puzzle)))
        _print_table(table, tr, with_ids=args.all)
        print()
    if not tables:
        print(tr("ranking.empty"))
    output.tell(tr("ranking.file", path=os.fspath(ranking_sync.path)))
    return 0


def _tables(scores: Scores, args: Namespace) -> dict[Table, list[Ranked]]:
    return {
        puzzle: scores.ranking.table(puzzle, best_only=args.best)[: None if args.all else TOP]
        for puzzle in scores.ranking.tables
        if args.discs in (None, puzzle.discs)
    }


def _print_table(table: list[Ranked], tr: Translator, *, with_ids: bool) -> None:
    rows = [[tr(f"column.{name}") for name in ("rank", "name", "moves", "time", "date", "id")]]
    rows += [
        [
            str(rank),
            shown_name(result.name),
            tr.number(result.moves),
            tr.stopwatch(result.seconds),
            local_date(result),
            shown_name(result.id),
        ]
        for rank, result in table
    ]
    width = 6 if with_ids else 5
    output.print_table([row[:width] for row in rows], "><>><<"[:width])
