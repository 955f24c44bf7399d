"""`hanoi scores rename`, `remove` and `new-season`: each asks first and leaves a backup."""

import sys
import time
from argparse import Namespace
from collections.abc import Sequence

from hanoi.cli import streams
from hanoi.cli.arguments import Parser
from hanoi.cli.ranking_access import OpenRanking, owned_ranking
from hanoi.formats import json_text
from hanoi.match.players import Guest, Who, name_key, shown_name, whole_name
from hanoi.people.changes import Change, NewSeason, RemoveTurn, Rename
from hanoi.people.who import Name
from hanoi.storage.ranking.sync import RankingSync
from hanoi.storage.stores import Stores
from hanoi.text.changes import wording
from hanoi.text.choices import checked_name
from hanoi.text.message import Problem
from hanoi.text.translator import Translator, about, languages


def run_rename(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("old", metavar="OLD", type=whole_name)
    parser.add("new", metavar="NEW", type=checked_name)
    args, ranking = _parse(parser, words, tr)
    book = ranking.draft()
    guests = {entry.who for entry in book.entries.values() if isinstance(entry.who, Guest)}
    everyone: list[Who] = [*book.people, *guests]
    named = [who for who in everyone if name_key(book.label(who)) == name_key(args.old)]
    if not named and (person := book.find(Name(args.old))):
        named = [person.id]
    if not named:
        raise Problem("edit.no_player", name=shown_name(args.old))
    changes = [Rename(who, args.new) for who in named]
    if _agreed(args, " ".join(wording(change, book, tr).question for change in changes), tr):
        _upgrade_own_files(args)
        _submit(ranking, changes, sum(len(book.turns_of(who)) for who in named), tr)


def run_remove(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("id", metavar="ID")
    args, ranking = _parse(parser, words, tr)
    book, change = ranking.draft(), RemoveTurn(args.id)
    if args.id not in book.entries:
        raise Problem("edit.no_result", id=args.id)
    if _agreed(args, wording(change, book, tr).question, tr):
        _submit(ranking, [change], 1, tr)


def run_new_season(parser: Parser, words: list[str], tr: Translator) -> None:
    args, ranking = _parse(parser, words, tr)
    book, change = ranking.draft(), NewSeason(int(time.time()))
    if not book.in_season:
        raise Problem("ranking.empty")
    if _agreed(args, wording(change, book, tr).question, tr):
        _submit(ranking, [change], len(book.in_season), tr)


def _parse(parser: Parser, words: list[str], tr: Translator) -> tuple[Namespace, RankingSync]:
    parser.add("--yes", action="store_true")
    args = parser.parse_args(words)
    return args, OpenRanking(args, tr)


def _upgrade_own_files(args: Namespace) -> None:
    """As a window would. The names in an earlier release's must become ids while they still fit."""
    stores = Stores(owned_ranking(args))
    stores.look()
    stores.ranking.refresh_soon()
    stores.wait()
    if unsaved := stores.close():
        streams.tell(json_text.dumps({"results": unsaved}))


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


def _submit(ranking: RankingSync, changes: Sequence[Change], turns: int, tr: Translator) -> None:
    update = ranking.submit(*changes)
    for notice in ranking.repairs:
        streams.tell(tr.say(notice))
    print(tr("edit.done", n=turns, backup=update.backup or "–"))
