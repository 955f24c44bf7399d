"""`hanoi scores`: prints or shows the ranking. Subcommands: `scores_files` and `scores_edit`."""

import os
from argparse import Namespace

from hanoi.cli import output, scores_edit, scores_files, streams
from hanoi.cli.arguments import Parser
from hanoi.cli.ranking_access import OpenRanking, owned_ranking
from hanoi.cli.scores_selection import Selection, add_selection, selection_in
from hanoi.cli.window import add_window_options, run_window
from hanoi.formats import json_text
from hanoi.formats.book_json import written
from hanoi.formats.result_entry import local_date, to_entry
from hanoi.match.choice import Kind
from hanoi.match.deals import Shuffle
from hanoi.match.players import shown_name
from hanoi.match.ranking import TOP, Ranked
from hanoi.match.result import Table, table_minimum
from hanoi.people.book import Book
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.ranking.sync import Scores
from hanoi.text.choices import table_name
from hanoi.text.message import Problem
from hanoi.text.translator import Translator
from hanoi.ui import destinations as to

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
        parser = parser.inner(name, _SUBCOMMANDS)
        _SUBCOMMANDS[name](parser, words, tr)
        return 0
    parser.epilog = "\n".join(f"  {name:12}{tr(f'help.scores.{name}')}" for name in _SUBCOMMANDS)
    add_selection(parser)
    for flag in ("--all", "--json", "--show"):
        parser.add(flag, action="store_true")
    add_window_options(parser)
    args = parser.parse_args(words)
    selection = selection_in(args)
    if args.show:
        return _show(args, selection)
    for option in ("windowed", "size", "display"):
        if getattr(args, option):
            raise Problem("usage.needs_show", option=f"--{option}")
    ranking_sync = OpenRanking(args, tr)
    scores = scores_files.read_scores(ranking_sync, tr)
    tables = {
        table: rows[: None if args.all else TOP]
        for table, rows in selection.tables(scores.ranking).items()
    }
    if args.json:
        _print_json(tables, scores, with_puzzles=selection.names_puzzles)
        return 0
    for table, rows in tables.items():
        minimum = table_minimum(table)
        if selection.names_puzzles:
            print(tr("scores.heading", table=table_name(table), minimum=minimum))
        else:
            print(tr("ranking.heading", n=table.discs, minimum=minimum))
        _print_table(rows, scores.book, tr, with_ids=args.all)
        print()
    if not (tables or scores.folder_is_missing):
        print(tr("ranking.empty"))
    if not selection.names_puzzles:
        any_size = selection._replace(discs=None)
        if others := sum(not any_size.has(table) for table in scores.ranking.tables):
            streams.tell(tr("scores.other_tables", n=others))
    streams.tell(tr("ranking.file", path=os.fspath(ranking_sync.path)))
    return 0


def _show(args: Namespace, selection: Selection) -> int:
    if args.json:
        raise Problem("usage.either", one="--json", other="--show")
    owned_ranking(args)
    if anything := args.puzzle is None and args.discs is None:
        selection = selection._replace(choice=None)  # whatever the class is playing
    best_only = args.best or not args.all
    board = to.Scoreboard(_only_table(selection), selection.has, best_only, anything and best_only)
    return run_window(args, lambda app: app.context.go(board))


def _only_table(selection: Selection) -> Table | None:
    choice, discs = selection.choice, selection.discs
    if choice is None:
        return None
    if choice.puzzle or discs is None:
        return choice.puzzle
    return Shuffle(discs) if choice.kind == Kind.SHUFFLE else Puzzle.tower(discs, choice.rules)


def _print_json(tables: dict[Table, list[Ranked]], scores: Scores, *, with_puzzles: bool) -> None:
    lines = []
    for table, rows in tables.items():
        for rank, result in rows:
            entry = scores.book.entries[result.id]
            row = to_entry(result) | written(entry, scores.book) | {"rank": rank}
            if "person" not in entry.stored:
                row.pop("person", None)
            if with_puzzles:
                code, minimum = result.puzzle.code, table_minimum(table)
                row |= {"discs": table.discs, "puzzle": code, "minimum": minimum}
            lines.append(f"\n  {json_text.dumps(row)}")
    output.print_data(f"[{','.join(lines)}\n]\n" if lines else "[]\n")


def _print_table(table: list[Ranked], book: Book, tr: Translator, *, with_ids: bool) -> None:
    rows = [[tr(f"column.{name}") for name in ("rank", "name", "moves", "time", "date", "id")]]
    rows += [
        [
            str(rank),
            output.shortened(*scores_files.name_of(result.who, book)[:2]),
            tr.number(result.moves),
            tr.stopwatch(result.seconds),
            local_date(result),
            shown_name(result.id),
        ]
        for rank, result in table
    ]
    width = 6 if with_ids else 5
    output.print_table([row[:width] for row in rows], "><>><<"[:width])
