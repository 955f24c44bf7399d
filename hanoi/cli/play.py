"""`hanoi play`, and `hanoi` alone."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.cli.arguments import Parser, number_in
from hanoi.cli.window import add_window_options, run_window
from hanoi.match.players import CLASSIC_DISCS, MAX_GAME_DISCS, MAX_PLAYERS, Player
from hanoi.rules.puzzle import Puzzle
from hanoi.text.message import Problem
from hanoi.text.names import checked_name
from hanoi.text.translator import Translator

if TYPE_CHECKING:
    from hanoi.ui.app import App


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    parser.add("--player", metavar="NAME", action="append", default=[], type=checked_name)
    parser.add("--roster", metavar="FILE", type=Path)
    parser.add("--name-column", metavar="NAME_OR_NUMBER")
    parser.add("--discs", metavar="N", type=number_in("--discs", 1, MAX_GAME_DISCS))
    parser.add("--practice", action="store_true")
    add_window_options(parser)
    args = parser.parse_args(words)
    names = args.player + _roster(args, tr)
    if len(names) > MAX_PLAYERS:
        raise Problem("setup.full", limit=MAX_PLAYERS)
    discs = args.discs or (CLASSIC_DISCS if names else None)

    def first_screen(app: "App") -> None:
        from hanoi.ui import destinations as to
        from hanoi.ui.game import starting

        ctx, saved = app.context, app.stores.saved
        if args.discs and not names:
            ctx.change_settings(discs=args.discs)
        ctx.go(to.Setup())
        if args.practice:
            ctx.go(to.Practice(Puzzle.tower(discs or ctx.settings.discs)))
        elif names and discs:
            players = [Player(n, name, discs) for n, name in enumerate(names)]
            starting.start_match(ctx, saved, players, None)
        else:
            starting.offer_to_continue(ctx, saved, start_anew=saved.discard)

    return run_window(args, first_screen)


def _roster(args: Namespace, tr: Translator) -> list[str]:
    if args.roster is None:
        if args.name_column:
            raise Problem("usage.goes_with", one="--name-column", other="--roster")
        return []
    from hanoi.storage.roster import read_roster

    names, skipped = read_roster(args.roster, args.name_column)
    if skipped:
        print(tr("roster.skipped", lines="; ".join(skipped[:10])), file=sys.stderr)
    return names
