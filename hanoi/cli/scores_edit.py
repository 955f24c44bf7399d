"""`hanoi scores rename`, `remove` and `new-season`: each asks first and leaves a backup."""

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from hanoi.cli import streams
from hanoi.cli.arguments import Parser
from hanoi.formats import json_text
from hanoi.match.players import shown_name
from hanoi.storage.paths import ranking_path
from hanoi.storage.ranking import edits
from hanoi.storage.ranking.locked_file import Change
from hanoi.storage.ranking.sync import RankingSync
from hanoi.storage.stores import Stores
from hanoi.text.choices import checked_name
from hanoi.text.message import Problem
from hanoi.text.translator import Translator, about, languages


def run_rename(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("old", metavar="OLD")
    parser.add("new", metavar="NEW", type=checked_name)
    args = _parse(parser, words)
    question = partial(tr, "edit.ask_rename", old=shown_name(args.old), new=args.new)
    nothing = Problem("edit.no_player", name=shown_name(args.old))
    if not _agreed(args, partial(edits.rename, args.old, args.new), question, nothing, tr):
        return
    # Opened first: that records any turn left by a killed game, which needs the new name too.
    stores = Stores(ranking_path(args.scores))
    try:
        stores.open_matches(plays=False)
        stores.wait()
        _apply(args, partial(stores.rename_in_ranking, args.old, args.new), nothing, tr)
        stores.rename_privately(args.old, args.new)
    except Problem as problem:
        raise Problem("rename.nowhere", why=problem.message) from None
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
    change, nothing = partial(edits.remove, args.id), Problem("edit.no_result", id=args.id)
    if _agreed(args, change, question, nothing, tr):
        _apply(args, change, nothing, tr)


def run_new_season(parser: Parser, words: list[str], tr: Translator) -> None:
    args = _parse(parser, words)

    def question(n: int) -> str:
        results = RankingSync(ranking_path(args.scores)).draft().results
        return tr("edit.ask_season_stars" if edits.hold_stars(results) else "edit.ask_season", n=n)

    nothing = Problem("ranking.empty")
    if _agreed(args, edits.new_season, question, nothing, tr):
        _apply(args, edits.new_season, nothing, tr)


def _parse(parser: Parser, words: list[str]) -> Namespace:
    parser.add("--yes", action="store_true")
    return parser.parse_args(words)


def _agreed(
    args: Namespace, change: Change, question: Callable[..., str], nothing: Problem, tr: Translator
) -> bool:
    if not (count := change(RankingSync(ranking_path(args.scores)).draft())):
        raise nothing
    if args.yes:
        return True
    streams.tell(f"{question(n=count)} {tr('edit.yes_no')}", end=" ")
    if not (answer := sys.stdin.buffer.readline()):
        streams.tell("")
        raise Problem("edit.no_answer")
    yes = [word for code in languages() for word in about(code)["language.yes"].split()]
    if not (agreed := answer.decode(errors="replace").strip().lower() in yes):
        streams.tell(tr("edit.cancelled"))
    return agreed


def _apply(args: Namespace, change: Change, nothing: Problem, tr: Translator) -> None:
    ranking_sync = RankingSync(ranking_path(args.scores))
    update = ranking_sync.edit(change, backup=True)
    if not update.changed:
        raise nothing
    for notice in ranking_sync.repairs:
        streams.tell(tr.say(notice))
    print(tr("edit.done", n=update.changed, backup=update.backup))
