"""From spawning the process to its first frame, beside a bare Pygame window."""

import os
import platform
import sys
from collections.abc import Iterator
from functools import partial

from benchmarks import stage
from benchmarks.measure import Figure, in_turns, until_first_line

_RUNS, _MOST = 41, 2
_BARE = f"""
import os, sys
sys.modules.update(numpy=None, pkg_resources=None)
import pygame
pygame.display.init()
pygame.display.set_mode({stage.SIZE}, pygame.RESIZABLE).fill("navy")
pygame.display.flip()
print(flush=True)
os._exit(0)
"""
# The saved matches are locked and loaded as soon as the first frame is on the screen.
_GAME = """
import os, hanoi.cli, hanoi.ui.stage.platform.startup as startup
startup.import_msgspec()  # as the command does, before it loads the stores
import hanoi.storage.stores
def first_frame_shown(stores):
    print(flush=True)
    os._exit(0)
hanoi.storage.stores.Stores.look = first_frame_shown
hanoi.cli.main(["--size", "{}x{}", "--scores", "{{}}"])
""".format(*stage.SIZE)


def figures(folder: str) -> Iterator[Figure]:
    _save_a_match()
    rankings = f"{folder}/unused.json", os.environ["HANOI_SCORES"]
    programs = (*map(_GAME.format, rankings), _BARE)
    fresh, saved, bare = in_turns(
        _RUNS, *(partial(until_first_line, [sys.executable, "-c", text]) for text in programs)
    )
    python = ".".join(platform.python_version_tuple()[:2])
    yield Figure(
        f"Start to first frame on Python {python}, against a bare window", fresh, bare, "ms", _MOST
    )
    yield Figure("The same, with a match saved in mid-turn", saved, bare, "ms", _MOST)


def _save_a_match() -> None:
    app = stage.open_app()
    stage.start_turn(app, 5)
    stage.advance(app, *stage.solution_keys(5)[:30])
    app.stores.close()
    app.window.close()
