"""`hanoi scores rename`, `remove` and `new-season`: each asks first and leaves a backup."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial

from hanoi.cli import streams
from hanoi.cli.arguments import Parser
from hanoi.formats import json_text
from hanoi.match.players import shown_name
from hanoi.storage.paths import ranking_path
from hanoi.storage.ranking import edits
from hanoi.storage.ranking.locked_file import Change
from hanoi.storage.ranking.sync import RankingSync
from hanoi.storage.renaming import rename_privately
from hanoi.storage.stores import Stores
from hanoi.text.choices import checked_name
from hanoi.text.message import Problem
from hanoi.text.translator import Translator

_YES = ("y", "yes", "s", "si", "sí")


def run_rename(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("old", metavar="OLD")
    parser.add("new", metavar="NEW", type=checked_name)
    args = _parse(parser, words)
    question = partial(tr, "edit.ask_rename", old=shown_name(args.old), new=args.new)
    nothing = Problem("edit.no_player", name=shown_name(args.old))
    change = partial(edits.rename, args.old, args.new)
    _edit(args, change, question, nothing, tr, around=_renaming_privately(args, tr))


@contextmanager
def _renaming_privately(args: Namespace, tr: Translator) -> Iterator[None]:
    # Opened first: that records any turn left by a killed game, which needs the new name too.
    stores = Stores(ranking_path(args.scores))
    try:
        stores.wait()
        yield
        rename_privately(stores, args.old, args.new)
    finally:
        unsaved = stores.close()
        for notice in stores.notices:
            streams.tell(tr.say(notice))
        if unsaved:
            streams.tell(json_text.dumps({"results": unsaved}))


def run_remove(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("id", metavar="ID")
    args = _parse(parser, words)
    results = RankingSync(ranking_path(args.scores)).draft().results
    entry = next((entry for entry in results if entry["id"] == args.id), {})
    name, moves = (shown_name(str(entry.get(field))) for field in ("name", "moves"))
    question = partial(tr, "edit.ask_remove", name=name, moves=moves)
    _edit(args, partial(edits.remove, args.id), question, Problem("edit.no_result", id=args.id), tr)


def run_new_season(parser: Parser, words: list[str], tr: Translator) -> None:
    args = _parse(parser, words)

    def question(n: int) -> str:
        results = RankingSync(ranking_path(args.scores)).draft().results
        return tr("edit.ask_season_stars" if edits.hold_stars(results) else "edit.ask_season", n=n)

    _edit(args, edits.new_season, question, Problem("ranking.empty"), tr)


def _parse(parser: Parser, words: list[str]) -> Namespace:
    parser.add("--yes", action="store_true")
    return parser.parse_args(words)


def _edit(
    args: Namespace,
    change: Change,
    question: Callable[..., str],
    nothing: Problem,
    tr: Translator,
    around: AbstractContextManager[None] | None = None,
) -> None:
    """`around` is entered only once the user has agreed."""
    ranking_sync = RankingSync(ranking_path(args.scores))
    if not (count := change(ranking_sync.draft())):
        raise nothing
    if not args.yes:
        streams.tell(f"{question(n=count)} {tr('edit.yes_no')}", end=" ")
        if not (answer := sys.stdin.buffer.readline()):
            streams.tell("")
            raise Problem("edit.no_answer")
        if answer.decode(errors="replace").strip().lower() not in _YES:
            streams.tell(tr("edit.cancelled"))
            return
    with around or nullcontext():
        update = ranking_sync.edit(change, backup=True)
        if not update.changed:
            raise nothing
    for notice in ranking_sync.repairs:
        streams.tell(tr.say(notice))
    print(tr("edit.done", n=update.changed, backup=update.backup))
