"""The first screen looks for saved turns on the writer's thread. No look may hide one."""

import threading
import time

import pytest
from filelock import FileLock
from support import give_up, open_stores, play_alone, private_folder, touch

from hanoi.storage import files, saved_match
from hanoi.storage.private_file import PrivateFile
from hanoi.text.message import Problem


def moves_of(stores, name):
    return play_alone(stores, name).match.seats[0].turn.moves


@pytest.fixture
def stores(ranking):
    """It holds Eva's turn, and has put Ana's aside."""
    stores = open_stores(ranking)
    for name in ("Ana", "Eva"):
        touch(play_alone(stores, name), "AB")
    stores.wait()
    yield stores
    stores.close()


@pytest.fixture
def look_has_lock(monkeypatch):
    """The other thread is held up as soon as it has a turn's lock, as on a busy machine."""
    has_lock, lock = threading.Event(), PrivateFile.lock

    def slow(file, *args, **fields):
        taken = lock(file, *args, **fields)
        if file.path.name == "solo.json" and threading.current_thread() != threading.main_thread():
            has_lock.set()
            time.sleep(0.2)
        return taken

    monkeypatch.setattr(PrivateFile, "lock", slow)
    return has_lock


def test_a_turn_is_taken_up_while_this_window_looks_at_it(stores, look_has_lock):
    stores.solo.look_again()
    assert look_has_lock.wait(30)
    assert moves_of(stores, "Ana") == 1


def test_a_turn_is_taken_up_while_another_window_looks_at_it(stores, ranking, monkeypatch):
    monkeypatch.setattr(saved_match, "_GLANCE_SECONDS", 30)
    theirs = PrivateFile(private_folder(ranking) / "solo.json", saved_match.VERSION)
    assert theirs.lock()
    threading.Timer(0.2, theirs.unlock).start()
    assert moves_of(stores, "Ana") == 1


@pytest.mark.parametrize("next_player", ["Ana", "Luis"])
def test_a_turn_that_is_put_aside_during_a_look_is_still_found(stores, next_player):
    stores.solo.look_again()
    stores._writer.worker.wait()
    play_alone(stores, next_player)
    stores.wait()
    assert moves_of(stores, "Eva") == moves_of(stores, "Ana") == 1


def test_finding_a_file_for_a_new_turn_keeps_nobody_from_theirs(stores, look_has_lock):
    play_alone(stores, "Luis")
    stores.wait()
    assert not look_has_lock.is_set()


def test_a_turn_that_a_look_is_about_to_find_is_not_begun_again(ranking):
    ours, theirs = open_stores(ranking), open_stores(ranking)
    touch(play_alone(theirs, "Ana"), "AB")
    theirs.close()
    assert ours.look_again()
    assert moves_of(ours, "Ana") == 1


def test_a_look_has_one_lock_at_a_time(stores, ranking, monkeypatch):
    touch(play_alone(stores, "Luis"), "AB")
    stores.wait()
    held, lock = [], PrivateFile.lock

    def counted(file, seconds):
        assert not any(other._lock.is_locked for other in held)
        held.append(file)
        return lock(file, seconds)

    monkeypatch.setattr(PrivateFile, "lock", counted)
    stores.solo.look_again()
    stores.wait()
    assert len(held) == 2


def test_two_renames_in_a_row_both_reach_a_turn_that_was_put_aside(stores):
    busy = threading.Event()
    stores._writer.submit(lambda: busy.wait(30))
    stores.rename_privately("Ana", "Anna")
    stores.rename_privately("Anna", "Anita")
    busy.set()
    stores.wait()
    assert moves_of(stores, "Anita") == 1


def test_a_turn_is_taken_up_while_its_lock_is_being_let_go(stores, monkeypatch):
    letting_go, release = threading.Event(), FileLock._release

    def slow(lock):
        if lock.lock_file.endswith("solo-2.lock"):  # Eva's
            letting_go.set()
            time.sleep(0.2)
        release(lock)

    monkeypatch.setattr(FileLock, "_release", slow)
    play_alone(stores, "Ana")
    assert letting_go.wait(30)
    assert moves_of(stores, "Eva") == 1
    stores.wait()
    assert not PrivateFile(stores.solo._held.file.path, saved_match.VERSION).lock()


def test_a_file_that_another_window_has_reused_gives_nobody_elses_turn(stores, ranking):
    theirs = open_stores(ranking)
    give_up(play_alone(theirs, "Ana"))
    touch(play_alone(theirs, "Luis"), "AB")
    theirs.close()
    assert play_alone(stores, "Ana").match.players[0].name == "Ana"
    assert moves_of(stores, "Luis") == 1


@pytest.mark.parametrize("tried", [False, True])
def test_a_turn_that_cannot_be_written_is_not_let_go(stores, monkeypatch, tried):
    def full(path, *_, **__):
        raise Problem("file.no_memory", path=path)

    monkeypatch.setattr(files, "write_atomically", full)
    touch(play_alone(stores, "Eva"), "BA")
    if tried:
        stores.autosave(9)
    stores.wait()
    assert stores.look_again()
    assert moves_of(stores, "Eva") == 2


def test_a_window_on_its_first_screen_keeps_no_turn_from_another(stores, ranking):
    stores.autosave(9)
    stores.wait()
    assert stores.look_again()
    stores.wait()
    other = open_stores(ranking)
    assert moves_of(other, "Eva") == 1
    other.close()
