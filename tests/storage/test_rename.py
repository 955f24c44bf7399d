"""A rename changes one field of the ranking, and all else follows by the id."""

import threading

import pytest
from filelock import FileLock
from support import names, open_stores, private_folder, settle, stored

from hanoi.people.changes import Rename


@pytest.fixture
def game(start):
    game = start()
    game.set_listed("Ana", "Luis")
    game.play("Ana", "Luis", discs=1).solve()
    game.settle()
    return game


def first_names(game, ranking):
    """In the ranking, the list and the saved match, at the next start."""
    game.close()
    stores = settle(open_stores(ranking))
    match = stores.saved.left[0].match
    firsts = stores.people.listed[0], match.players[0], match.rounds[0][0]
    return {stored(ranking)[0]["name"], *names(stores, firsts)}


@pytest.mark.parametrize("read_only", [False, True])
def test_on_the_ranking_screen(game, ranking, read_only):
    ranking.chmod(0o444 if read_only else 0o644)
    game.press("escape enter f8 f2")
    game.type(" Gil")
    game.press("enter y")
    game.settle()
    game.settle()
    assert ("Nothing changed" if read_only else "Ana is now Ana Gil") in game.words
    assert first_names(game, ranking) == {"Ana" if read_only else "Ana Gil"}


@pytest.mark.parametrize("read_only", [False, True])
def test_among_the_players_of_a_match(game, ranking, read_only):
    ranking.chmod(0o444 if read_only else 0o644)
    game.press("e")
    game.edit_card("Ana")
    game.press("r")
    game.type(" Gil")
    game.press("enter")
    game.settle()
    assert ("Nothing changed" in game.words) == read_only
    assert first_names(game, ranking) == {"Ana" if read_only else "Ana Gil"}


def test_a_terminal_renames_a_player_whose_match_is_open_and_leaves_its_file(game, run, ranking):
    match = private_folder(ranking) / "match.json"
    before = match.read_bytes()
    assert run("scores", "rename", "ana", "Eva", "--yes")[0] == 0
    assert match.read_bytes() == before and b"Ana" not in before
    game.press("x g enter x x g enter x a d")
    assert first_names(game, ranking) == {"Eva"}
    assert [row["name"] for row in stored(ranking)] == ["Eva", "Luis", "Luis", "Eva"]


def test_closing_waits_for_a_rename_that_the_lock_holds_up(game, ranking):
    lock = FileLock(f"{ranking}.lock", thread_local=False)
    lock.acquire()
    game.people.submit(Rename(game.who("Ana"), "Eva"))
    threading.Timer(0.8, lock.release).start()
    assert first_names(game, ranking) == {"Eva"}


@pytest.mark.parametrize("in_match", [False, True])
def test_a_turn_that_ends_while_it_waits_is_renamed_too(game, ranking, in_match):
    game.press("x g enter x x g enter x")
    game.settle()
    with FileLock(f"{ranking}.lock"):
        if in_match:
            game.people.hand_over(game.referee, 0, game.who("Eva"), list)
        else:
            game.people.submit(Rename(game.who("Ana"), "Eva"))
        game.press("a d")
    game.close()
    assert [row["name"] for row in stored(ranking)] == ["Eva", "Luis", "Luis", "Eva"]


def test_the_last_of_two_quick_renames_holds(game, ranking):
    for name in ("Eva", "Ewa"):
        game.people.hand_over(game.referee, 0, game.who(name), list)
    game.close()
    assert stored(ranking)[0]["name"] == game.name == "Ewa"


def test_open_standings_take_the_new_name(game):
    game.people.submit(Rename(game.who("Ana"), "Eva"))
    game.press("tab")
    game.settle(1)
    assert "Eva" in game.words.split(" | ")
