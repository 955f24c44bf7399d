"""The pagoda, the gifts, and a little one's way through the screens round the levels."""

import pytest
from support import journey_turns

from hanoi.match.journey import Place
from hanoi.match.ladder import rung_puzzle
from hanoi.match.players import Age
from hanoi.storage.bundled import journey_levels
from hanoi.ui import destinations as to
from hanoi.ui.solo import pagoda
from hanoi.ui.widgets.rings import PLAIN, RINGS

LEVELS = journey_levels()


@pytest.fixture
def on_map(map_after):
    """Ana is chosen. Each person has the stars of their levels, and then of their rungs."""

    def open_map(**stars):
        turns = []
        for name, own in stars.items():
            turns += journey_turns(name, zip((lv.puzzle for lv in LEVELS), own, strict=False))
            rungs = [(rung_puzzle(n), earned) for n, earned in enumerate(own[len(LEVELS) :], 1)]
            turns += journey_turns(name, rungs, "ladder")
        return map_after(turns)

    return open_map


def worn(game):
    game.settle()
    return game.people.rings_of(game.people.chosen)


def press_enter(game):
    game.settle(1)
    game.press("enter")


def click_the_bright_thing(game):
    game.settle(1)
    game.settle(1)
    game.click(game.app.painter.lay_out().main.centre)


@pytest.mark.parametrize("still", [False, True])
def test_a_climb_slides_the_pagoda_down_to_the_same_place(on_map, still):
    game = on_map(Ana=[3] * 51)
    game.app.context.change_settings(reduced_motion=still)

    def plate(number):
        return next(item.box for item in game.written if item.text == number)

    own, above = plate("2"), plate("3")
    game.press("enter")
    game.solve()
    game.press("escape")
    assert game.scene.scenery.place == "sky" and plate("3") == (own if still else above)
    game.wait(1)
    assert plate("3") == own


def test_the_household_is_in_its_windows_or_beyond_an_end(on_map, monkeypatch):
    game, windows = on_map(Ana=[3] * 50, Luis=[3] * 51, Eva=[3] * 56, Tom=[3]), set()
    monkeypatch.setattr(pagoda, "_draw_window", lambda *args: windows.add(args[-1]))
    assert "| 7 |" in game.words
    assert {*map(game.people.label, windows)} == {"Ana", "Luis"}


def test_rings_are_unseen_until_they_are_won_and_going_on_wears_them(on_map):
    game = on_map(Ana=[3] * 5 + [1] * 4)
    game.press("right enter")
    assert "A gift" in game.words and "Lotus" not in game.words and worn(game) is None
    game.press("left enter")
    assert game.scene.play.board.rings == PLAIN
    game.solve()
    game.press("enter")
    assert game.screen == "Crossing" and "Lotus" in game.words
    game.press("enter")
    assert worn(game) == Place.LAKE
    game.press("enter")
    assert game.scene.play.board.rings == RINGS[Place.LAKE]


def test_a_crossing_leaves_her_choice_of_rings_alone(on_map):
    game = on_map(Ana=[3] * 10)
    game.press("left w")
    assert game.screen == "Crossing"
    press_enter(game)
    assert worn(game) is None


def test_too_few_stars_leave_the_gift_shut(on_map):
    game = on_map(Ana=[1] * 10)
    game.press("left w")
    game.wait(9)
    assert "10/20" in game.words and "Lotus" not in game.words


@pytest.mark.parametrize("go_on", [press_enter, click_the_bright_thing])
def test_a_child_who_cannot_type_gets_from_the_toy_to_her_first_level(start, go_on):
    game = start()
    game.settle(1)
    game.click((560, 380))
    screens = []
    for _ in range(2):
        go_on(game)
        screens.append(game.screen)
    assert screens == ["Newcomer", "Level"]
    assert game.people.age_of(game.people.chosen) == Age.LITTLE


def test_a_little_ones_map_and_crossing_have_no_words_but_her_name(on_map):
    game = on_map(Ana=[3] * 10)
    game.people.describe(game.people.chosen, age=Age.LITTLE)
    game.press("escape")
    press_enter(game)
    assert game.screen == "Journey"
    shown = game.words
    game.app.context.go(to.Crossing(Place.LAKE))
    game.wait(9)
    assert "".join(filter(str.isalpha, shown + game.words)) == "Ana"


def test_enter_alone_says_who_is_playing(on_map):
    game = on_map(Luis=[3], Ana=[3])
    game.press("n")
    press_enter(game)
    assert (game.screen, game.chosen) == ("Journey", "Ana")
