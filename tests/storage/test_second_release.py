"""Files that release 9934a10 wrote open whole, and play on."""

import shutil

import pytest
from msgspec.structs import astuple
from support import FIXTURES, private_folder, stored, unsigned

from hanoi.match.podium import final_ranks
from hanoi.storage import paths

RELEASE = FIXTURES / "9934a10"


@pytest.fixture
def game(start, ranking):
    private_folder(ranking).mkdir(parents=True)
    for name in ("match.json", "solo.json"):
        shutil.copy(RELEASE / name, private_folder(ranking))
    shutil.copy(RELEASE / "settings.json", paths.settings_path())
    shutil.copy(RELEASE / "highscores.json", ranking)
    return start()


def test_every_setting_is_read_and_written_back(game, start):
    game.press("m")
    game.close()
    game = start()
    settings, people, listed = game.settings, game.people, game.people.listed
    assert astuple(settings)[:10] == ("es", "light", False, True, True, 3, 5, "shuffle", 90, False)
    assert (settings.way, game.chosen, game.stores.notices) == ("side_by_side", "José", [])
    assert game.listed == ["Ana", "Ana (2)", "Íñigo", "Zoë"]
    assert [people.age_of(player.who) for player in listed[:2]] == ["little", "adult"]
    assert people.as_stored(listed[0].who).pupil_id == "007"
    faces = [people.look_of(who).face for who in (*(p.who for p in listed), people.chosen)]
    assert faces == ["frog", "panda", "mouse", "cat", "penguin"]


def test_side_by_side_goes_on_with_one_of_the_two_finished(game, ranking):
    game.press("enter a j")
    game.wait(3)
    assert "Round 2 of 5" in game.words and "5 moves · none wasted" in game.words
    game.press("l k o o")
    game.settle()
    last = stored(ranking)[-1]
    assert unsigned(stored(ranking)[:-1]) == stored(RELEASE / "highscores.json")
    assert (last["name"], last["replay"], last["seconds"]) == ("Íñigo", "ABCA", 3.5)
    game.wait(1)
    game.press("tab")
    assert [rank.tally.won for rank in final_ranks(game.match)] == [1, 1, 0, 0]


def test_a_level_goes_on_with_its_moves_clock_and_hint(game, ranking):
    game.press("j")
    game.settle()
    game.press("left enter")  # its puzzle is the first level's twin
    turn = game.scene.turn
    assert (turn.replay, turn.held, turn.seconds) == ("ACCA", "A", 3.5)
    game.press("a")
    game.solve()
    last = stored(ranking)[-1]
    assert (last["id"], last["ending"], last["mode"]) == ("968b992f07c147c2", "helped", "journey")
    assert not (private_folder(ranking) / "solo.json").exists()
