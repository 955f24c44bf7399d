"""`hanoi open`."""

from typing import TYPE_CHECKING

from hanoi.cli.arguments import Parser
from hanoi.cli.window import add_window_options, run_window
from hanoi.text.translator import Translator
from hanoi.ui import destinations as to

if TYPE_CHECKING:
    from hanoi.ui.app import App


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    parser.add("file", "open_file", metavar="FILE")
    add_window_options(parser)
    args = parser.parse_args(words)

    def first_screen(app: "App") -> None:
        app.context.go(to.Title())
        app.stack.top.on_file(args.file)

    return run_window(args, first_screen)
