"""What the commands that open a window have in common."""

import re
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from hanoi.cli import streams
from hanoi.cli.arguments import Parser, number_in, one_of
from hanoi.cli.ranking_access import chosen_ranking
from hanoi.formats import json_text
from hanoi.storage.paths import is_in_current_folder
from hanoi.storage.stores import Stores
from hanoi.text.message import Message, Problem
from hanoi.ui.stage.platform.startup import import_pygame

if TYPE_CHECKING:
    from hanoi.ui.app import App

_SMALLEST, _LARGEST = 50, 8192


def add_window_options(parser: Parser) -> None:
    parser.add("--windowed", action="store_true")
    parser.add("--size", metavar="WxH", type=_size)
    parser.add("--display", metavar="N", type=number_in("--display", 0, 15))
    parser.add("--scores", metavar="FILE")
    ways = one_of("--speak", ("voice", "text"))
    parser.add("--speak", metavar="voice|text", type=ways, nargs="?", const="voice")


def run_window(args: Namespace, first_screen: "Callable[[App], None]") -> int:
    import_pygame()
    from hanoi.ui.app import App
    from hanoi.ui.stage import loop
    from hanoi.ui.stage.platform.window import Window

    window = Window(args.size, args.display, fullscreen=not (args.windowed or args.size))
    notices: list[Message] = []
    stores = Stores(chosen_ranking(args, notices.append))
    stores.notices += notices
    stores.found_here = is_in_current_folder(args.scores)
    window.remember_in(stores.settings)
    try:
        app = App(window, stores, args.lang, args.speak)
        first_screen(app)
        app.painter.show()
        stores.look()  # after the first frame, because filelock is slow to load
        stores.open_joined()
        app.painter.redraw()
        loop.run(app)
        window.remember()
        app.context.remember_speech()
    finally:
        unsaved = stores.close()
        window.close()
    for words in stores.last_words:
        streams.tell(app.context.tr.say(words))
    if unsaved:
        raise Problem("ranking.lost", results=json_text.dumps({"version": 1, "results": unsaved}))
    return 2 if stores.last_words else 0  # so that the double-click program shows them


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip())
    if not found or not all(_SMALLEST <= int(side) <= _LARGEST for side in found.groups()):
        raise Problem("usage.size", value=text, low=str(_SMALLEST), high=str(_LARGEST))
    return int(found[1]), int(found[2])
