import os
import time
from functools import lru_cache
from random import Random

import pytest
from hypothesis import HealthCheck, settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
# Hundreds of child processes would each compile the whole package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=120,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test sees the user's files, or the repository's highscores.json."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HANOI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HANOI_SCORES", str(tmp_path / "highscores.json"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("LC_NUMERIC", "C")  # no region
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setattr("webbrowser.open", lambda _: True)


@pytest.fixture
def ranking(tmp_path):
    return tmp_path / "highscores.json"


@pytest.fixture
def clock(monkeypatch):
    """Stands at noon until it is moved on. `date.today` asks `time.time` too."""
    moment = [time.mktime((2026, 12, 26, 12, 0, 0, 0, 0, -1))]
    monkeypatch.setattr(time, "time", lambda: moment[0])

    def pass_hours(hours):
        moment[0] += 3600 * hours

    return pass_hours


@pytest.fixture
def run(capfd):
    """Runs the command in this process, and gives its exit code, output and messages."""
    from hanoi.cli import main

    def run_command(*words):
        code = main([str(word) for word in words])
        return (code, *capfd.readouterr())

    return run_command


@pytest.fixture(scope="session")
def art_painted_once():
    """Every new window would paint the same scenery and rings again."""
    from hanoi.ui.stage.draw import sprites

    paint = lru_cache(maxsize=1024)(sprites.render)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sprites, "render", lambda *args, **fields: paint(*args, **fields).copy())
        yield


@pytest.fixture
def start(ranking, monkeypatch, art_painted_once):
    """Opens the application without a display, on its title screen."""
    from driver import Driver
    from support import let_go

    from hanoi.storage import people

    # A turn's id decides its deal.
    monkeypatch.setattr(people, "urandom", Random(1).randbytes)
    opened = []

    def open_driver(**options):
        for earlier in opened:  # there is one display, so it is as if that window had been killed
            let_go(earlier.stores)
        opened.append(Driver(ranking, **options))
        return opened[-1]

    yield open_driver
    for driver in opened:
        driver.close()


@pytest.fixture
def shared(tmp_path, clock):
    """A class in a folder that several computers write to, whose task is the tower of two discs."""
    from lab import TWO, make_class

    return make_class(tmp_path / "lab" / "class.json", TWO)


@pytest.fixture
def desk(start, shared):
    from lab import look

    game = start()
    game.app.context.change_settings(pin="")
    game.press("c")
    game.drop(shared)
    look(game)
    return game


@pytest.fixture(scope="module")
def box():
    from hanoi.homework.run.sandbox import sandbox

    with sandbox() as opened:
        yield opened
