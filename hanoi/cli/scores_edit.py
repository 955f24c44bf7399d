"""`hanoi scores rename`, `remove` and `new-season`: each asks first and leaves a backup."""

import sys
from argparse import Namespace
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
    args, ranking = _parse(parser, words)
    rename = partial(edits.rename, args.old, args.new)
    count = rename(ranking.draft())
    if not _agreed(
        args, tr("edit.ask_rename", old=shown_name(args.old), new=args.new, n=count), tr
    ):
        return
    # Opened first: that records any turn left by a killed game, which needs the new name too.
    stores = Stores(ranking_path(args.scores))
    try:
        stores.open_matches(plays=False)
        stores.wait()
        _apply(ranking, partial(stores.within_reach, args.old, rename), None, tr)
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
    args, ranking = _parse(parser, words)
    nothing = Problem("edit.no_result", id=args.id)
    if not (entry := next((e for e in ranking.draft().results if e["id"] == args.id), None)):
        raise nothing
    name, moves = (shown_name(str(entry.get(field))) for field in ("name", "moves"))
    if _agreed(args, tr("edit.ask_remove", name=name, moves=moves), tr):
        _apply(ranking, partial(edits.remove, args.id), nothing, tr)


def run_new_season(parser: Parser, words: list[str], tr: Translator) -> None:
    args, ranking = _parse(parser, words)
    draft, nothing = ranking.draft(), Problem("ranking.empty")
    if not draft.entries:
        raise nothing
    key = "edit.ask_season_stars" if edits.hold_stars(draft.results) else "edit.ask_season"
    if _agreed(args, tr(key, n=len(draft.entries)), tr):
        _apply(ranking, edits.new_season, nothing, tr)


def _parse(parser: Parser, words: list[str]) -> tuple[Namespace, RankingSync]:
    parser.add("--yes", action="store_true")
    args = parser.parse_args(words)
    return args, RankingSync(ranking_path(args.scores))


def _agreed(args: Namespace, question: str, tr: Translator) -> bool:
    if args.yes:
        return True
    streams.tell(f"{question} {tr('edit.yes_no')}", end=" ")
    if not (answer := sys.stdin.buffer.readline()):
        streams.tell("")
        raise Problem("edit.no_answer")
    yes = [word for code in languages() for word in about(code)["language.yes"].split()]
    if not (agreed := answer.decode(errors="replace").strip().lower() in yes):
        streams.tell(tr("edit.cancelled"))
    return agreed


def _apply(ranking: RankingSync, change: Change, nothing: Problem | None, tr: Translator) -> None:
    update = ranking.edit(change, backup=True)
    if nothing and not update.changed:
        raise nothing
    for notice in ranking.repairs:
        streams.tell(tr.say(notice))
    print(tr("edit.done", n=update.changed, backup=update.backup or "–"))
