"""The markbook: thirty machines that finish together, a folder that goes away, and scrolling."""

import multiprocessing
import os
import random
import time
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median

import pygame
from pygame.event import Event

from benchmarks import stage
from benchmarks.measure import Figure
from benchmarks.window import frames
from hanoi import solve
from hanoi.formats import ranking_json
from hanoi.formats.book_json import book_of, to_document
from hanoi.match.result import Result
from hanoi.people.book import Book
from hanoi.people.changes import TakeIn, apply
from hanoi.people.class_changes import SetTask
from hanoi.people.tasks import Task
from hanoi.people.who import Person
from hanoi.rules.game import to_replay
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.stores import Stores
from hanoi.ui import destinations as to
from hanoi.ui.app import App
from hanoi.ui.stage import loop

_PUPILS = [Person(f"p{n}", f"Pupil number {n}", number=n) for n in range(1, 41)]
_MACHINES, _RUNS = 30, 5
_LIVE = 3000.0  # milliseconds
_AWAY_SECONDS, _PATIENCE = 3.0, 60.0


def figures(folder: str) -> Iterator[Figure]:
    yield from _lab(_class(Path(folder) / "lab", tasks=1, results=1000))
    app = _desk(_class(Path(folder) / "large", tasks=30, results=10_000))
    for way, events in {
        "down and up": [Event(pygame.MOUSEWHEEL, y=y) for y in [-1] * 15 + [1] * 15],
        "sideways": [stage.key(key) for key in [pygame.K_LEFT] * 29 + [pygame.K_RIGHT] * 29],
    }.items():
        ours, plain = frames(app, presses := [[event] for event in events])
        yield Figure(f"Frame of the first pass {way}, against blit and flip", ours, plain, "ms")
        ours, plain = frames(app, presses * 6)
        yield Figure(f"Frame of scrolling {way}, against blit and flip", ours, plain, "ms", 2)
    app.stores.close()


def _class(folder: Path, tasks: int, results: int) -> Path:
    """Most of its turns have a detour, for the desk to find the commonest."""
    book, chance, turns = Book(*_PUPILS), random.Random(1), []
    puzzles = [Puzzle.tower(3 + number % 5) for number in range(tasks)]
    book = apply(book, *(SetTask(Task.of(p), f"task{n}", 86_400) for n, p in enumerate(puzzles)))
    for number in range(results):
        turn = _turn(f"old{number}", pupil := chance.choice(_PUPILS), chance.choice(puzzles).discs)
        replay = "ABBA" * chance.randrange(8) + (turn.replay or "")
        turns.append(book_of(turn._replace(replay=replay, moves=len(replay) // 2), pupil))
    document = to_document(apply(book, TakeIn(turns)))
    folder.mkdir()
    (path := folder / "class.json").write_bytes(ranking_json.serialise(document, path))
    return path


def _turn(turn_id: str, pupil: Person, discs: int) -> Result:
    replay = to_replay(solve(discs))
    return Result(
        turn_id, pupil.id, Puzzle.tower(discs), len(replay) // 2, 20.0, time.time(), replay
    )


def _desk(path: Path) -> App:
    app = stage.open_app()
    app.context.go(to.Desk(path))
    app.stores.wait()
    stage.settle(app)
    return app


def _lab(path: Path) -> Iterator[Figure]:
    spawning = multiprocessing.get_context("spawn")
    pipes = [spawning.Pipe() for _ in range(_MACHINES)]
    machines = [
        spawning.Process(target=_pupil, args=(path, number, theirs), daemon=True)
        for number, (_, theirs) in enumerate(pipes)
    ]
    for machine in machines:
        machine.start()
    for ours, _ in pipes:
        ours.recv()
    app, chance = _desk(path), random.Random(2)

    def all_finish(run: str, meanwhile: Callable[[], None] = lambda: None) -> tuple[float, int]:
        """The time from the first finish until the markbook has them all, and how many it has."""
        first = time.time() + 0.5
        for number, (ours, _) in enumerate(pipes):
            ours.send((f"{run}-{number}", first + chance.random() * bool(number)))
        meanwhile()
        arrived = _run_until(app, lambda: _arrived(app, path, run) == _MACHINES)
        return 1000 * (arrived - first), _arrived(app, path, run)

    def folder_goes_away() -> None:
        away, back = path.parent.rename(path.parent.with_name("away")), time.time() + _AWAY_SECONDS
        _run_until(app, lambda: time.time() > back)
        away.rename(path.parent)

    taken = median(all_finish(f"run{run}")[0] for run in range(_RUNS))
    yield Figure("30 processes' finishes in the markbook, against 3 s", taken, _LIVE, "ms", 1)
    arrived = all_finish("away", folder_goes_away)[1]
    yield Figure("Those that arrive after the folder was away", arrived, _MACHINES, "results", 1, 1)
    for (ours, _), machine in zip(pipes, machines, strict=True):
        ours.send(None)
        machine.join()
    app.stores.close()


def _arrived(app: App, path: Path, run: str) -> int:
    rows = app.stores.room(path).ranking.marks.rows
    return sum(any(turn.id.startswith(run) for turn in row[0].tries) for row in rows)


def _run_until(app: App, done: Callable[[], bool]) -> float:
    """Through the real loop. Returns the time of the frame that showed it."""
    deadline = time.time() + _PATIENCE

    def look() -> None:
        App.after_frame(app)
        app.stack.running = not done() and time.time() < deadline

    app.after_frame, app.stack.running = look, True  # type: ignore[method-assign]
    loop.run(app)
    return time.time()


def _pupil(path: Path, number: int, desk: Connection) -> None:
    """A running game's stores, with folders of its own, stepped as its loop would."""
    os.environ["HANOI_HOME"] = str(path.parent.parent / f"machine{number}")
    stores = Stores(path)
    stores.ranking.refresh_soon()
    stores.wait()
    desk.send(None)
    while True:
        if desk.poll(0.05):
            if not (order := desk.recv()):
                break
            time.sleep(max(0, order[1] - time.time()))
            stores.ranking.keep(_turn(order[0], _PUPILS[number], 3), _PUPILS[number])
        stores.collect(time.monotonic())
        stores.catch_up()
    stores.close()
