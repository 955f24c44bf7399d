"""The desk: thirty computers that finish together, a full folder, and its two views' frames."""

import multiprocessing
import os
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from unittest.mock import patch

import pygame
from pygame.event import Event

from benchmarks import stage
from benchmarks.measure import Figure, in_turns, milliseconds
from benchmarks.window import frames
from hanoi import solve
from hanoi.formats import lab
from hanoi.formats.book_json import book_of
from hanoi.formats.result_entry import to_entry
from hanoi.match.result import Result
from hanoi.people.book import Book
from hanoi.people.changes import TakeIn
from hanoi.people.class_changes import SetTask
from hanoi.people.tasks import Task
from hanoi.people.who import Person
from hanoi.rules.game import to_replay
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import towers_from
from hanoi.storage.lab import folder as lab_folder
from hanoi.storage.lab.pupil import Joined
from hanoi.storage.lab.teacher import Lab, Playing, View
from hanoi.storage.people import new_id
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.storage.ranking.outbox import Outbox
from hanoi.storage.stores import Stores
from hanoi.ui import destinations as to
from hanoi.ui.app import App
from hanoi.ui.stage import loop

_PUPILS = [Person(f"p{n}", f"Pupil{n} Surname", number=n) for n in range(1, 41)]
_MACHINES, _RUNS = 30, 5
_LIVE = 2000.0  # milliseconds
_AWAY_SECONDS, _PATIENCE = 3.0, 60.0


def figures(folder: str) -> Iterator[Figure]:
    yield from _lab(*_class(Path(folder) / "lab", tasks=1, results=1000))
    small, large = (_class(Path(folder) / str(n), tasks=30, results=n) for n in (100, 10_000))
    yield from _look(large[0])
    few, many = in_turns(41, *(_poster(notice) for _, notice in (small, large)))
    yield Figure("Posting a turn, 10,000 in the folder against 100", many, few, "ms", 1.5)
    app = _desk(large[0])
    yield _now(app, large[0])
    stage.advance(app, stage.key(pygame.K_TAB))
    for way, events in {
        "down and up": [Event(pygame.MOUSEWHEEL, y=y) for y in [-1] * 12 + [1] * 12],
        "sideways": [stage.key(key) for key in [pygame.K_LEFT] * 29 + [pygame.K_RIGHT] * 29],
    }.items():
        ours, plain = frames(app, presses := [[event] for event in events])
        yield Figure(f"Frame of the first pass {way}, against blit and flip", ours, plain, "ms")
        ours, plain = frames(app, presses * 6)
        yield Figure(f"Frame of scrolling {way}, against blit and flip", ours, plain, "ms", 2)
    app.stores.close()


