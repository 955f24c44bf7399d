"""Reading, saving and showing a ranking of up to 10,000 results and 40 people."""

import json
import multiprocessing
import os
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median

import pygame

from benchmarks import stage
from benchmarks.measure import Figure, in_turns, milliseconds
from hanoi import solve
from hanoi.formats import ranking_json
from hanoi.formats.book_json import book_of, to_document
from hanoi.match.deals import daily_puzzle
from hanoi.match.result import Mode, Result
from hanoi.people.book import Book
from hanoi.people.changes import TakeIn, apply
from hanoi.people.who import Person
from hanoi.rules.game import to_replay
from hanoi.rules.puzzle import Puzzle
from hanoi.solver import plan
from hanoi.solver.guide import guide_for
from hanoi.storage.people import new_id
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.ranking.sync import RankingSync
from hanoi.storage.worker import Worker
from hanoi.text.choices import date_of
from hanoi.ui import destinations as to
from hanoi.ui.stage import loop

_DISCS = 10
_PUZZLE = Puzzle.tower(_DISCS)
_NOT_NOTICED = 100.0  # milliseconds
# Ten times the results may cost ten times as much; the rest is room for noise.
_LINEAR = 12.0
_LIVE = 2000.0  # milliseconds
_FINISHES = 7
_TURNS = 21  # fewer leave the ratios to the noise of a shared machine
_PEOPLE = 40
_TWO_FRAMES = 2000 * stage.FRAME


def figures(folder: str) -> Iterator[Figure]:
    paths = {count: _stored(Path(folder), count) for count in (1000, 10_000)}
    data = paths[10_000].read_bytes()
    short, long, loads = in_turns(
        _TURNS,
        *(partial(_first_reading, path) for path in paths.values()),
        lambda: milliseconds(lambda: json.loads(data)),
    )
    yield Figure("First reading of 10,000 results, against `json.loads`", long, loads, "ms", 5)
    yield Figure("First reading, 10,000 against 1,000", long, short, "ms", _LINEAR)
    short, long, plain = in_turns(
        _TURNS,
        *map(_saver, paths.values()),
        lambda: milliseconds(lambda: json.dumps(json.loads(data))),
    )
    yield Figure("Saving among 10,000, against `json.loads` and `dumps`", long, plain, "ms", 2)
    yield Figure("Saving, 10,000 against 1,000", long, short, "ms", _LINEAR)
    yield from _screens(paths[10_000])
    small, large = (_end_of_turn(path) for path in paths.values())
    yield Figure("End-of-turn screen, 1,000 results, against 0.1 s", small, _NOT_NOTICED, "ms", 1)
    yield Figure("End-of-turn screen, 10,000 results, against 0.1 s", large, _NOT_NOTICED, "ms", 1)
    path = Path(folder) / "10000.json"
    yield Figure(
        "Another process's finish to the board, 10,000 results, against 2 s",
        _finish_to_board(path),
        _LIVE,
        "ms",
        1,
    )
    sync = RankingSync(path)
    sync.sync()
    look, reread = in_turns(5, lambda: milliseconds(sync.changed), lambda: milliseconds(sync.sync))
    yield Figure("Looking at 10,000 unchanged results, against rereading", look, reread, "ms", 0.01)


def _finish_to_board(path: Path) -> float:
    """Through the real loop. It includes the other process's saving."""
    os.environ["HANOI_SCORES"] = str(path)
    app, delays = stage.open_app(), list[float]()
    app.context.go(to.Scoreboard())
    spawning = multiprocessing.get_context("spawn")
    ours, theirs = spawning.Pipe()
    player = spawning.Process(target=_play_elsewhere, args=(path, theirs), daemon=True)
    player.start()
    after_frame, deadline = app.after_frame, time.monotonic() + 120

    def note_arrival() -> None:
        after_frame()
        scores = app.stores.ranking.scores
        if scores and f"lab{len(delays)}" in scores.book.entries:  # and so in the frame just shown
            delays.append(1000 * (time.time() - ours.recv()))
            ours.send(None)
        if time.monotonic() > deadline:
            raise RuntimeError("a finish never reached the board")
        app.stack.running = len(delays) < _FINISHES

    app.after_frame = note_arrival  # type: ignore[method-assign]
    loop.run(app)
    player.join()
    app.stores.close()
    return median(delays)


