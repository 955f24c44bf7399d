"""`hanoi play`, and `hanoi` alone."""

from typing import TYPE_CHECKING

from hanoi.cli.arguments import Parser, number_in, one_of, playable_discs
from hanoi.cli.roster import add_roster, pupils_in
from hanoi.cli.window import add_window_options, run_window
from hanoi.match.choice import Choice
from hanoi.match.match import Terms, Way
from hanoi.match.players import (
    CLASSIC_DISCS,
    MAX_GAME_DISCS,
    MAX_PLAYERS,
    seated,
)
from hanoi.match.turn import MAX_TIME_LIMIT
from hanoi.match.ways import WORDS, way_from
from hanoi.people.who import Name
from hanoi.text.choices import checked_name, playable_choice
from hanoi.text.message import Problem
from hanoi.text.translator import Translator
from hanoi.ui import destinations as to

if TYPE_CHECKING:
    from hanoi.ui.app import App

_OTHER_DISCS = 4
_MOST_ROUNDS = 99


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    parser.add("--player", metavar="NAME", action="append", default=[], type=checked_name)
    add_roster(parser)
    parser.add("--discs", metavar="N", type=number_in("--discs", 1, MAX_GAME_DISCS))
    parser.add("--puzzle", metavar="PUZZLE", type=playable_choice)
    parser.add("--rounds", metavar="N", type=number_in("--rounds", 1, _MOST_ROUNDS))
    parser.add("--time-limit", metavar="SECONDS", type=number_in("--time-limit", 1, MAX_TIME_LIMIT))
    parser.add("--side-by-side", action="store_true")
    parser.add("--mode", metavar="|".join(WORDS), type=one_of("--mode", WORDS))
    parser.add("--fair", action="store_true")
    parser.add("--practice", action="store_true")
    add_window_options(parser)
    args = parser.parse_args(words)
    pupils, guess = pupils_in(args, tr)
    typed = [*map(Name, args.player)]
    players = [*typed, *pupils]
    asked = {
        "rounds": args.rounds,
        "time_limit": args.time_limit,
        "side_by_side": args.side_by_side,
        "way": args.mode,
        "fair": args.fair,
    }
    asked = {name: value for name, value in asked.items() if value}
    if args.practice and asked:
        option = next(iter(asked)).replace("_", "-").replace("way", "mode")
        raise Problem("usage.either", one="--practice", other=f"--{option}")
    way = way_from(args.mode, side_by_side=args.side_by_side)
    if args.side_by_side and way == args.mode:
        raise Problem("usage.either", one="--side-by-side", other=f"--mode {args.mode}")
    if asked.pop("side_by_side", args.mode):
        asked["way"] = Way(way)
    if len(players) > MAX_PLAYERS:
        raise Problem("setup.full", limit=MAX_PLAYERS)
    choice = args.puzzle or Choice()
    discs = playable_discs(args, choice, CLASSIC_DISCS if choice == Choice() else _OTHER_DISCS)

    def first_screen(app: "App") -> None:
        ctx = app.context
        ctx.go(to.Title())
        if guess:  # the window may cover the terminal
            ctx.tell(guess)
        if args.practice:
            remembered = not (args.discs or args.puzzle or players)
            ctx.go(to.Practice(choice, ctx.settings.discs if remembered else discs))
        elif players:
            ctx.people.set_listed(entrants := ctx.people.enter_all(typed, pupils))
            app.start_match(seated(entrants), Terms(choice, discs, **asked))
        elif args.discs or args.puzzle or asked:
            if args.discs or args.puzzle:
                ctx.change_settings(puzzle=choice.text, discs=discs)
            ctx.change_settings(**asked)
            ctx.go(to.Setup())

    return run_window(args, first_screen)
