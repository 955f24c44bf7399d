"""`hanoi scores import` and `hanoi scores export`."""

import os
from pathlib import Path

from hanoi.cli import output
from hanoi.cli.arguments import Parser
from hanoi.cli.scores_selection import Selection, add_selection, selection_in
from hanoi.formats import old_ranking, ranking_json
from hanoi.formats.decoding import decode
from hanoi.formats.result_entry import hide_from_classic, local_date
from hanoi.formats.spreadsheet import Cell
from hanoi.match.players import shown_name
from hanoi.match.result import table_minimum
from hanoi.storage import files
from hanoi.storage.paths import ranking_path
from hanoi.storage.ranking.sync import RankingSync, Scores, Unranked
from hanoi.text.message import Problem
from hanoi.text.puzzles import table_name
from hanoi.text.translator import Translator

_COLUMNS = ("discs", "rank", "name", "moves", "minimum", "seconds", "date", "id", "note")
_PUZZLE_COLUMNS = ("puzzle", "table")


def read_scores(ranking_sync: RankingSync, tr: Translator) -> Scores:
    """Reads the ranking, and says what is wrong with it."""
    scores = ranking_sync.sync(repair=False, minimums=False)
    if scores.unreadable:
        raise scores.unreadable
    for notice in scores.notices:
        if notice.key == "ranking.damaged" and not scores.entries:
            raise Problem(notice.key, **notice.fields)
        output.tell(tr.say(notice))
    for item in scores.unranked:
        name, result_id = _field(item, "name"), _field(item, "id")
        output.tell(tr("unranked", number=item.number, name=name, id=result_id, why=item.why))
    return scores


def run_import(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("file", "import_file", metavar="FILE", type=Path)
    args = parser.parse_args(words)
    text = decode(files.read_bytes(args.file, ranking_json.MAX_BYTES))
    if text.lstrip().startswith(("{", "[")) or '"moves"' in text:
        document = ranking_json.parse(text, args.file)
        entries = [hide_from_classic(entry) for entry in document.results]
        if document.damaged and not entries:
            raise Problem("import.unknown_format", path=args.file)
        if document.damaged:
            output.tell(tr("ranking.damaged", path=args.file, n=len(entries)))
        if strays := len(document.entries) - len(entries):
            output.tell(tr("import.strays", n=strays))
    else:
        entries = old_ranking.parse(text, args.file)
    ranking_sync = RankingSync(ranking_path(args.scores))
    added = ranking_sync.edit(lambda ranking: ranking.add(entries), backup=False).changed
    read_scores(ranking_sync, tr)
    print(tr("import.done", n=added, known=len(entries) - added))


def run_export(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("file", "export_file", metavar="FILE")
    add_selection(parser)
    args = parser.parse_args(words)
    selection = selection_in(args)
    ranking_sync = RankingSync(ranking_path(args.scores))
    if Path(os.path.realpath(args.file)) == ranking_sync.path or args.file.lower().endswith(
        ".json"
    ):
        raise Problem("export.over_ranking", path=args.file)
    rows = _export_rows(read_scores(ranking_sync, tr), selection, tr)
    text = output.spreadsheet(rows, tr)
    if args.file == "-":
        output.print_data(text)
    else:
        files.write_atomically(Path(args.file), text.encode())
    output.tell(tr("export.done", n=len(rows) - 1, path=args.file))


def _export_rows(scores: Scores, selection: Selection, tr: Translator) -> list[list[Cell]]:
    columns = _COLUMNS + (_PUZZLE_COLUMNS if selection.names_puzzles else ())
    rows: list[dict[str, Cell]] = []
    for table, ranked in selection.tables(scores.ranking).items():
        shared: dict[str, Cell] = {
            "discs": table.discs,
            "minimum": table_minimum(table),
            "table": tr.say(table_name(table)),
        }
        rows += [
            {
                **shared,
                "rank": rank,
                "name": result.name,
                "moves": result.moves,
                "seconds": result.seconds,
                "date": local_date(result, "%Y-%m-%d %H:%M"),
                "id": result.id,
                "puzzle": result.puzzle.code if selection.names_puzzles else None,
            }
            for rank, result in ranked
        ]
    for item in filter(selection.would_have, scores.unranked):
        stated = {name: _field(item, name) for name in ("discs", "name", "moves", "id", "puzzle")}
        rows.append({**stated, "note": tr.say(item.why)})
    heading: list[Cell] = [tr(f"column.{name}") for name in columns]
    return [heading, *([row.get(name) for name in columns] for row in rows)]


def _field(item: Unranked, name: str) -> str:
    return shown_name(str(item.entry.get(name, "")))
