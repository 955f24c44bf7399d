import json
import os
import shutil
import time

import pytest
from driver import key
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple, replace
from support import (
    FIXTURES,
    latest,
    names,
    open_stores,
    players_in,
    private_folder,
    stored,
    touch,
    who,
)

from hanoi import Towers
from hanoi.match.match import Terms
from hanoi.match.players import Player
from hanoi.match.podium import rounds_won
from hanoi.rules.puzzle import Puzzle
from hanoi.storage import files, paths
from hanoi.storage.ranking.sync import RankingSync
from hanoi.storage.settings import Settings
from hanoi.ui.stage import loop


def match_path(ranking):
    path = private_folder(ranking) / "match.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def test_a_killed_turn_goes_on_with_its_clock_disc_and_undo(start):
    game = start().play("Ana", "Luis")
    game.solve()
    game.press("x a d a s d")
    game.wait(3)
    game.settle(0.8)
    game.press("p")
    game.settle(100)
    again = start()  # without closing the first, as after a kill
    again.play("Eva")
    assert "Luis has made 2 moves" in again.words
    again.press("enter")
    turn = again.scene.turn
    assert (turn.held, turn.moves, turn.seconds) == ("C", 2, pytest.approx(3.8))
    again.press("u u u")
    assert (turn.towers, again.referee.policy.rival(again.match, None).turn.moves) == (
        Towers.start(3),
        7,
    )


def test_n_starts_anew(start):
    game = start().play("Ana")
    game.press("a d escape enter")
    assert game.screen == "Title"
    game.play("Eva").press("n")
    assert (game.name, game.scene.turn.moves) == ("Eva", 0)


def test_a_saved_match_belongs_to_one_ranking(start, tmp_path):
    game = start().play("Ana")
    game.press("a d")
    game.close()
    assert open_stores(tmp_path / "other.json").saved.left == []
    assert start().stores.saved.left


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("fatal_step", range(1, 14))
def test_a_finished_turn_is_recorded_exactly_once_wherever_the_kill_falls(ranking, fatal_step):
    def finish(stores):
        touch(stores.saved.take(stores.saved.left[0]), "BC")
        stores.wait()

    stores = open_stores(ranking)
    turn = one_move_from_the_end(stores).match.seats[0].turn
    stores.close()
    if not (child := os.fork()):
        steps = iter(range(1, 100))

        def or_die(operation):
            return lambda *args: os._exit(0) if next(steps) == fatal_step else operation(*args)

        try:
            os.replace, os.fsync = or_die(os.replace), or_die(os.fsync)
            finish(open_stores(ranking))
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    stores = open_stores(ranking)
    if latest(stores.saved).match.playing:
        assert stored(ranking) == []
        finish(stores)
    stores.ranking.refresh_soon()
    stores.wait()
    assert [row["id"] for row in stored(ranking)] == [turn.id]
    assert len(latest(stores.saved).match.results) == 1


def test_version_1_of_each_stored_format_opens_whole(ranking):
    shutil.copy(FIXTURES / "v1" / "highscores.json", ranking)
    shutil.copy(FIXTURES / "v1" / "match.json", match_path(ranking))
    shutil.copy(FIXTURES / "v1" / "settings.json", paths.settings_path())
    shutil.copytree(FIXTURES / "v1" / "waiting", match_path(ranking).with_name("waiting"))
    stores = open_stores(ranking)
    assert astuple(stores.settings.current)[:7] == ("es", "light", True, True, True, 3, 3)
    assert names(stores, stores.people.listed) == ["José", "Zoë"]
    match = stores.saved.left[0].match
    player, turn = match.seats[0].player, match.seats[0].turn
    assert (len(match.rounds), match.terms.rounds, player) == (
        2,
        3,
        Player(0, who(stores, "José")),
    )
    assert (rounds_won(match), match.results[1].ending) == ({1: 1}, "gave_up")
    assert (turn.replay, turn.held, turn.seconds, turn.helped) == ("ACABBA", "C", 12.5, True)
    scores = RankingSync(ranking).sync()
    assert (scores.unranked, scores.notices, stores.notices) == ([], [], [])
    assert [
        scores.book.label(row.result.who)
        for n in (2, 10)
        for row in scores.ranking.table(Puzzle.tower(n))
    ] == [
        "Zoë",
        "José",
        "Ana",
    ]


def test_a_damaged_match_is_set_aside_and_a_newer_one_left_alone(start, ranking):
    path = match_path(ranking)
    path.write_text('{"version": 1, "players": 3}')
    assert "was damaged" in start().words
    assert [copy.read_text() for copy in path.parent.glob("*.damaged-*")] == [
        '{"version": 1, "players": 3}'
    ]
    path.write_text('{"version": 7}')
    game = start().play("Ana", discs=1, rounds=1)
    game.solve()
    assert "newer Hanoi" in game.words and path.read_text() == '{"version": 7}'
    assert len(stored(ranking)) == 1


