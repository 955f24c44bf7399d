"""With no option, every start opens the same household."""

import json
from pathlib import Path

import pytest
from support import entry, write_ranking

from hanoi.storage import paths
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
