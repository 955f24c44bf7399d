"""Each window keeps its own match."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from pygame.event import Event
from support import (
    give_up,
    latest,
    let_go,
    names,
    open_stores,
    play_alone,
    players_in,
    stored,
    touch,
    who,
)

from hanoi.match.match import Terms, Way
from hanoi.storage import files
from hanoi.storage.private_file import PrivateFile
from hanoi.storage.settings import Settings
from hanoi.text.message import Problem
from hanoi.ui.stage import loop

both_stores = pytest.mark.parametrize("kind", ["saved", "solo"])


def playing(ranking, name, kind="saved"):
    stores = open_stores(ranking)
    terms = Terms(discs=1, rounds=1, way=Way.ALONE if kind == "solo" else Way.TURNS)
    referee = getattr(stores, kind).start(players_in(stores, name), terms)
    touch(referee, "AB")
    referee.save()
    stores.wait()
    return stores


def offered(stores, kind="saved"):
    return [names(stores, left.match.players)[0] for left in getattr(stores, kind).look()]


def moves_of(stores, name):
    return play_alone(stores, name).match.seats[0].turn.moves


def leave(ranking, *players, kind="saved"):
    for age, stores in enumerate([playing(ranking, name, kind) for name in players]):
        stores.close()
        os.utime(latest(getattr(stores, kind)).keeper.file.path, (1e9 - age, 1e9 - age))


@both_stores
def test_an_open_match_is_not_offered_and_both_go_on_later(ranking, kind):
    first = playing(ranking, "Ana", kind)
    assert offered(open_stores(ranking), kind) == []
    playing(ranking, "Eva", kind).close()
    first.close()
    assert sorted(offered(open_stores(ranking), kind)) == ["Ana", "Eva"]


def test_a_killed_process_lets_go_of_its_match(ranking):
    leave(ranking, "Ana")
    code = (
        "import sys, pathlib; from hanoi.storage.stores import Stores;"
        "saved = Stores(pathlib.Path(sys.argv[1])).saved;"
        "print(bool(saved.take(saved.look()[0])), flush=True);"
        "input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    root = {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        [sys.executable, "-c", code, ranking], env=os.environ | root, **pipes
    ) as window:
        assert window.stdout.readline().strip() == b"True"
        assert offered(open_stores(ranking)) == []
        window.kill()
    assert offered(open_stores(ranking)) == ["Ana"]


def test_one_window_can_choose_among_them(start, ranking):
    leave(ranking, "Ana", "Eva", "Luis")
    game = start()
    game.press("enter")
    for name in ("Ana", "Eva", "Luis", "Ana"):
        assert f"{name} has made 1 move" in game.words
        game.press("o")
    game.press("enter")
    assert (game.screen, game.name) == ("Turn", "Eva")
    assert offered(open_stores(ranking)) == ["Ana", "Luis"]


@pytest.mark.parametrize("key", ["f12", "enter"])
def test_the_title_offers_a_match_once_its_window_has_closed(start, ranking, key):
    game = start()
    other = playing(ranking, "Ana")
    game.press("f12")
    game.send()
    assert "open in another window" in game.words
    other.close()
    if key == "enter":
        game.send(Event(pygame.WINDOWFOCUSGAINED))
    game.press(key)
    assert (game.screen, game.name) == ("Turn", "Ana")


def test_an_idle_first_screen_opens_no_saved_match(start, ranking, monkeypatch):
    leave(ranking, "Ana")
    game, locks = start(), []
    monkeypatch.setattr(PrivateFile, "lock", lambda file, *_: locks.append(file))
    for _ in range(5):
        game.settle(3)
    assert locks == []


def test_a_match_that_has_changed_since_the_question_is_not_replaced(ranking):
    leave(ranking, "Ana")
    ours, theirs = open_stores(ranking), open_stores(ranking)
    (asked_about,) = ours.saved.left
    touch(theirs.saved.take(theirs.saved.left[0]), "BA")
    theirs.close()
    touch(ours.saved.start(players_in(ours, "Eva"), Terms(discs=2), instead=asked_about), "AB")
    ours.close()
    assert sorted(offered(open_stores(ranking))) == ["Ana", "Eva"]


def test_a_go_alone_is_found_in_whichever_window_it_was_left(ranking):
    stores = open_stores(ranking)
    leave(ranking, "Ana", "Eva", kind="solo")
    assert sorted(offered(stores, "solo")) == ["Ana", "Eva"]
    assert moves_of(stores, "Eva") == moves_of(stores, "Ana") == 1


def test_a_file_that_another_window_has_reused_gives_nobody_elses_turn(ranking):
    leave(ranking, "Ana", kind="solo")
    ours, theirs = open_stores(ranking), open_stores(ranking)
    give_up(play_alone(theirs, "Ana", discs=1))
    touch(play_alone(theirs, "Luis", discs=1), "AB")
    theirs.close()
    ours.look()
    assert (moves_of(ours, "Ana"), moves_of(ours, "Luis")) == (0, 1)


def test_a_window_on_its_first_screen_keeps_no_turn_from_another(start, ranking):
    game = start()
    game.choose("Ana")
    game.press("d enter h enter escape enter escape")
    for _ in range(3):
        game.settle()
    assert offered(open_stores(ranking), "solo") == ["Ana"]


def test_a_turn_that_cannot_be_written_is_not_let_go(ranking, monkeypatch):
    def full(path, *_, **__):
        raise Problem("file.no_memory", path=path)

    stores = playing(ranking, "Eva", "solo")
    monkeypatch.setattr(files, "write_atomically", full)
    touch(latest(stores.solo), "BA")
    stores.offer()
    for now in range(3):
        stores.autosave(now)
        stores.wait()
    assert moves_of(stores, "Eva") == 2


@both_stores
def test_every_killed_windows_last_turn_is_recorded(ranking, kind):
    windows = [playing(ranking, name, kind) for name in ("Ana", "Eva")]
    for stores in windows:
        referee = latest(getattr(stores, kind))
        referee.match.seats[0].turn.play("B", "C")
        referee.keeper.save(referee.match)
        stores.wait()
        let_go(stores)
    open_stores(ranking).close()
    assert sorted(row["name"] for row in stored(ranking)) == ["Ana", "Eva"]


def test_the_projected_ranking_holds_no_match(run, ranking, monkeypatch):
    leave(ranking, "Ana")
    seen = []
    monkeypatch.setattr(loop, "run", lambda _: seen.extend(offered(open_stores(ranking))))
    assert run("scores", "--show", "--windowed")[0] == 0 and seen == ["Ana"]


def test_each_keeps_the_settings_that_the_other_changed(ranking):
    first, second = open_stores(ranking), open_stores(ranking)
    first.settings.change(theme="light", discs=6, keys={"hint h": "y"})
    first.wait()
    second.settings.change(muted=True, discs=7, keys={"left 1": "z"})
    second.close()
    first.settings.change(rounds=None)
    first.close()
    keys = {"hint h": "y", "left 1": "z"}
    both = Settings(theme="light", muted=True, discs=7, rounds=None, keys=keys)
    assert open_stores(ranking).settings.current == both


def test_settings_changed_at_the_same_moment_are_all_kept(ranking):
    windows = [open_stores(ranking) for _ in range(4)]
    for step in range(10):
        for number, stores in enumerate(windows):
            who(stores, f"{number} {step}")
    for stores in windows:
        stores.close()
    assert len(open_stores(ranking).settings.current.people) == 40


def test_two_windows_that_each_add_a_class_keep_both():
    one, other = (open_stores(Path("highscores.json")) for _ in "12")
    for stores, name in (one, "a.json"), (other, "b.json"), (one, "c.json"):
        stores.settings.include("classes", Path(name), on=True)
        stores.wait()
    other.settings.include("classes", Path("b.json"), on=False)
    for stores in (one, other):
        stores.close()
    (again := open_stores(Path("highscores.json"))).close()
    assert again.settings.current.classes == ("a.json", "c.json")
