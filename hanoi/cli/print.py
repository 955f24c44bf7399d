"""`hanoi print`."""

from pathlib import Path

from hanoi.cli import streams
from hanoi.cli.arguments import Parser, number_in
from hanoi.cli.ranking_access import OpenRanking
from hanoi.cli.scores_files import read_scores
from hanoi.formats.worksheet import DISCS, MOST_DISCS, worksheet
from hanoi.storage import files, tables
from hanoi.text.translator import Translator


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    parser.add("file", "page", metavar="FILE.html", type=Path)
    sizes = number_in("--discs", 1, MOST_DISCS)
    parser.add("--discs", "page_discs", metavar="N", type=sizes, default=DISCS)
    parser.add("--scores", metavar="FILE")
    args = parser.parse_args(words)
    ranking = OpenRanking(args, tr)
    tables.refuse_a_ranking(args.file, ranking.path)
    book = read_scores(ranking, tr).book
    files.write_atomically(args.file, worksheet(tr, book.name, args.discs).encode())
    streams.tell(tr("sheet.saved", path=args.file))
    return 0
