"""Rebuilds docs/images by playing the real program. Run `python docs/make_pictures.py`."""

import os
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch
from zipfile import ZipFile

import pygame
from PIL import Image

from hanoi import solve
from hanoi.match.match import Terms
from hanoi.match.players import seated
from hanoi.match.result import Result
from hanoi.people.class_changes import SetTask
from hanoi.people.tasks import Task
from hanoi.people.who import Name
from hanoi.rules.game import to_replay
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import towers_from
from hanoi.storage import classes
from hanoi.storage.bundled import function_lines
from hanoi.storage.lab.teacher import Lab, Playing
from hanoi.storage.stores import Stores
from hanoi.ui import destinations as to
from hanoi.ui.app import App
from hanoi.ui.stage.platform.window import Window

IMAGES = Path(__file__).parent / "images"
FRAME_SECONDS = 0.06
WITH_DETOURS = "ABACBC" + "CBBC" + "ABCACBABAC" + "BAAC" + "BACA" + "ABBA" + "BCABACBC"
PEG_KEYS = str.maketrans("ABC", "asd")


@contextmanager
def opened(size: tuple[int, int], language: str) -> Iterator[App]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HANOI_HOME"] = folder
        stores = Stores(Path(folder) / "highscores.json")
        app = App(Window(size, 0, fullscreen=False), stores, language)
        app.context.go(to.Title())
        for _ in range(3):  # until the scenery has faded in
            press(app)
            picture(app, 1)
        yield app
        stores.close()


def press(app: App, *names: str) -> None:
    events = [pygame.event.Event(pygame.KEYDOWN, key=pygame.key.key_code(name)) for name in names]
    app.step(events, app.now)
    app.stores.wait()
    app.context.background.wait()


def picture(app: App, after: float) -> Image.Image:
    app.stores.wait()
    app.step([], app.now + after)
    screen = app.window.surface
    return Image.frombytes("RGB", screen.get_size(), pygame.image.tobytes(screen, "RGB"))


def film(app: App, seconds: float) -> list[Image.Image]:
    return [picture(app, FRAME_SECONDS) for _ in range(round(seconds / FRAME_SECONDS))]


def game() -> None:
    with opened((800, 500), "en") as app:
        frames = film(app, 1.4)
        names = [app.context.tr("setup.guest_name", n=n) for n in (1, 2)]
        players = seated(app.stores.people.enter_all([*map(Name, names)], ()))
        app.start_match(players, Terms(rounds=3))
        for key in WITH_DETOURS.translate(PEG_KEYS):
            press(app, key)
            picture(app, 0.25)
        press(app, "r")
        picture(app, 1).save(IMAGES / "review.png", optimize=True)
        press(app, "escape", "x")
        frames += film(app, 0.8)
        for key in to_replay(solve(4)).translate(PEG_KEYS):
            press(app, key)
            frames += film(app, 0.24)
        frames += film(app, 2.4)
        press(app, "x")
        frames += film(app, 3)
    chosen = frames[:: len(frames) // 7]
    samples = Image.new("RGB", (800, 500 * len(chosen)))
    for row, frame in enumerate(chosen):
        samples.paste(frame, (0, 500 * row))
    palette = samples.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    duration = round(1000 * FRAME_SECONDS)
    first.save(IMAGES / "play.gif", save_all=True, append_images=rest, duration=duration, loop=0)


def desk() -> None:
    """A class in the middle of a task."""
    puzzle, chance = Puzzle.tower(4), random.Random(3)
    with opened((1200, 675), "en") as app:
        app.context.switch_theme()
        pupils = [Name(f"Pupil {number}") for number in range(1, 25)]
        classes.create(app.stores, "2A", pupils, lambda _: app.context.go(to.Desk()))
        picture(app, 1)
        room, playing = app.context.stores, {}
        room.people.submit(SetTask(Task.of(puzzle), "task", int(time.time()) - 600))
        (lab := app.stores.named.with_name("lab")).mkdir()
        classes.share(room, lab, lambda: None)
        for _ in range(3):
            picture(app, 1)
        for pupil in room.people.book.present:
            if (luck := chance.random()) < 0.6:
                replay = chance.choice(["AB", "AB", "ACCB"]) + to_replay(solve(4))[2:]
                turn = Result(pupil.id, pupil.id, puzzle, len(replay) // 2, 60, time.time(), replay)
                room.people.keep(turn, ())
            elif luck < 0.92:
                towers = towers_from("".join(chance.choices("ABC", k=4)))
                playing[pupil.id] = Playing(puzzle, towers, chance.choice([0, 0, 3]))
        with patch.object(Lab, "_playing", lambda *_: playing.items()):
            for _ in range(4):
                shown = picture(app, 1)
                app.context.background.wait()
        shown.save(IMAGES / "desk.png", optimize=True)


def homework() -> None:
    right = "\n".join([*function_lines("en"), "", 'hanoi(3, "A", "C", "B")'])
    slip = right.replace("spare, target, source", "spare, source, target")
    kinds = [right, right, slip, right.replace(":", ""), right, 'print("A -> C")']
    with opened((1024, 640), "en") as app:
        names = [f"Pupil {number}" for number in range(1, 15)]
        with ZipFile(pile := Path(os.environ["HANOI_HOME"], "class.zip"), "w") as archive:
            for number, name in enumerate(names):
                text = f"{kinds[number % len(kinds)]}  # {number}"
                archive.writestr(f"{name}_{number}_assignsubmission_file/hanoi.py", text)
        app.context.switch_theme()
        classes.create(app.stores, "2A", [*map(Name, names)], lambda _: None)
        app.stores.wait()
        picture(app, 0)
        app.context.go(to.Desk(file=pile))
        for key in "return", "left", "up":
            for _ in range(3):
                app.stores.wait()
                app.context.background.wait()
                picture(app, 1)
            press(app, key)
        picture(app, 1).save(IMAGES / "homework.png", optimize=True)


def lesson(language: str) -> None:
    with opened((1024, 768), language) as app:
        app.context.go(to.Lesson())
        press(app, *["page down"] * 4)
        picture(app, 2)
        press(app, "page down")
        picture(app, 0.45).save(IMAGES / f"lesson-leap-{language}.png", optimize=True)
        press(app, "t", "n", "n", *["page down"] * 3)
        picture(app, 2)
        picture(app, 2).save(IMAGES / f"lesson-trace-{language}.png", optimize=True)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    game()
    desk()
    homework()
    for language in ("en", "es"):
        lesson(language)
