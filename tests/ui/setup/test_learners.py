"""Being a learner goes with the person, whatever becomes of the list."""

import shutil

import pytest
from support import FIXTURES, entry, open_stores, settle, who, write_ranking

from hanoi.match.players import MAX_PLAYERS, Entrant, Guest
from hanoi.people.changes import Forget, Hide, Merge, Rename
from hanoi.storage import paths
from hanoi.ui.stage import loop
from hanoi.ui.widgets.lineup import Lineup


@pytest.fixture
def game(start, ranking):
    """Ana is made a learner on her own page."""
    write_ranking(ranking, [entry("a"), entry("j", "José", 3)])
    game = start()
    game.app.context.change_settings(tutorial_seen=True, discs=1)
    game.settle()
    game.click("Ana")
    game.press("e l escape escape")
    return game


@pytest.fixture
def learners(start):
    """Who of these is one at the next start."""

    def among(game, *names):
        game.close()
        game = start()
        game.settle()
        return [name for name in names if game.stores.people.is_learner(game.who(name))]

    return among


@pytest.mark.parametrize("names", [[], ["Ana", "Luis"], [f"P{n}" for n in range(MAX_PLAYERS)]])
def test_another_list_takes_nothing_from_her_and_keeps_no_place(game, learners, names):
    lineup = Lineup(game.app.context)
    lineup.add(game.who("Ana"))
    game.set_listed(*names)
    assert [player.learner for player in lineup.players] == [name == "Ana" for name in names]
    assert learners(game, "Ana", "José") == ["Ana"]


def test_the_command_line_takes_nothing_from_her(game, start, run, monkeypatch):
    game.close()
    monkeypatch.setattr(loop, "run", lambda _: None)
    assert run("play", "--player=Eva", "--player=ana")[0] == 0
    game = start()
    assert [player.learner for player in Lineup(game.app.context).players] == [False, True]
    game.press("j enter")
    assert game.scene.turn.learner


def test_she_joins_a_match_as_one(game):
    game.play("José").press("p")
    game.click("Players")
    game.type("Ana")
    game.press("enter")
    assert [p.learner for p in game.match.players] == [False, True]


def test_her_page_and_her_card_are_one_switch(game, learners):
    lineup = Lineup(game.app.context)
    lineup.add(game.who("Ana"))
    game.click("Ana")
    game.press("e l")
    assert not lineup.players[0].learner
    assert learners(game, "Ana") == []


@pytest.mark.parametrize(("name", "now"), [("Anna", ["Ana", "Anna"]), ("José", ["Ana"])])
def test_a_cards_new_name_is_one_unless_it_is_somebodys(game, learners, name, now):
    lineup = Lineup(game.app.context)
    lineup.add(game.who("Ana"))
    lineup.rename(0, name)
    assert learners(game, "Ana", "Anna", "José") == now


@pytest.mark.parametrize(
    ("change", "now"),
    [
        (lambda game: Rename(game.who("Ana"), "Anna"), ["Anna"]),
        (lambda game: Merge(game.who("Ana"), game.who("José")), ["José"]),
        (lambda game: Hide(game.who("Ana")), ["Ana"]),
    ],
)
def test_it_follows_a_change_to_the_person(game, learners, change, now):
    game.people.submit(change(game))
    assert learners(game, "Ana", "Anna", "José") == now


def test_it_follows_a_rename_in_the_terminal(game, learners, run):
    game.stores.people.set_learner(game.who("José"), True)
    game.close()
    assert run("scores", "rename", "José", "Pepe", "--yes")[0] == 0
    assert learners(game, "José", "Pepe") == ["Pepe"]


def test_a_name_that_is_put_right_in_a_match_stays_a_learners(game, learners):
    lineup = Lineup(game.app.context)
    game.set_listed("Zeo", "Luis")
    lineup.toggle_learner(0)
    game.press("n enter")
    game.solve()
    game.press("x p")
    game.click("Players")
    game.edit_card("Zeo")
    game.press("r backspace backspace backspace")
    game.type("Zoe")
    game.press("enter")
    assert learners(game, "Zoe", "Luis") == ["Zoe"]


def test_a_slip_in_a_new_learners_name_is_not_kept(game):
    lineup = Lineup(game.app.context)
    game.set_listed("Zeo")
    lineup.toggle_learner(0)
    lineup.rename(0, "Zoe")
    assert [*map(game.people.label, game.settings.learners)] == ["Ana", "Zoe"]


def test_a_guest_is_one_only_in_this_window(game):
    lineup, guest = Lineup(game.app.context), Entrant(Guest("Guest"))
    lineup.set([guest])
    lineup.toggle_learner(0)
    assert lineup.players[0].learner
    assert [*map(game.people.label, game.settings.learners)] == ["Ana"]


def test_she_is_one_while_the_ranking_is_out_of_reach(game, ranking):
    game.close()
    ranking.unlink()
    assert (stores := open_stores(ranking)).people.is_learner(who(stores, "Ana"))


def test_two_windows_keep_each_others_switches(game, ranking, learners):
    lineup = Lineup(game.app.context)
    lineup.add(game.who("Ana"))
    game.settle()
    other = settle(open_stores(ranking))
    other.people.set_learner(who(other, "Ana"), False)
    other.people.set_learner(who(other, "José"), True)
    other.close()
    lineup.add(game.who("Luis"))
    lineup.toggle_learner(1)
    assert learners(game, "Ana", "José", "Luis") == ["José", "Luis"]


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
    assert [people.is_learner(player.who) for player in listed] == [True, False, False, False]


def test_the_switch_on_a_page_says_when_a_saved_match_keeps_its_own(game):
    game.play("Ana", "José").press("a d escape enter p e l")
    game.send()
    assert "from the next match" not in game.words
    game.press("l")
    game.send()
    assert "from the next match" in game.words
