"""Each window keeps its own match."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import entry, let_go, open_stores, play_alone, stored, touch, write_ranking

from hanoi.match.looks import Look
from hanoi.match.match import Terms, Way
from hanoi.match.players import Player
from hanoi.storage.settings import Settings
from hanoi.ui.stage import loop

both_stores = pytest.mark.parametrize("kind", ["saved", "solo"])


def playing(ranking, name, kind="saved"):
    stores = open_stores(ranking)
    terms = Terms(rounds=1, way=Way.ALONE if kind == "solo" else Way.TURNS)
    referee = getattr(stores, kind).start([Player(0, name, 1)], terms)
    touch(referee, "AB")
    referee.save()
    stores.wait()
    return stores


def name_in(referee):
    return referee.match.players[0].name


def leave(ranking, *names, kind="saved"):
    for age, stores in enumerate([playing(ranking, name, kind) for name in names]):
        stores.close()
        os.utime(getattr(stores, kind)._held.file.path, (1e9 - age, 1e9 - age))


@both_stores
def test_an_open_match_is_not_offered_and_both_go_on_later(ranking, kind):
    first = playing(ranking, "Ana", kind)
    assert getattr(open_stores(ranking), kind).unfinished is None
    playing(ranking, "Eva", kind).close()
    first.close()
    later = [getattr(open_stores(ranking), kind) for _ in range(3)]
    assert {name_in(saved.referee) for saved in later[:2]} == {"Ana", "Eva"}
    assert later[2].referee is None


def test_a_killed_process_lets_go_of_its_match(ranking):
    leave(ranking, "Ana")
    code = (
        "import sys, pathlib; from hanoi.storage.stores import Stores;"
        "held = Stores(pathlib.Path(sys.argv[1])); held.open_matches();"
        "print(bool(held.saved.referee), flush=True);"
        "input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    root = {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        [sys.executable, "-c", code, ranking], env=os.environ | root, **pipes
    ) as window:
        assert window.stdout.readline().strip() == b"True"
        assert open_stores(ranking).saved.referee is None
        window.kill()
    assert open_stores(ranking).saved.unfinished


def test_one_window_can_choose_among_them(start, ranking):
    leave(ranking, "Ana", "Eva", "Luis")
    game = start()
    game.press("enter")
    for name in ("Ana", "Eva", "Luis", "Ana"):
        assert f"{name} has made 1 move" in game.words
        game.press("o")
    game.press("enter")
    assert (game.screen, game.player.name) == ("Turn", "Eva")
    assert name_in(open_stores(ranking).saved.referee) != "Eva"


def test_the_title_offers_a_match_once_its_window_has_closed(start, ranking):
    other = playing(ranking, "Ana")
    game = start()
    assert game.match is None
    other.close()
    game.wait(2)
    game.settle()
    game.press("f12")
    assert (game.screen, game.player.name) == ("Turn", "Ana")


def test_a_go_alone_is_found_in_whichever_window_it_was_left(ranking):
    leave(ranking, "Ana", "Eva", kind="solo")
    stores = open_stores(ranking)
    for name in ("Eva", "Ana"):
        (seat,) = play_alone(stores, name).match.seats
        assert (seat.player.name, seat.turn.moves) == (name, 1)


@both_stores
def test_every_killed_windows_last_turn_is_recorded(ranking, kind):
    windows = [playing(ranking, name, kind) for name in ("Ana", "Eva")]
    for stores in windows:
        referee = getattr(stores, kind).referee
        referee.match.seats[0].turn.play("B", "C")
        referee._keeper.save(referee.match)
        stores.wait()
        let_go(stores)
    open_stores(ranking).close()
    assert sorted(row["name"] for row in stored(ranking)) == ["Ana", "Eva"]


def test_a_rename_reaches_every_match_that_is_not_open(ranking):
    leave(ranking, "Ana", "Eva")
    stores = open_stores(ranking)
    write_ranking(ranking, [entry("a", "Eva")])
    stores.rename("Eva", "Zoë")
    stores.close()
    saved = open_stores(ranking).saved
    assert set(map(name_in, (saved.referee, *saved.others))) == {"Ana", "Zoë"}


def test_the_projected_ranking_holds_no_match(run, ranking, monkeypatch):
    leave(ranking, "Ana")
    offered = []
    monkeypatch.setattr(
        loop, "run", lambda _: offered.append(open_stores(ranking).saved.unfinished)
    )
    assert run("scores", "--show", "--windowed")[0] == 0 and offered[0]


def test_each_keeps_the_settings_that_the_other_changed(ranking):
    first, second = open_stores(ranking), open_stores(ranking)
    cat, owl = Look("cat", "red"), Look("owl", "blue")
    first.settings.change(theme="light", discs=6, looks={"ana": cat})
    first.wait()
    second.settings.change(muted=True, discs=7, looks={"eva": owl})
    second.close()
    first.settings.change(rounds=None)
    first.close()
    both = Settings(theme="light", muted=True, discs=7, rounds=None, looks={"ana": cat, "eva": owl})
    assert open_stores(ranking).settings.current == both


def test_settings_changed_at_the_same_moment_are_all_kept(ranking):
    windows = [open_stores(ranking) for _ in range(4)]
    for step in range(10):
        for number, stores in enumerate(windows):
            looks = {**stores.settings.current.looks, f"{number} {step}": Look("cat", "red")}
            stores.settings.change(looks=looks)
    for stores in windows:
        stores.close()
    assert len(open_stores(ranking).settings.current.looks) == 40


def test_two_windows_that_each_add_a_class_keep_both():
    one, other = (open_stores(Path("highscores.json")) for _ in "12")
    for stores, name in (one, "a.json"), (other, "b.json"), (one, "c.json"):
        stores.settings.list_class("classes", Path(name), on=True)
        stores.wait()
    other.settings.list_class("classes", Path("b.json"), on=False)
    for stores in (one, other):
        stores.close()
    (again := open_stores(Path("highscores.json"))).close()
    assert again.settings.current.classes == ("a.json", "c.json")
