"""Files that release 9934a10 wrote open whole, and play on."""

import json
import shutil

import pytest
from support import FIXTURES, private_folder, stored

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


def test_every_setting_is_read_and_written_back(game):
    settings = game.settings
    assert settings[:7] == ("es", "light", True, True, True, 3, 5)
    assert [player[:6] for player in settings.players[:2]] == [
        ("Ana", 2, 1, True, False, "007"),
        ("Ana", None, 2, False, False, None),
    ]
    assert (settings.puzzle.text, settings.solo_name) == ("shuffle", "José")
    assert settings.looks["ana (2)"] == ("panda", "green")
    assert (settings.time_limit, settings.way, settings.rival_track) == (90, "side_by_side", False)
    game.press("m")
    game.close()
    changes = {"muted": False, "solo_person": None, "way": "turns", "fair": False}
    changes |= {"bid_seen": False, "relay_seen": False}
    changes |= {"classes": [], "joined": [], "hide_names": False}
    written = json.loads((RELEASE / "settings.json").read_bytes())
    changes["learners"] = [p | {"discs": None} for p in written["players"] if p.pop("learner")]
    changes |= {"volume": 5, "show_clock": True, "keys": {}, "speech": False, "one_switch": False}
    changes |= {"switch_pace": 1.5, "fullscreen": True, "window": None}
    assert json.loads(paths.settings_path().read_bytes()) == written | changes
    assert set(written | changes) == {"version", "side_by_side", *settings._fields}


def test_side_by_side_goes_on_with_one_of_the_two_finished(game, ranking):
    game.press("enter a j")
    game.wait(3)
    assert "Round 2 of 5 · 1 of 2" in game.words and "5 moves · none wasted" in game.words
    game.press("l k o o")
    game.settle()
    last = stored(ranking)[-1]
    assert stored(ranking)[:-1] == stored(RELEASE / "highscores.json")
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