def test_settings_keep_what_they_do_not_know(start):
    paths.settings_path().parent.mkdir()
    paths.settings_path().write_text('{"version": 1, "discs": 99, "theme": "light", "new": 1}')
    game = start()
    game.press("enter pageup")
    game.settle()
    saved = json.loads(paths.settings_path().read_text())
    assert (saved["discs"], saved["theme"], saved["new"]) == (5, "light", 1)


ODD_VALUES = [
    b"null",
    b"-1",
    b"0",
    b"1e999",
    b"[]",
    b"{}",
    b'""',
    b'"AB"',
    b"true",
    b"[[1]]",
    b"\xff",
]


@pytest.mark.parametrize("name", ["match.json", "settings.json"])
@given(st.integers(0, 99), st.sampled_from(ODD_VALUES) | st.binary(max_size=9))
def test_any_spoiled_private_file_gives_a_game_or_a_notice(ranking, name, place, value):
    parts = (FIXTURES / "v1" / name).read_bytes().split(b": ")
    place = 1 + place % (len(parts) - 1)
    parts[place] = value + b', "was"' + b": " + parts[place]
    path = match_path(ranking)
    (path if name == "match.json" else paths.settings_path()).write_bytes(b": ".join(parts))
    stores = open_stores(ranking)
    stores.close()
    if name == "match.json":
        assert (latest(stores.saved) is None) == bool(stores.notices)
    assert 1 <= stores.settings.current.discs <= 12


def one_move_from_the_end(stores):
    referee = stores.saved.start(players_in(stores, "Ana", "Eva"), Terms(discs=1))
    touch(referee, "AB")
    stores.wait()
    return referee


def test_the_finished_turn_is_on_disk_before_its_result_is(ranking, monkeypatch):
    stores, found = open_stores(ranking), []
    write = files.write_atomically
    referee = one_move_from_the_end(stores)

    def slow_match(path, data, **options):
        if path.name == "match.json":
            time.sleep(0.05)
        else:
            found.append(json.loads(match_path(ranking).read_bytes()))
        write(path, data, **options)

    monkeypatch.setattr(files, "write_atomically", slow_match)
    touch(referee, "BC")
    stores.close()
    assert (found[0]["seats"][0]["log"], found[0]["seats"][0]["closed"]) == ("ABBC", False)


def test_closing_delivers_the_last_result_and_saves_the_last_move(ranking):
    stores = open_stores(ranking)
    referee = one_move_from_the_end(stores)
    touch(referee, "BC")
    referee.go_on()
    touch(referee, "AB")
    assert stores.close() == []
    assert [row["name"] for row in stored(ranking)] == ["Ana"]
    assert latest(open_stores(ranking).saved).match.seats[0].turn.replay == "AB"


def test_a_result_that_can_be_written_nowhere_is_printed_at_exit(run, tmp_path, monkeypatch):
    def play_and_quit(app):
        app.step([key("a"), key("d")], 0)

    (tmp_path / "home").write_text("a file where the folder should be")
    monkeypatch.setattr(loop, "run", play_and_quit)
    code, _, err = run("play", "--player", "Zoë", "--discs", 1, "--scores", "gone/scores.json")
    (result,) = json.loads(err[err.index("{") :])["results"]
    assert (code, result["name"], result["replay"]) == (2, "Zoë", "AC")


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("field", "value", "named"),
    [
        ("discs", 99, "discs"),
        ("muted", "perhaps", "muted"),
        ("volume", 9, "volume"),
        ("language", "xx", "language"),
        ("puzzle", "code nonsense", "puzzle"),
        ("way", "alone", "way"),
        ("window", [0, 0, -5, 9], "window"),
        ("classes", ["a.json", 7], "classes[1]"),
    ],
)
def test_a_setting_that_cannot_be_used_is_named_and_the_rest_are_kept(
    ranking, version, field, value, named
):
    paths.settings_path().parent.mkdir()
    fields = {"version": version, "theme": "light", "classes": ["a.json"], field: value}
    paths.settings_path().write_text(json.dumps(fields))
    stores = open_stores(ranking)
    kept = Settings(theme="light", classes=("a.json",))
    assert replace(stores.settings.current, shared_before=()) == kept
    assert [named in notice.fields["fields"] for notice in stores.notices] == [True]


def test_the_value_that_spoils_a_saved_match_is_named(ranking):
    one_move_from_the_end(stores := open_stores(ranking))
    stores.close()
    fields = json.loads(match_path(ranking).read_bytes())
    fields["players"][1]["age"] = 99
    match_path(ranking).write_text(json.dumps(fields))
    assert [notice.fields["field"] for notice in open_stores(ranking).notices] == ["players[1].age"]
