"""`hanoi scores import` and `hanoi scores export`."""

import os
from pathlib import Path

from hanoi.cli import output, streams
from hanoi.cli.arguments import Parser
from hanoi.cli.scores_rows import ranked_rows, stated, turn_rows
from hanoi.cli.scores_selection import add_selection, selection_in
from hanoi.cli.wildcards import matching
from hanoi.formats import old_ranking, ranking_json
from hanoi.formats.decoding import decode
from hanoi.formats.result_entry import Entry, hide_from_classic
from hanoi.storage import files
from hanoi.storage.paths import ranking_path
from hanoi.storage.ranking.sync import RankingSync, Scores
from hanoi.text.message import Problem
from hanoi.text.translator import Translator


def read_scores(ranking_sync: RankingSync, tr: Translator) -> Scores:
    """Reads the ranking, and says what is wrong with it."""
    scores = ranking_sync.sync(repair=False, minimums=False)
    if scores.unreadable:
        raise scores.unreadable
    for notice in scores.notices:
        if notice.key == "ranking.damaged" and not scores.entries:
            raise Problem(notice.key, **notice.fields)
        streams.tell(tr.say(notice))
    for item in scores.unranked:
        name, result_id = stated(item, "name"), stated(item, "id")
        streams.tell(tr("unranked", number=item.number, name=name, id=result_id, why=item.why))
    return scores


def run_import(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("files", "import_file", metavar="FILE", nargs="+")
    args = parser.parse_args(words)
    paths = [Path(name) for word in args.files for name in matching(word)]
    batches = []
    for path in paths:
        try:
            batches.append(_entries_in(path, tr))
        except Problem as problem:
            if len(paths) == 1:
                raise
            streams.tell(f"hanoi: {tr.say(problem.message)}")
    if batches:
        entries: dict[str, Entry] = {}
        for batch in batches:
            for entry in batch:
                entries.setdefault(entry["id"], entry)
        ranking_sync = RankingSync(ranking_path(args.scores))
        update = ranking_sync.edit(lambda ranking: ranking.add([*entries.values()]), backup=False)
        read_scores(ranking_sync, tr)
        print(tr("import.done", n=update.changed, known=sum(map(len, batches)) - update.changed))
    if failed := len(paths) - len(batches):
        raise Problem("import.failed", n=failed, total=len(paths))


def _entries_in(path: Path, tr: Translator) -> list[Entry]:
    text = decode(files.read_bytes(path, ranking_json.MAX_BYTES))
    if not (text.lstrip().startswith(("{", "[")) or '"moves"' in text):
        return old_ranking.parse(text, path)
    document = ranking_json.parse(text, path)
    entries = [hide_from_classic(entry) for entry in document.results]
    if document.damaged and not entries:
        raise Problem("import.unknown_format", path=path)
    if document.damaged:
        streams.tell(tr("ranking.damaged", path=path, n=len(entries)))
    if strays := len(document.entries) - len(entries):
        streams.tell(f"{path}: {tr('import.strays', n=strays)}")
    return entries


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
    ranking_sync = RankingSync(ranking_path(args.scores))
    is_ranking = Path(os.path.realpath(args.file)) == ranking_sync.path
    if is_ranking or args.file.lower().endswith(".json"):
        raise Problem("export.over_ranking", path=args.file)
    rows = (turn_rows if args.turns else ranked_rows)(read_scores(ranking_sync, tr), selection, tr)
    output.write_table(args.file, rows, tr)
    streams.tell(tr("export.done", n=len(rows) - 1, path=args.file))
    if _is_open_in_a_spreadsheet(args.file):
        streams.tell(tr("export.open", path=args.file))


def _is_open_in_a_spreadsheet(file: str) -> bool:
    """Only Windows refuses to replace an open file. Excel and LibreOffice leave a mark by it."""
    folder, name = os.path.split(file)
    marks = (f"~${name}", f".~lock.{name}#")
    return any(os.path.exists(os.path.join(folder, mark)) for mark in marks)
