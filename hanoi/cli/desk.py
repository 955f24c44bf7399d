"""`hanoi desk`."""

from hanoi.cli.arguments import Parser
from hanoi.cli.ranking_access import owned_ranking
from hanoi.cli.window import add_window_options, run_window
from hanoi.text.translator import Translator
from hanoi.ui import destinations as to


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    add_window_options(parser)
    args = parser.parse_args(words)
    desk = to.Desk(owned_ranking(args) if args.scores else None)
    return run_window(args, lambda app: app.context.go(desk))
