"""The end of a turn and the projector's board, with up to 10,000 stored results."""

import multiprocessing
import os
import random
import time
from collections.abc import Iterator
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median

from benchmarks import stage
from benchmarks.measure import Figure, in_turns, milliseconds
from hanoi import solve
from hanoi.formats import ranking_json
from hanoi.formats.result_entry import to_entry
from hanoi.match.result import Result
from hanoi.rules.game import to_replay
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.ranking.sync import RankingSync
from hanoi.ui import destinations as to
from hanoi.ui.stage import loop

_DISCS = 10
_PUZZLE = Puzzle.tower(_DISCS)
_NOT_NOTICED = 100.0  # milliseconds
# Ten times the results may cost ten times as much; the rest is room for noise.
_LINEAR = 12.0
_LIVE = 2000.0  # milliseconds
_FINISHES = 7


def figures(folder: str) -> Iterator[Figure]:
    paths = {count: _stored(Path(folder), count) for count in (1000, 10_000)}
    short, long = in_turns(5, *(partial(_first_reading, path) for path in paths.values()))
    small, large = (_measure(path, count) for count, path in paths.items())
    yield Figure(
        "End-of-turn screen, 1,000 results, against 0.1 s", small[0], _NOT_NOTICED, "ms", 1
    )
    yield Figure(
        "End-of-turn screen, 10,000 results, against 0.1 s", large[0], _NOT_NOTICED, "ms", 1
    )
    yield Figure("Saving (background), 10,000 against 1,000", large[1], small[1], "ms", _LINEAR)
    yield Figure("First reading (background), 10,000 against 1,000", long, short, "ms", _LINEAR)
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
        if scores and f"lab{len(delays)}" in scores.entries:  # and so in the frame just shown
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
        sync.outbox.put(result._replace(id=f"lab{number}", finished_at=time.time()))
        sync.sync()
        board.recv()


def _stored(folder: Path, count: int) -> Path:
    path = folder / f"{count}.json"
    entries = [to_entry(result) for result in _results(count)]
    path.write_bytes(ranking_json.serialise(ranking_json.Document(entries), path))
    return path


def _first_reading(path: Path) -> float:
    return milliseconds(RankingSync(path).sync)


def _measure(path: Path, count: int) -> tuple[float, float]:
    os.environ["HANOI_SCORES"] = str(path)
    app, screens, saves = stage.open_app(), [], []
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
        saves.append(screens[-1] + milliseconds(app.stores.wait))
        app.stack.pop()
    stage.advance(app)
    scores = app.stores.ranking.scores
    if not scores or len(scores.ranking.table(_PUZZLE)) != count + len(saves):
        raise RuntimeError("not every result was ranked")
    app.stores.close()
    return median(screens), median(saves)


def _results(count: int) -> Iterator[Result]:
    """Ten-disc turns of 1,023 to 1,423 moves, each with its replay."""
    chance, best = random.Random(1), to_replay(solve(_DISCS))
    for number in range(count):
        replay = "ABBA" * chance.randint(0, 200) + best
        seconds = round(chance.uniform(900, 3000), 2)
        name = f"Player {number % 300}"
        yield Result(f"{number:016x}", name, _PUZZLE, len(replay) // 2, seconds, 1.7e9, replay)