def _play_elsewhere(path: Path, board: Connection) -> None:
    """Saves as a running game does, with folders of its own."""
    os.environ["HANOI_HOME"] = str(path.parent / "elsewhere")
    sync, chance = RankingSync(path), random.Random(2)
    sync.sync()
    for number, result in enumerate(_results(_FINISHES)):
        time.sleep(1.2 + chance.random() / 2)  # until the board's loop idles
        board.send(time.time())
        sync.outbox.put(_played(result._replace(id=f"lab{number}", finished_at=time.time())))
        sync.sync()
        board.recv()


def _stored(folder: Path, count: int) -> Path:
    path = folder / f"{count}.json"
    book = apply(Book(), TakeIn([*map(_played, _results(count))]))
    path.write_bytes(ranking_json.serialise(to_document(book), path))
    return path


def _played(result: Result) -> Book:
    return book_of(result, Person(str(result.who), f"Player {result.who}"))


def _first_reading(path: Path) -> float:
    """Until the screens have it, which is before its replays are verified."""
    live = LiveRanking(path, print, Worker())

    def read() -> None:
        live.refresh_soon()
        live.catch_up()
        while not live.collect(0):
            time.sleep(0.001)

    taken = milliseconds(read)
    live.wait()
    live.close()
    return taken


def _saver(path: Path) -> Callable[[], float]:
    """From a result to the ranking that holds it, written and read back as a game does."""
    sync, results = RankingSync(path), _results(_TURNS)
    sync.sync()

    def save() -> None:
        sync.outbox.put(_played(result := next(results)._replace(id=new_id())))
        if result.id not in (scores := sync.sync()).book.entries or scores.waiting:
            raise RuntimeError("the result was not saved")

    return partial(milliseconds, save)


def _screens(path: Path) -> Iterator[Figure]:
    """Each person's page in turn, from its key to its frame, and then the first screen again."""
    os.environ["HANOI_SCORES"] = str(path)
    app, pages, titles = stage.open_app(), [], []
    for who in app.stores.people.book.people:
        app.stores.people.choose(who)
        pages.append(milliseconds(partial(stage.advance, app, stage.key(pygame.K_p))))
        stage.settle(app)
        titles.append(milliseconds(partial(stage.advance, app, stage.key(pygame.K_ESCAPE))))
    app.stores.close()
    if len(pages) != _PEOPLE:
        raise RuntimeError("not everyone has a page")
    for what, taken in (("A person's page", median(pages)), ("The first screen", median(titles))):
        yield Figure(f"{what}, 10,000 results, against two frames", taken, _TWO_FRAMES, "ms", 1)
    yield Figure("The first page opened, whose art is then painted", pages[0], _TWO_FRAMES, "ms")


def _end_of_turn(path: Path) -> float:
    os.environ["HANOI_SCORES"] = str(path)
    app, screens = stage.open_app(), []
    before = len(app.stores.people.history.turns)
    *keys, last_key = stage.solution_keys(_DISCS)

    def show_result() -> None:
        stage.advance(app, last_key)
        while app.stores.ranking.storing:
            time.sleep(0.001)
            stage.advance(app)

    for _ in range(7):
        stage.start_turn(app, _DISCS)
        stage.advance(app, *keys)
        screens.append(milliseconds(show_result))
        app.stores.wait()
        app.stack.pop()
    stage.advance(app)
    if len(app.stores.people.history.turns) != before + len(screens):
        raise RuntimeError("not every result was ranked")
    app.stores.close()
    return median(screens)


def _results(count: int) -> Iterator[Result]:
    """Each day, everyone has nine ten-disc turns of 1,023 to 1,423 moves, and the daily puzzle."""
    chance, best, now = random.Random(1), to_replay(solve(_DISCS)), time.time()
    for number in range(count):
        replay = "ABBA" * chance.randint(0, 200) + best
        seconds = round(chance.uniform(900, 3000), 2)
        who, moment = str(number % _PEOPLE), now - 86_400 * (count - number) / _PEOPLE / 10
        result = Result(f"{number:016x}", who, _PUZZLE, len(replay) // 2, seconds, moment, replay)
        if number // _PEOPLE % 10 == 9:
            puzzle = daily_puzzle(day := date_of(moment))
            replay = to_replay(plan.moves(guide_for(puzzle).plan()))
            result = Result(result.id, who, puzzle, len(replay) // 2, seconds, moment, replay)
            result = result._replace(mode=Mode.DAILY, day=day)
        yield result
