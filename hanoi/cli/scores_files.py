"""`hanoi scores import` and `hanoi scores export`."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

from hanoi.cli import output, streams
from hanoi.cli.arguments import Parser, matching
from hanoi.cli.ranking_access import OpenRanking
from hanoi.cli.scores_selection import Selection, add_selection, selection_in
from hanoi.formats import book_json, old_ranking, ranking_json
from hanoi.formats.decoding import checked_encoding
from hanoi.formats.ranking_json import Document
from hanoi.formats.spreadsheet import Cell
from hanoi.match.players import Guest, Who, shown_name
from hanoi.match.result import Result, table_minimum
from hanoi.people.book import Book
from hanoi.people.changes import TakeIn
from hanoi.people.who import Name, twin_label
from hanoi.storage import files, tables
from hanoi.storage.people import new_id
from hanoi.storage.ranking.sync import RankingSync, Scores, Unranked
from hanoi.text.choices import table_name
from hanoi.text.message import Problem
from hanoi.text.translator import Translator

_Row = dict[str, Cell]
_RANKED = ("discs", "rank", "name", "moves", "minimum", "seconds", "date", "id", "note")
_PUZZLE = ("puzzle", "table")
_TURN = ("name", "pupil_id", "puzzle", "round", "ending", "moves", "minimum", "seconds", "date")
_TURN_DETAILS = ("discs", "table", "id", "note")


def name_of(who: Who, book: Book) -> Name:
    return Name(who.name) if isinstance(who, Guest) else book.people[who].as_name


def read_scores(ranking_sync: RankingSync, tr: Translator) -> Scores:
    """Reads the ranking, and says what is wrong with it."""
    scores = ranking_sync.sync(repair=False)
    if scores.unreadable:
        raise scores.unreadable
    for notice in scores.notices:
        if notice.key == "ranking.damaged" and not scores.book.entries:
            raise Problem(notice.key, **notice.fields)
        streams.tell(tr.say(notice))
    for item in scores.unranked:
        name, result_id = _stated(item, "name"), _stated(item, "id")
        streams.tell(tr("unranked", number=item.number, name=name, id=result_id, why=item.why))
    return scores


def run_import(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("files", "import_file", metavar="FILE", nargs="+")
    parser.add("--encoding", metavar="NAME", type=checked_encoding)
    args = parser.parse_args(words)
    paths = [Path(name) for word in args.files for name in matching(word)]
    batches = []
    for path in paths:
        try:
            batches.append(book_json.to_book(_document_in(path, args.encoding, tr), new_id())[0])
        except Problem as problem:
            if len(paths) == 1:
                raise
            streams.tell(f"hanoi: {tr.say(problem.message)}")
    if batches:
        ranking_sync = OpenRanking(args, tr)
        before, after, *_ = ranking_sync.submit(TakeIn(batches))
        read_scores(ranking_sync, tr)
        added = len(after.entries) - len(before.entries)
        print(tr("import.done", n=added, known=sum(len(b.entries) for b in batches) - added))
    if failed := len(paths) - len(batches):
        raise Problem("import.failed", n=failed, total=len(paths))


def _document_in(path: Path, encoding: str | None, tr: Translator) -> Document:
    data = files.read_bytes(path, ranking_json.MAX_BYTES)
    text = ranking_json.decoded(data, path, encoding).text
    if not (text.lstrip().startswith(("{", "[")) or '"moves"' in text):
        return Document(old_ranking.parse(text, path))
    document = ranking_json.read(data, path, encoding)
    entries = document.results
    if document.damaged and not entries:
        raise Problem("import.unknown_format", path=path)
    if document.damaged:
        streams.tell(tr("ranking.damaged", path=path, n=len(entries)))
    if strays := len(document.entries) - len(entries):
        streams.tell(f"{path}: {tr('import.strays', n=strays)}")
    return Document(entries, document.fields)


def run_export(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("file", "export_file", metavar="FILE")
    add_selection(parser)
    parser.add("--turns", action="store_true")
    args = parser.parse_args(words)
    if args.turns and args.best:
        raise Problem("usage.either", one="--best", other="--turns")
    selection = selection_in(args)
    if args.turns and args.puzzle is None:
        selection = selection._replace(choice=None)
    ranking_sync = OpenRanking(args, tr)
    tables.refuse_a_ranking(Path(args.file), ranking_sync.path)
    scores = read_scores(ranking_sync, tr)
    rows = (_turn_rows if args.turns else _ranked_rows)(scores, selection, tr)
    output.write_table(args.file, rows, tr)
    streams.tell(tr("export.done", n=len(rows) - 1, path=args.file))
    for warning in tables.warnings_about(Path(args.file)):
        streams.tell(tr.say(warning))


def _ranked_rows(scores: Scores, selection: Selection, tr: Translator) -> list[list[Cell]]:
    rows: list[_Row] = [
        {**_row(result, scores.book, tr), "rank": rank}
        for ranked in selection.tables(scores.ranking).values()
        for rank, result in ranked
    ]
    rows += [
        _unsound_row(item, scores.book, tr)
        for item in scores.unranked
        if selection.would_have(item)
    ]
    columns = _RANKED + (_PUZZLE if selection.names_puzzles else ())
    if any(row["pupil_id"] for row in rows):
        columns += ("pupil_id",)
    return _table(columns, rows, tr)


def _turn_rows(scores: Scores, selection: Selection, tr: Translator) -> list[list[Cell]]:
    """Oldest first."""
    turns = (turn for turn in scores.history.turns if selection.has(turn.table))
    rows = [_row(turn, scores.book, tr) for turn in turns]
    rows += [
        _unsound_row(item, scores.book, tr) for item in scores.unranked if selection.may_hold(item)
    ]
    return _table(_TURN + _TURN_DETAILS, rows, tr)


def _stated(item: Unranked, field: str) -> str:
    return shown_name(str(item.fields.get(field, "")))


def _row(result: Result, book: Book, tr: Translator) -> _Row:
    table = result.table
    return {
        **_facts(result, book, tr),
        "minimum": table_minimum(table),
        "table": tr.say(table_name(table)),
    }


def _player(who: Who, book: Book) -> _Row:
    """A `label` would shorten a long name."""
    name, twin, pupil_id = name_of(who, book)
    return {"name": twin_label(name, twin), "pupil_id": pupil_id}


def _facts(result: Result, book: Book, tr: Translator) -> _Row:
    moment = result.finished_at
    return {
        **_player(result.who, book),
        "puzzle": result.puzzle.code,
        "discs": result.puzzle.discs,
        "round": result.round,
        "ending": tr(f"ending.{result.ending}"),
        "moves": result.moves,
        "seconds": result.seconds,
        "date": None if moment is None else datetime.fromtimestamp(moment),
        "id": result.id,
    }


def _unsound_row(item: Unranked, book: Book, tr: Translator) -> _Row:
    if item.entry.turn:
        return {**_facts(item.entry.turn, book, tr), "note": tr.say(item.why)}
    row: _Row = {field: _stated(item, field) for field in ("discs", "moves", "id", "puzzle")}
    row |= {field: n for field in ("discs", "moves") if type(n := item.fields.get(field)) is int}
    nobody: _Row = {"name": _stated(item, "name"), "pupil_id": None}
    return (
        row
        | (_player(item.entry.who, book) if item.entry.who else nobody)
        | {"note": tr.say(item.why)}
    )


def _table(columns: Sequence[str], rows: Iterable[_Row], tr: Translator) -> list[list[Cell]]:
    heading: list[Cell] = [tr(f"column.{name}") for name in columns]
    return [heading, *([row.get(name) for name in columns] for row in rows)]
