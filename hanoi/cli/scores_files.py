"""`hanoi scores import` and `hanoi scores export`."""

import os
from pathlib import Path

from hanoi.cli import output
from hanoi.cli.arguments import Parser
from hanoi.formats import old_ranking, ranking_json
from hanoi.formats.decoding import decode
from hanoi.formats.result_entry import local_date
from hanoi.formats.spreadsheet import Cell
from hanoi.match.players import shown_name
from hanoi.match.result import table_minimum
from hanoi.storage import files
from hanoi.storage.paths import ranking_path
from hanoi.storage.ranking.sync import RankingSync, Scores, Unranked
from hanoi.text.message import Problem
from hanoi.text.translator import Translator

_COLUMNS = ("discs", "rank", "name", "moves", "minimum", "seconds", "date", "id", "note")


def read_scores(ranking_sync: RankingSync, tr: Translator) -> Scores:
    """Reads the ranking, and says what is wrong with it."""
    scores = ranking_sync.sync(repair=False)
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
        entries = document.results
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
    args = parser.parse_args(words)
    ranking_sync = RankingSync(ranking_path(args.scores))
    if Path(os.path.realpath(args.file)) == ranking_sync.path or args.file.lower().endswith(
        ".json"
    ):
        raise Problem("export.over_ranking", path=args.file)
    scores = read_scores(ranking_sync, tr)
    rows: list[list[Cell]] = [[tr(f"column.{name}") for name in _COLUMNS]]
    for puzzle in scores.ranking.tables:
        for rank, result in scores.ranking.table(puzzle):
            date = local_date(result, "%Y-%m-%d %H:%M")
            played = [result.moves, table_minimum(puzzle), result.seconds]
            rows.append([puzzle.discs, rank, result.name, *played, date, result.id, None])
    for item in scores.unranked:
        name, moves, result_id = (_field(item, field) for field in ("name", "moves", "id"))
        why = tr.say(item.why)
        rows.append([_field(item, "discs"), None, name, moves, None, None, None, result_id, why])
    text = output.spreadsheet(rows, tr)
    if args.file == "-":
        output.print_data(text)
    else:
        files.write_atomically(Path(args.file), text.encode())
    output.tell(tr("export.done", n=len(rows) - 1, path=args.file))


def _field(item: Unranked, name: str) -> str:
    return shown_name(str(item.entry.get(name, "")))
