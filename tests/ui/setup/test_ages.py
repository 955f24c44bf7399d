"""An age goes with the person, whatever becomes of the list."""

import json
import shutil

import pytest
from support import FIXTURES, entry, open_stores, settle, who, write_ranking

from hanoi.match.players import MAX_PLAYERS, Age
from hanoi.people.changes import Forget, Hide, Merge, Rename
from hanoi.storage import paths
from hanoi.ui.stage import loop
from hanoi.ui.widgets.lineup import Lineup


def little(people, players):
    return [people.age_of(player.who) == "little" for player in players]


@pytest.fixture
def game(start, ranking):
    """Ana is made a little one on her own page."""
    write_ranking(ranking, [entry("a"), entry("j", "José", 3)])
    game = start()
    game.app.context.change_settings(tutorial_seen=True, discs=1)
    game.settle()
    game.click("Ana")
    game.press("e l escape escape")
    game.settle()
    return game


@pytest.fixture
def little_ones(start):
    """Who of these is one at the next start."""

    def among(game, *names):
        game.close()
        game = start()
        game.settle()
        return [name for name in names if game.people.age_of(game.who(name)) == "little"]

    return among


@pytest.mark.parametrize("names", [[], ["Ana", "Luis"], [f"P{n}" for n in range(MAX_PLAYERS)]])
def test_another_list_takes_nothing_from_her_and_keeps_no_place(game, little_ones, names):
    lineup = Lineup(game.app.context)
    lineup.add(game.who("Ana"))
    game.set_listed(*names)
    assert little(game.people, lineup.players) == [name == "Ana" for name in names]
    assert little_ones(game, "Ana", "José") == ["Ana"]


def test_the_command_line_takes_nothing_from_her(game, start, run, monkeypatch):
    game.close()
    monkeypatch.setattr(loop, "run", lambda _: None)
    assert run("play", "--player=Eva", "--player=ana")[0] == 0
    game = start()
    assert little(game.people, game.people.listed) == [False, True]
    game.press("j enter")
    assert game.scene.turn.free_hints


def test_she_joins_a_match_as_one(game):
    game.play("José").press("p")
    game.click("Players")
    game.type("Ana")
    game.press("enter")
    assert [p.age for p in game.match.players] == ["adult", "little"]


@pytest.mark.parametrize(("name", "now"), [("Anna", ["Ana", "Anna"]), ("José", ["Ana"])])
def test_a_cards_new_name_is_one_unless_it_is_somebodys(game, little_ones, name, now):
    lineup = Lineup(game.app.context)
    lineup.add(game.who("Ana"))
    lineup.rename(0, name)
    assert little_ones(game, "Ana", "Anna", "José") == now


@pytest.mark.parametrize(
    ("change", "now"),
    [
        (lambda game: Rename(game.who("Ana"), "Anna"), ["Anna"]),
        (lambda game: Merge(game.who("Ana"), game.who("José")), ["José"]),
        (lambda game: Hide(game.who("Ana")), ["Ana"]),
    ],
)
def test_it_follows_a_change_to_the_person(game, little_ones, change, now):
    game.people.submit(change(game))
    assert little_ones(game, "Ana", "Anna", "José") == now


def test_it_follows_a_rename_in_the_terminal(game, little_ones, run):
    game.people.describe(game.who("José"), age=Age.LITTLE)
    game.close()
    assert run("scores", "rename", "José", "Pepe", "--yes")[0] == 0
    assert little_ones(game, "José", "Pepe") == ["Pepe"]


def test_a_name_that_is_put_right_in_a_match_keeps_its_age(game, little_ones):
    game.set_listed("Zeo", "Luis")
    game.people.describe(game.who("Zeo"), age=Age.LITTLE)
    game.press("n enter")
    game.solve()
    game.press("x p")
    game.click("Players")
    game.edit_card("Zeo")
    game.press("r backspace backspace backspace")
    game.type("Zoe")
    game.press("enter")
    assert little_ones(game, "Zoe", "Luis") == ["Zoe"]


def test_she_is_one_while_the_ranking_is_out_of_reach(game, ranking):
    game.close()
    ranking.unlink()
    assert (stores := open_stores(ranking)).people.age_of(who(stores, "Ana")) == "little"


def test_two_windows_keep_each_others_ages(game, ranking, little_ones):
    lineup = Lineup(game.app.context)
    lineup.add(game.who("Ana"))
    game.settle()
    other = settle(open_stores(ranking))
    other.people.describe(who(other, "Ana"), age=Age.CHILD)
    other.people.describe(who(other, "José"), age=Age.LITTLE)
    other.close()
    lineup.add(game.who("Luis"))
    game.people.describe(game.who("Luis"), age=Age.LITTLE)
    assert little_ones(game, "Ana", "José", "Luis") == ["José", "Luis"]


def test_forgetting_her_leaves_no_name_in_the_settings(game):
    game.people.submit(Forget(game.who("Ana")))
    game.close()
    assert "Ana" not in paths.settings_path().read_text(encoding="utf-8")


def test_a_released_lists_learner_outlasts_that_list(start):
    paths.settings_path().parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "9934a10" / "settings.json", paths.settings_path())
    game = start()
    listed = game.people.listed
    Lineup(game.app.context).set([])
    game.close()
    people = start().people
    assert little(people, listed) == [True, False, False, False]


def test_a_learner_who_was_stored_by_id_alone_is_little(run, ranking):
    run("group", "add", "Ana", "--scores", str(ranking))
    (ana,) = json.loads(run("group", "--json", "--scores", str(ranking))[1])["people"]
    paths.settings_path().parent.mkdir(parents=True, exist_ok=True)
    paths.settings_path().write_text(json.dumps({"version": 2, "learners": [ana["id"]]}))
    (ana,) = json.loads(run("group", "--json", "--scores", str(ranking))[1])["people"]
    assert (ana["age"], ana["reach"]) == ("little", 3)
