"""No key waits for the disk, and no result is shown before a kill could no longer lose it."""

import os
import threading
import time

import pytest
from support import latest, open_stores, play_alone, private_folder, stored, touch

from hanoi.match.match import Terms, Way
from hanoi.match.players import Player


def patiently():
    """For a loop that waits for another thread."""
    for _ in range(3000):
        yield time.sleep(0.01)
    pytest.fail("it never happened")


@pytest.fixture
def stuck(monkeypatch):
    """Every write hangs until this is set. One on the keys' own thread fails the test."""
    freed, fsync = threading.Event(), os.fsync

    def hanging(descriptor):
        assert threading.current_thread() is not threading.main_thread()
        assert freed.wait(30)
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", hanging)
    yield freed
    freed.set()


@pytest.fixture
def game(start, stuck):
    game = start()
    game.quick_disk = False
    return game


def test_the_other_player_plays_on_while_a_result_is_saved(game, stuck, ranking):
    game.play("Ana", "Luis", discs=2, way=Way.SIDE_BY_SIDE).press("a j")
    game.wait(3)
    game.press("a s a d s d j l j k")
    game.wait(1)
    assert game.match.seats[1].turn.replay == "ACAB"
    assert "Saving…" in game.words and "none wasted" not in game.words
    stuck.set()
    game.settle()
    assert "none wasted" in game.words and [row["name"] for row in stored(ranking)] == ["Ana"]


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("", "Perfect, Ana!"),
        ("x", "To beat: Ana"),
        ("tab", "none wasted"),
        ("r", "Not one wasted move"),
        ("x g enter x", "Ana takes round 1"),
        ("q enter", "Ana wins the match!"),
    ],
)
def test_keys_go_on_but_no_screen_shows_a_result_until_it_is_safe(game, stuck, keys, result):
    game.play("Ana", "Luis", discs=1).press(f"a d {keys}")
    game.wait(2)
    assert result not in game.words
    stuck.set()
    game.stores.writer.worker.wait()
    assert game.wait(0), "it is drawn with no further key"
    game.wait(2)
    assert result in game.words


def test_a_result_is_in_the_outbox_before_it_is_shown(game, stuck, ranking):
    game.play("Ana", "Luis", discs=1).press("a d")
    stuck.set()
    for _ in patiently():
        game.wait(0.1)
        if "Perfect" in game.words:
            break
    assert len(list(private_folder(ranking).glob("waiting/*.json"))) == 1


def test_settings_levels_and_the_lessons_file_wait_for_no_write(game):
    game.choose("Ana")
    game.press("m j enter a d escape escape")
    game.wait(5)
    game.press("f6 s escape enter")
    game.app.after_frame()
    game.press("d enter")
    assert (game.screen, game.settings.muted) == ("Turn", True)


def test_a_result_that_never_reached_the_disk_is_given_back_on_closing(game, monkeypatch):
    game.play("Ana", "Luis", discs=1).press("a d")
    monkeypatch.setattr(game.stores.writer.worker, "wait", lambda _: None)  # the time is up
    assert [row["name"] for row in game.stores.close()] == ["Ana"]


def test_a_duel_has_no_winner_until_both_results_are_safe(game, stuck):
    game.play("Ana", "Luis", discs=1, way=Way.SIDE_BY_SIDE).press("a j")
    game.wait(3)
    game.press("a d o o")
    assert "wins this duel" not in game.words
    stuck.set()
    game.settle()
    assert "Ana wins this duel" in game.words


def test_no_other_window_gets_a_match_before_its_last_move_is_written(game, stuck, ranking):
    game.play("Ana")
    game.press("a d")
    stuck.set()
    game.settle(1)
    stuck.clear()
    game.press("a s")
    game.stores.saved.close()
    assert latest(open_stores(ranking).saved) is None
    stuck.set()
    game.stores.wait()
    assert latest(open_stores(ranking).saved).match.seats[0].turn.replay == "ACAB"


def test_a_rename_waits_for_a_result_on_its_way_and_closing_waits_for_both(game, stuck, ranking):
    game.play("Ana", "Luis", discs=1).press("a d")
    game.people.hand_over(game.referee, 0, game.who("Eva"), list)
    threading.Timer(0.2, stuck.set).start()
    game.close()
    assert [row["name"] for row in stored(ranking)] == ["Eva"]


def test_a_turn_that_was_just_left_is_taken_up_again_before_it_is_written(stuck, ranking):
    stuck.set()
    windows = {name: open_stores(ranking) for name in ("Ana", "Eva")}
    for name, stores in windows.items():
        touch(play_alone(stores, name), "AB")
        stores.wait()
    for stores in windows.values():
        stores.close()
    stores = open_stores(ranking)
    stuck.clear()
    for name, pegs in (("Ana", "BA"), ("Eva", "BA"), ("Ana", "AB")):
        touch(referee := play_alone(stores, name), pegs)
    assert referee.match.seats[0].turn.replay == "ABBAAB"
    stuck.set()
    stores.wait()
    assert len(stores.solo.left) == 2
    for _ in range(3):
        stores.autosave(0)
        stores.wait()
    (free,) = (other := open_stores(ranking)).solo.left
    assert other.people.label(free.match.players[0].who) == "Eva"


def test_a_turn_is_taken_up_again_before_it_has_a_file(stuck, ranking):
    stores = open_stores(ranking)
    for name, pegs in (("Ana", "AB"), ("Eva", "AB"), ("Ana", "BA"), ("Eva", "BAAB")):
        touch(play_alone(stores, name), pegs)
    stuck.set()
    stores.close()
    left = open_stores(ranking).solo.left
    assert sorted(one.match.seats[0].turn.replay for one in left) == ["ABBA", "ABBAAB"]


def test_closing_spares_a_write_under_way_on_a_drive_whose_clock_is_behind(
    stuck, ranking, monkeypatch
):
    stores = open_stores(ranking)
    referee = stores.saved.start([Player(0, "Ana")], Terms())
    touch(referee, "AB")
    referee.save()
    assert any(list(private_folder(ranking).glob(".match.json.*.tmp")) for _ in patiently())
    an_hour_on = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: an_hour_on)
    stores.saved.close()
    stuck.set()
    stores.wait()
    assert latest(open_stores(ranking).saved).match.seats[0].turn.replay == "AB"