def _class(place: Path, tasks: int, results: int) -> tuple[Path, Path]:
    """Its file and its notice. Most turns have a detour, for the desk to find the commonest."""
    place.mkdir()
    file, chance = LockedFile(place.with_suffix(".json")), random.Random(1)
    puzzles = [Puzzle.tower(3 + number % 5) for number in range(tasks)]
    set_tasks = (SetTask(Task.of(puzzle), f"task{n}", 86_400) for n, puzzle in enumerate(puzzles))
    file.submit(TakeIn([Book(*_PUPILS)]), *set_tasks)
    path = Path((desk := Lab(file)).share(place)[1].notice or "")
    notice = lab.to_notice(path.read_bytes())
    assert notice
    box = lab_folder.letterbox(path, notice.id) / lab_folder.TURNS
    for number in range(results):
        turn = _turn(f"old{number}", chance.choice(_PUPILS), chance.choice(puzzles).discs)
        replay = "ABBA" * chance.randrange(8) + (turn.replay or "")
        entry = to_entry(turn._replace(replay=replay, moves=len(replay) // 2))
        sealed = lab.seal(lab.Letter(str(turn.who), None, entry), notice.key)
        (box / f"{lab.name_of_turn(turn.id)}.turn").write_bytes(sealed)
    desk.look()
    if len(file.last.book.entries) != results:
        raise RuntimeError("not every turn was copied in")
    return file.path, path


def _turn(turn_id: str, pupil: Person, discs: int) -> Result:
    replay = to_replay(solve(discs))
    return Result(turn_id, pupil.id, Puzzle.tower(discs), len(replay) // 2, 20, time.time(), replay)


def _look(path: Path) -> Iterator[Figure]:
    with patch.object(lab_folder, "read", wraps=lab_folder.read) as read:
        (desk := Lab(LockedFile(path))).look()
    opened = sum(call.args[0].suffix == ".turn" for call in read.call_args_list)
    yield Figure("Turns read in a first look at 10,000 unchanged", opened, 10_000, "turns", 0)
    box = next(path.with_suffix("").glob("*/turns"))
    look, listing = in_turns(
        11, *(partial(milliseconds, f) for f in (desk.look, partial(os.listdir, box)))
    )
    yield Figure("A look at them, against listing the folder", look, listing, "ms")


def _poster(notice: Path) -> Callable[[], float]:
    """From a result to its sealed file in the folder."""
    joined = Joined(notice, Outbox([notice.parent.with_suffix(".own")]))
    joined.sync()

    def post() -> None:
        joined.outbox.put(book_of(_turn(new_id(), _PUPILS[0], 4), _PUPILS[0]))
        if joined.sync().waiting:
            raise RuntimeError("the turn was not posted")

    return partial(milliseconds, post)


def _now(app: App, path: Path) -> Figure:
    """At a new task. Each look finds the five boards that forty busy computers change meanwhile."""
    room, chance, puzzle = app.stores.room(path), random.Random(3), Puzzle.tower(8)
    room.people.submit(SetTask(Task.of(puzzle), "now", int(time.time())))
    app.stores.wait()
    stage.settle(app)
    live, playing = room.lab, {pupil.id: Playing(puzzle, puzzle.start, 0) for pupil in _PUPILS}
    assert live

    def look(now: float, *, watched: bool) -> bool:
        for pupil in chance.sample(_PUPILS, 5):
            playing[pupil.id] = Playing(puzzle, towers_from("".join(chance.choices("ABC", k=8))), 0)
        live.view = View(dict(playing))
        return True

    with patch.object(live, "step", look):
        ours, plain = frames(app, [[]] * 300)
    return Figure("Frame of Now with 40 playing, against blit and flip", ours, plain, "ms", 2)


def _desk(path: Path) -> App:
    app = stage.open_app()
    app.context.go(to.Desk(path))
    for _ in range(2):
        app.stores.wait()
        stage.settle(app)
    return app


def _lab(path: Path, notice: Path) -> Iterator[Figure]:
    spawning = multiprocessing.get_context("spawn")
    pipes = [spawning.Pipe() for _ in range(_MACHINES)]
    machines = [
        spawning.Process(target=_pupil, args=(notice, number, theirs), daemon=True)
        for number, (_, theirs) in enumerate(pipes)
    ]
    for machine in machines:
        machine.start()
    for ours, _ in pipes:
        ours.recv()
    app, chance, place = _desk(path), random.Random(2), notice.parent

    def all_finish(run: str, meanwhile: Callable[[], None] = lambda: None) -> tuple[float, int]:
        """The time from the first finish until the markbook has them all, and how many it has."""
        first = time.time() + 0.5
        for number, (ours, _) in enumerate(pipes):
            ours.send((f"{run}-{number}", first + chance.random() * bool(number)))
        meanwhile()
        arrived = _run_until(app, lambda: _arrived(app, path, run) == _MACHINES)
        return 1000 * (arrived - first), _arrived(app, path, run)

    def folder_goes_away() -> None:
        away, back = place.rename(place.with_name("away")), time.time() + _AWAY_SECONDS
        _run_until(app, lambda: time.time() > back)
        away.rename(place)

    taken = median(all_finish(f"run{run}")[0] for run in range(_RUNS))
    yield Figure("30 processes' finishes on the desk, against 2 s", taken, _LIVE, "ms", 1)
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


def _pupil(notice: Path, number: int, desk: Connection) -> None:
    """A running game's stores, with folders of its own, stepped as its loop would."""
    os.environ["HANOI_HOME"] = str(notice.parent.parent / f"machine{number}")
    stores = Stores(notice)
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
