"""A family's days, through the screens."""

from datetime import date

import pytest
from support import entry, people_in, stored, write_ranking

from hanoi.match.choice import Choice
from hanoi.match.deals import daily_puzzle
from hanoi.match.players import Age
from hanoi.people.changes import Merge, Rename
from hanoi.solver.guide import minimum_of
from hanoi.storage import paths
from hanoi.ui.results import sharing

TODAY = date(2026, 12, 26).toordinal()
pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def game(start, ranking):
    write_ranking(ranking, [entry("a"), entry("j", "José", 3)])
    game = start()
    game.app.context.change_settings(tutorial_seen=True, discs=1, rounds=1)
    game.settle()
    return game


def be(game, name):
    """From the first screen."""
    game.wait(1)
    game.click(name)
    game.press("escape")


def finish(game):
    game.solve()
    game.settle(2)
    game.settle(2)


def tries(ranking):
    return [(row["name"], row["mode"], row["day"]) for row in stored(ranking) if "day" in row]


def test_players_are_ticked_and_the_ticks_remembered(game, start, ranking):
    game.press("enter enter")
    assert "Tick at least one" in game.words
    game.click("José")
    game.close()
    game = start()
    game.press("enter enter")
    assert game.names(game.match.present) == ["José"]
    finish(game)
    assert stored(ranking)[-1]["person"] == people_in(ranking)[1]["id"]


@pytest.mark.parametrize(("keys", "name"), [("enter", "José"), ("n", "Jose")])
def test_a_near_name_is_asked_about(game, keys, name):
    game.press("enter")
    game.type("Jose")
    game.press("enter")
    assert "Is it José?" in game.words
    game.press(f"{keys} enter")
    assert game.name == name


def test_with_nobody_known_a_guest_plays_by_mouse_and_leaves_no_face(start, ranking):
    game = start()
    game.press("n ctrl+n")
    game.type("Player 1")
    for label in ("Play as a guest", "Play", "A", "D"):
        game.wait(1)
        game.click(label)
    assert game.scene.turn.moves == 1
    game.press("enter")
    finish(game)
    game.press("escape")
    game.close()
    assert [(row["guest"], "person" in row) for row in stored(ranking)] == [(True, False)]
    assert "player 1" not in paths.settings_path().read_text().lower()
    game = start()
    game.settle()
    assert "Player 1" not in game.words
    game.press("t")
    assert "Player 1" in game.words


def test_no_unfinished_turn_is_overwritten(game, start, clock):
    def leave_after(keys, moves):
        game.press(keys)
        for _ in range(moves):
            game.make_best_move()
        game.press("escape escape" if game.screen == "Level" else "escape enter escape")

    be(game, "Ana")
    leave_after("d enter", 3)
    leave_after("j enter", 1)
    be(game, "José")
    leave_after("d enter", 2)
    clock(24)
    be(game, "Ana")
    leave_after("d enter", 4)
    game.close()
    game = start()
    game.settle()
    for name, keys, moves in (
        ("Ana", "d", 4),
        ("Ana", "d -", 3),
        ("Ana", "j", 1),
        ("José", "d -", 2),
    ):
        be(game, name)
        game.press(f"{keys} enter")
        assert game.scene.turn.moves == moves
        game.press("escape escape" if game.screen == "Level" else "escape enter escape")
    game.press("p")
    game.click("26 December")
    assert game.scene.turn.moves == 2


def test_only_the_first_try_ranks(game, ranking):
    be(game, "Ana")
    game.press("d enter h enter")
    finish(game)
    game.press("t")
    finish(game)
    assert "Only the first try ranks" in game.words
    game.press("escape")
    assert "with a hint" in game.words and "not yet" in game.words
    game.press("escape")
    for choice in (Choice.from_text(f"code {daily_puzzle(TODAY).code}"), Choice.daily(TODAY)):
        game.abandon_match()
        finish(game.play("José", choice=choice))
    modes = [("Ana", "daily"), ("Ana", "again"), ("José", "daily"), ("José", "again")]
    assert tries(ranking) == [(*pair, "2026-12-26") for pair in modes]


def test_midnight_moves_the_screen_on_but_not_a_turn(game, ranking, clock):
    be(game, "Ana")
    game.press("d enter")
    game.make_best_move()
    clock(12.1)
    finish(game)
    game.press("escape")
    assert "27 December" in game.words
    game.settle(5)
    game.settle(5)
    clock(24)
    assert game.wait(0) and "28 December" in game.words
    game.press("- enter")
    finish(game)
    assert tries(ranking) == [("Ana", "daily", "2026-12-26"), ("Ana", "again", "2026-12-27")]


def test_todays_moves_are_not_shown_to_who_has_not_tried(game):
    be(game, "Ana")
    game.press("d enter")
    finish(game)
    game.press("escape escape")
    for name, screen in (("José", "Ranking"), ("Ana", "Question")):
        be(game, name)
        game.press("f8 r")
        assert game.screen == screen
        game.press("escape" if name == "José" else "enter")
    assert game.screen == "Review"


def test_share_copies_the_day_and_never_the_moves(game, monkeypatch, clock):
    copied = []
    monkeypatch.setattr(sharing, "set_clipboard", lambda text: not copied.append(text))
    be(game, "Ana")
    game.press("d s")
    for hours in (-24, 24):
        clock(hours)
        game.press("enter")
        finish(game)
        game.press("escape")
    game.press("s")
    code = daily_puzzle(TODAY).code
    assert copied == [f"Hanoi · 26 December 2026\n★★★ · 11 moves · 2 days in a row\n{code}"]
    assert "Copied" in game.words


