"""Each window keeps its own match."""

import os
import subprocess
import sys

import pytest
from support import let_go, stored

from hanoi.formats import match_json
from hanoi.match.choice import Choice
from hanoi.match.match import Match, Terms
from hanoi.match.players import Player
from hanoi.storage.renaming import rename_privately
from hanoi.storage.stores import Stores
from hanoi.ui.play.match_actions import solo_match
from hanoi.ui.stage import loop

both_stores = pytest.mark.parametrize("kind", ["saved", "solo"])


def playing(ranking, name, kind="saved"):
    stores = Stores(ranking)
    match = Match([Player(0, name, 3)], Terms(rounds=1), f"turn-of-{name}")
    match.turn.play("A", "B")
    getattr(stores, kind).start(match)
    stores.wait()
    return stores


def leave(ranking, *names, kind="saved"):
    for age, stores in enumerate([playing(ranking, name, kind) for name in names]):
        stores.close()
        os.utime(getattr(stores, kind)._slot.path, (1e9 - age, 1e9 - age))


@both_stores
def test_an_open_match_is_not_offered_and_both_go_on_later(ranking, kind):
    first = playing(ranking, "Ana", kind)
    assert getattr(Stores(ranking), kind).unfinished is None
    playing(ranking, "Eva", kind).close()
    first.close()
    later = [getattr(Stores(ranking), kind) for _ in range(3)]
    assert {saved.match.player.name for saved in later[:2]} == {"Ana", "Eva"}
    assert later[2].match is None


def test_a_killed_process_lets_go_of_its_match(ranking):
    leave(ranking, "Ana")
    code = (
        "import sys, pathlib; from hanoi.storage.stores import Stores;"
        "held = Stores(pathlib.Path(sys.argv[1])); print('filelock' in sys.modules, flush=True);"
        "input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    root = {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        [sys.executable, "-c", code, ranking], env=os.environ | root, **pipes
    ) as window:
        assert window.stdout.readline().strip() == b"False"
        assert Stores(ranking).saved.match is None
        window.kill()
    assert Stores(ranking).saved.unfinished


def test_one_window_can_choose_among_them(start, ranking):
    leave(ranking, "Ana", "Eva", "Luis")
    game = start()
    game.press("enter")
    for name in ("Ana", "Eva", "Luis", "Ana"):
        assert f"{name} has made 1 move" in game.words
        game.press("o")
    game.press("enter")
    assert (game.screen, game.match.player.name) == ("Turn", "Eva")
    assert Stores(ranking).saved.match.player.name != "Eva"


def test_the_title_offers_a_match_once_its_window_has_closed(start, ranking):
    other = playing(ranking, "Ana")
    game = start()
    assert game.match is None
    other.close()
    for _ in range(30):
        game.wait(0.1)
    game.press("f12")
    assert (game.screen, game.match.player.name) == ("Turn", "Ana")


def test_a_go_alone_is_found_in_whichever_window_it_was_left(ranking):
    leave(ranking, "Ana", "Eva", kind="solo")
    solo = Stores(ranking).solo
    assert [solo_match(solo, name, Choice()).turn.moves for name in ("Eva", "Ana")] == [1, 1]


@both_stores
def test_every_killed_windows_last_turn_is_recorded(ranking, kind):
    windows = [playing(ranking, name, kind) for name in ("Ana", "Eva")]
    for stores in windows:
        saved = getattr(stores, kind)
        match = Match([Player(0, "Zoë", 1)], Terms(rounds=1), saved.match.turn.id)
        match.turn.play("A", "C")
        saved._file.write(match_json.to_fields(match))
        let_go(stores)
    Stores(ranking).close()
    assert sorted(row["id"] for row in stored(ranking)) == ["turn-of-Ana", "turn-of-Eva"]


def test_a_rename_reaches_every_match_that_is_not_open(ranking):
    leave(ranking, "Ana", "Eva")
    stores = Stores(ranking)
    rename_privately(stores, "Eva", "Zoë")
    stores.close()
    saved = Stores(ranking).saved
    assert {match.player.name for match in (saved.match, *saved.others)} == {"Ana", "Zoë"}


def test_the_projected_ranking_holds_no_match(run, ranking, monkeypatch):
    leave(ranking, "Ana")
    offered = []
    monkeypatch.setattr(loop, "run", lambda _: offered.append(Stores(ranking).saved.unfinished))
    assert run("scores", "--show", "--windowed")[0] == 0 and offered[0]
