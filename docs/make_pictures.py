"""Rebuilds docs/images by playing the real program. Run `python docs/make_pictures.py`."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from PIL import Image

from hanoi import solve
from hanoi.match.match import Terms
from hanoi.match.players import Player
from hanoi.rules.replay import to_replay
from hanoi.storage.stores import Stores
from hanoi.ui import destinations as to
from hanoi.ui.app import App
from hanoi.ui.game import starting
from hanoi.ui.stage.window import Window

IMAGES = Path(__file__).parent / "images"
FRAME_SECONDS = 0.04
WITH_DETOURS = "ABACBC" + "CBBC" + "ABCACBABAC" + "BAAC" + "BACA" + "ABBA" + "BCABACBC"
PEG_KEYS = str.maketrans("ABC", "asd")


@contextmanager
def opened(size: tuple[int, int], language: str) -> Iterator[App]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HANOI_HOME"] = folder
        stores = Stores(Path(folder) / "highscores.json")
        app = App(Window(size, 0, fullscreen=False), stores, language)
        app.context.go(to.Title())
        yield app
        stores.close()


def press(app: App, *names: str) -> None:
    events = [pygame.event.Event(pygame.KEYDOWN, key=pygame.key.key_code(name)) for name in names]
    app.step(events, app.now)
    app.stores.wait()


def picture(app: App, after: float) -> Image.Image:
    app.step([], app.now + after)
    screen = app.window.surface
    return Image.frombytes("RGB", screen.get_size(), pygame.image.tobytes(screen, "RGB"))


def film(app: App, seconds: float) -> list[Image.Image]:
    return [picture(app, FRAME_SECONDS) for _ in range(round(seconds / FRAME_SECONDS))]


def game() -> None:
    with opened((800, 500), "en") as app:
        starting.start_match(
            app.context,
            app.stores.saved,
            [Player(n, app.context.tr("setup.guest_name", n=n + 1), 4) for n in range(2)],
            Terms(),
        )
        for key in WITH_DETOURS.translate(PEG_KEYS):
            press(app, key)
            picture(app, 0.6)
        press(app, "r", "n")
        picture(app, 1).save(IMAGES / "review.png", optimize=True)
        press(app, "escape", "x")
        frames = film(app, 1)
        for key in to_replay(solve(4)).translate(PEG_KEYS):
            press(app, key)
            frames += film(app, 0.28)
        frames += film(app, 3.5)
    samples = Image.new("RGB", (800, 1500))
    for row, frame in enumerate((frames[0], frames[100], frames[-50])):
        samples.paste(frame, (0, 500 * row))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    duration = round(1000 * FRAME_SECONDS)
    first.save(IMAGES / "play.gif", save_all=True, append_images=rest, duration=duration, loop=0)


def lesson(language: str) -> None:
    with opened((1024, 768), language) as app:
        app.context.go(to.Lesson())
        press(app, *["page down"] * 16)
        picture(app, 1).save(IMAGES / f"lesson-code-{language}.png", optimize=True)
        press(app, "t", "n", *["page down"] * 13)
        picture(app, 1).save(IMAGES / f"lesson-tree-{language}.png", optimize=True)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    game()
    for language in ("en", "es"):
        lesson(language)
