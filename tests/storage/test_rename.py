"""A rename happens everywhere or nowhere, and says which."""

import json
import threading

import pytest
from filelock import FileLock
from support import entry, open_stores, private_folder, stored, write_ranking

from hanoi.match.players import Entrant
from hanoi.storage import paths


@pytest.fixture
def game(start):
    game = start()
    game.app.context.change_settings(players=(Entrant("Ana"), Entrant("Luis")))
    game.play("Ana", "Luis", discs=1).solve()
    return game


@pytest.fixture
def places(ranking):
    match = private_folder(ranking) / "match.json"
    return {"ranking": ranking, "match": match, "settings": paths.settings_path()}


def names_in(places):
    match, settings = (json.loads(places[name].read_bytes()) for name in ("match", "settings"))
    firsts = stored(places["ranking"]), match["players"], settings["players"]
    return {listed[0]["name"] for listed in firsts} | {match["rounds"][0][0]["player"]["name"]}


@pytest.mark.parametrize("read_only", [None, "ranking", "match", "settings"])
def test_on_the_ranking_screen(game, places, read_only):
    if read_only:
        places[read_only].chmod(0o444)
    game.press("escape f8 f2")
    game.type(" Gil")
    game.press("enter y")
    game.settle()
    game.settle()
    name = "Ana" if read_only else "Ana Gil"
    assert ("Nobody was renamed" if read_only else "Ana is now Ana Gil") in game.words
    assert game.match.players[0].name == game.settings.players[0].name == name
    game.close()
    assert names_in(places) == {name}


@pytest.mark.parametrize("read_only", [None, "ranking", "match"])
def test_among_the_players_of_a_match(game, places, read_only):
    if read_only:
        game.settle(1)
        places[read_only].chmod(0o444)
    game.press("e")
    game.edit_card("Ana")
    game.press("r")
    game.type(" Gil")
    game.press("enter")
    game.settle()
    assert ("Nobody was renamed" in game.words) == bool(read_only)
    game.close()
    assert names_in(places) == {"Ana" if read_only else "Ana Gil"}


def test_closing_the_window_at_once_leaves_no_half(game, places):
    game.stores.rename("Ana", "Eva")
    game.close()
    assert names_in(places) == {"Eva"}


@pytest.mark.parametrize("read_only", [None, "ranking", "match", "settings"])
def test_in_a_terminal(game, run, places, read_only):
    game.close()
    if read_only:
        places[read_only].chmod(0o444)
    code, _, err = run("scores", "rename", "ana", "Eva", "--yes")
    assert (code, names_in(places)) == ((2, {"Ana"}) if read_only else (0, {"Eva"}))
    assert ("Nobody was renamed" if read_only else "ana is now Eva") in err


def test_another_window_stops_it_only_if_its_match_has_that_player(game, run, places, ranking):
    code, _, err = run("scores", "rename", "Ana", "Eva", "--yes")
    assert (code, names_in(places)) == (2, {"Ana"}) and "Another window" in err
    write_ranking(ranking, [entry("z", "Zoe")])
    assert run("scores", "rename", "Zoe", "Zoë", "--yes")[0] == 0


def test_closing_waits_for_a_rename_that_the_lock_holds_up(game, places):
    lock = FileLock(f"{places['ranking']}.lock", thread_local=False)
    lock.acquire()
    game.stores.rename("Ana", "Eva")
    threading.Timer(0.8, lock.release).start()
    game.close()
    assert names_in(places) == {"Eva"}


@pytest.mark.parametrize("in_match", [False, True])
def test_a_turn_that_ends_while_it_waits_is_renamed_too(game, ranking, in_match):
    game.press("x g enter x x g enter x")
    game.settle()
    with FileLock(f"{ranking}.lock"):
        if in_match:
            game.stores.rename_in_match(game.referee, Entrant("Ana", id=0), Entrant("Eva"), list)
        else:
            game.stores.rename("Ana", "Eva")
        game.press("a d")
    game.close()
    assert [row["name"] for row in stored(ranking)] == ["Eva", "Luis", "Luis", "Eva"]


def test_the_last_of_two_quick_renames_holds(game, places):
    for name in ("Eva", "Ewa"):
        game.stores.rename_in_match(game.referee, Entrant("Ana", id=0), Entrant(name), list)
    game.close()
    assert stored(places["ranking"])[0]["name"] == game.player.name == "Ewa"


def test_a_name_that_is_gone_by_then_is_not_announced(game):
    game.stores.rename("Ana", "Eva")
    game.stores.rename("Ana", "Ewa")
    game.stores.wait()
    told = [notice.key for notice in game.stores.notices if notice.key.startswith("rename")]
    assert sorted(told) == ["rename.everywhere", "rename.nowhere"]


def test_it_reaches_settings_that_another_window_stored(game, ranking):
    other = open_stores(ranking)
    other.settings.change(solo_name="Ana")
    other.close()
    game.stores.rename("Ana", "Eva")
    game.close()
    assert open_stores(ranking).settings.current.solo_name == "Eva"


def test_a_match_without_that_player_is_not_written(game, run, places, ranking):
    game.close()
    write_ranking(ranking, [entry("z", "Zoe")])
    before = places["match"].stat()
    assert run("scores", "rename", "Zoe", "Zoë", "--yes")[0] == 0
    assert places["match"].stat().st_ino == before.st_ino


def test_open_standings_take_the_new_name(game):
    game.stores.rename("Ana", "Eva")
    game.press("tab")
    game.settle(1)
    assert "Eva" in game.words.split(" | ")