def test_a_persons_page_suggests_the_next_tower_and_opens_reviews_and_days(game):
    game.click("José")
    game.press("enter")
    assert game.scene.turn.puzzle.discs == 4
    finish(game)
    game.press("escape")
    assert "next: 5 discs" in game.words
    game.click("Classic, 3 discs")
    assert (game.screen, game.scene.viewer.towers.discs) == ("Review", 3)
    game.press("escape")
    game.wait(1)
    game.click("20")
    assert "20 December" in game.words


def test_hiding_asks_and_is_undone_by_choosing_or_by_restore(game, ranking):
    for way_back in ("p", "f8 z"):
        game.wait(1)
        game.click("José")
        game.press("e h y")
        game.settle()
        game.settle()
        assert game.screen == "Title" and not game.stores.people.shown(9)[1:]
        game.press(way_back)
        game.settle()
        game.click("José") if way_back == "p" else game.press("enter y")
        game.settle()
        game.press("escape")
        assert len(game.stores.people.shown(9)) == len(stored(ranking)) == 2


def test_forgetting_says_that_it_cannot_be_undone_and_takes_the_typed_name(game, ranking):
    game.click("José")
    game.press("e delete enter")
    assert "cannot be undone" in game.words
    game.click("OK")
    game.type("Ana")
    game.press("enter")
    assert "That is not José" in game.words
    game.press("ctrl+a")
    game.type("jose")
    game.press("enter")
    game.settle()
    game.settle()
    assert game.screen == "Title" and [row["name"] for row in stored(ranking)] == ["Ana"]


def test_the_ranking_opens_on_the_last_table_and_offers_only_those_with_results(game):
    finish(game.play("Ana", discs=2, choice=Choice.from_text("circle")))
    game.press("escape enter f8")
    assert "Circle, 2 discs" in game.words and "Line" not in game.words
    game.click("Classic")
    assert "Classic, 3 discs" in game.words
    game.press("escape t")
    assert "Classic, 3 discs" in game.words


def test_top_five_is_said_only_of_a_turn_that_beat_somebody(game):
    game.play("Eva", "Luis", "Zoë", discs=1)
    said = []
    for seconds in (1, 9, 5):
        game.press("a a")
        game.wait(seconds)
        finish(game)
        said.append("You made the top 5" in game.words)
        game.press("x")
    assert said == [False, False, True]


def test_two_who_are_merged_play_once(game):
    game.press("enter ctrl+t")
    game.people.submit(Merge(*game.people.book.people))
    game.settle()
    game.press("enter")
    assert game.names(game.match.players) == ["José"]


def test_a_double_is_asked_about_before_either_has_played(start):
    game = start()
    game.press("enter")
    for name in ("José", "Jose"):
        game.type(name)
        game.press("enter")
    game.press("enter")
    assert game.listed == ["José"]


def test_a_household_without_faces_gets_distinct_ones_that_outlast_a_rename(start, ranking):
    names = "Ana", "José", "Zoë", "Omar", "Inés"
    write_ranking(ranking, [entry(name, name) for name in names])
    game = start()
    game.settle()
    looks = [game.stores.people.look_of(game.who(name)) for name in names]
    assert [len(set(part)) for part in zip(*looks, strict=True)] == [5, 5]
    game.people.submit(Rename(game.who("Inés"), "María"))
    game.settle()
    assert game.stores.people.look_of(game.who("María")) == looks[-1]


def test_a_later_try_that_ends_after_midnight_is_known_by_its_day(game, clock):
    be(game, "Ana")
    game.press("d enter")
    finish(game)
    game.press("t")
    clock(24)
    finish(game)
    assert "An earlier day does not rank" in game.words
    game.press("escape escape p")
    assert game.words.count("Daily puzzle | 26 December") == 2


def test_the_editor_is_the_doubles_again_when_a_merge_is_undone(game):
    game.click("José")
    game.press("e j")
    game.wait(1)
    game.click("Ana")
    for keys in ("y", "z", "enter y", "h"):
        game.press(keys)
        game.settle()
    assert "Hide José?" in game.words


def test_a_finished_daily_lights_the_lantern_and_offers_whoever_has_not_played(start, ranking):
    write_ranking(ranking, [entry("a"), entry("m", "Mia")])
    game = start()
    game.choose("Ana")
    game.people.describe(game.who("Mia"), age=Age.LITTLE)
    game.press("d enter")
    for then in ("Next: Mia", "Done"):
        game.solve()
        game.settle(3)
        assert (
            "1 day" in game.words and f"X | {then}" in game.words and "Try again" not in game.words
        )
        game.press("x")
    assert [(row["mode"], row["moves"] == 3) for row in stored(ranking)[2:]] == [
        ("daily", False),
        ("again", True),
    ]
    assert game.people.reach_of(game.who("Mia")) == 3 and "at their own size" in game.words


def test_the_daily_screen_hands_on_to_whoever_has_not_played(start, ranking):
    write_ranking(ranking, [entry("a"), entry("m", "Mia")])
    game = start()
    game.choose("Ana")
    game.press("d enter")
    game.solve()
    game.settle(3)
    game.press("escape")
    assert "Enter | Next: Mia | Try again" in game.words
    game.press("enter")
    assert (game.screen, game.people.chosen) == ("Daily", game.who("Mia"))


def test_a_perfect_tower_offers_the_next_size(start):
    game = start()
    game.choose("Ana")
    game.press("p enter")
    for detour in ("", "a s s a", ""):
        game.press(detour)
        game.solve()
        game.press("x")
    assert minimum_of(game.scene.turn.puzzle) == 31
