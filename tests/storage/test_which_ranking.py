"""With no option, every start opens the same household."""

import json
import shutil
from pathlib import Path

import pytest
from support import (
    book_of,
    entry,
    play_alone,
    players_in,
    private_folder,
    settle,
    stored,
    touch,
    write_ranking,
)

from hanoi.match.choice import Choice
from hanoi.match.match import Terms
from hanoi.storage import paths
from hanoi.storage.ranking.outbox import Outbox
from hanoi.ui.stage import loop


@pytest.fixture
def checkout(tmp_path, monkeypatch, run):
    """A window has been opened in it, and the current folder is now another."""
    monkeypatch.delenv("HANOI_SCORES")
    monkeypatch.setattr(loop, "run", lambda app: app.stores.wait())
    (folder := tmp_path / "checkout").mkdir()
    write_ranking(folder / "highscores.json", [entry("a")])
    monkeypatch.chdir(folder)
    assert run("--windowed")[0] == 0
    monkeypatch.chdir(tmp_path)
    return folder


def household(run):
    return [person["name"] for person in json.loads(run("group", "--json")[1])["people"]]


def test_a_start_from_anywhere_else_finds_them(run, checkout):
    assert household(run) == ["Ana"]


@pytest.mark.parametrize(("fields", "found"), [({}, ["Eva"]), ({"guest": True}, ["Ana"])])
def test_the_data_folders_people_are_not_hidden(run, checkout, fields, found):
    write_ranking(paths.data_folder() / "highscores.json", [entry("e", "Eva", **fields)])
    assert household(run) == found


@pytest.mark.parametrize("named", [False, True])
def test_a_ranking_with_nobody_or_one_that_is_named_is_not_remembered(run, checkout, named):
    write_ranking(here := Path("highscores.json"), [entry("e", "Eva")] * named)
    assert run("--windowed", *["--scores", here] * named)[0] == 0
    here.unlink()
    assert household(run) == ["Ana"]


def test_while_it_is_away_the_game_says_so_and_goes_on_remembering(run, checkout, monkeypatch):
    away, told = checkout.rename(checkout.with_name("away")), []
    monkeypatch.setattr(loop, "run", lambda app: told.extend(app.stores.notices))
    run("--windowed")
    assert str(checkout) in run("group")[2] and told[0].key == "ranking.last_away"
    away.rename(checkout)
    assert household(run) == ["Ana"]


def test_one_that_is_back_after_others_have_played_is_named_once(run, checkout):
    write_ranking(paths.data_folder() / "highscores.json", [entry("e", "Eva")])
    assert str(checkout) in run("group")[2] and not run("group")[2]


@pytest.fixture
def window_in(run, monkeypatch):
    """Gives the moves of each unfinished match that a window opened in that folder has."""

    def open_window(folder, play=id):
        moves = []

        def session(app):
            stores = settle(settle(app.stores))
            play(stores)
            moves.extend(one.match.seats[0].turn.moves for one in stores.keeper.left())

        monkeypatch.setattr(loop, "run", session)
        monkeypatch.chdir(folder)
        assert run("--windowed")[0] == 0
        monkeypatch.chdir(folder.parent)
        return moves

    return open_window


@pytest.fixture
def unfinished(checkout, window_in):
    def play(stores):
        touch(stores.saved.start(players_in(stores, "Ana", "Eva"), Terms(Choice(), 3)), "AB")
        touch(play_alone(stores, "Ana", discs=3), "ABAC")

    assert window_in(checkout, play) == [1, 2]
    Outbox([private_folder(checkout / "highscores.json")]).put(book_of(entry("waiting")))
    return checkout


def test_what_is_unfinished_follows_a_renamed_folder_once(unfinished, window_in):
    renamed = unfinished.rename(unfinished.with_name("renamed"))
    assert window_in(renamed) == window_in(renamed) == [1, 2]
    assert [one["id"] for one in stored(renamed / "highscores.json")] == ["a", "waiting"]


def test_another_household_with_the_same_names_gets_none_of_it(unfinished, window_in):
    renamed = unfinished.rename(unfinished.with_name("renamed"))
    write_ranking(renamed / "highscores.json", [entry("b"), entry("c", "Eva")])
    assert window_in(renamed) == []
    assert [one["id"] for one in stored(renamed / "highscores.json")] == ["b", "c"]


@pytest.mark.parametrize(("is_away", "in_the_copy"), [(False, []), (True, [1, 2])])
def test_a_copy_takes_nothing_from_the_original(unfinished, window_in, is_away, in_the_copy):
    copy = shutil.copytree(unfinished, unfinished.with_name("copy"))
    away = unfinished.rename(unfinished.with_name("away")) if is_away else unfinished
    assert window_in(copy) == in_the_copy
    assert window_in(away.rename(unfinished)) == [1, 2]
    assert [one["id"] for one in stored(unfinished / "highscores.json")] == ["a", "waiting"]
