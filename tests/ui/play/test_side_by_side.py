import itertools

import pygame
import pytest
from driver import key
from support import peg_keys, stored

from hanoi.match.choice import Choice
from hanoi.match.match import Way

RIGHT = str.maketrans("asdf", "jkl;")


@pytest.fixture
def duel(start):
    def begin(*names, **terms):
        game = start().play(*names, way=Way.SIDE_BY_SIDE, **terms)
        game.press("a j")
        game.wait(3)
        return game

    return begin


def turns(game):
    return [seat.turn for seat in game.match.seats]


def test_no_key_counts_before_both_are_ready_and_counted_down_and_then_both_clocks_run(start):
    game = start().play("Ana", "Luis", way=Way.SIDE_BY_SIDE)
    game.press("s d")
    game.wait(9)
    game.click("Ready!")
    game.wait(2.75)
    game.press("a d j l")
    game.click((80, 330))
    game.wait(0.5)
    game.wait(2)
    assert [(turn.moves, turn.held, turn.seconds) for turn in turns(game)] == [(0, None, 2)] * 2


def test_a_burst_of_both_players_keys_loses_none(duel, ranking):
    game, left = duel("Ana", "Luis", discs=10), peg_keys(10)
    game.press(
        " ".join(itertools.chain(*zip(left.split(), left.translate(RIGHT).split(), strict=True)))
    )
    game.settle()
    results = sorted((row["name"], row["discs"], row["moves"]) for row in stored(ranking))
    assert results == [("Ana", 10, 1023), ("Luis", 10, 1023)]


def test_they_are_ordinary_turns_and_the_odd_player_plays_alone(duel, start, ranking):
    game = duel("Ana", "Luis", "Eva", discs=1)
    game.press("a s j")
    game.wait(1)
    game.press("l")
    game.close()
    game = start()
    game.press("enter a")
    game.wait(3)
    assert [turn.replay for turn in turns(game)] == ["AB", "AC"]
    game.press("s d x")
    assert game.screen == "SideBySide" and game.name == "Eva"
    game.press("a")
    game.wait(3)
    game.press("e e x")
    game.settle()
    assert "Luis takes round 1" in game.words
    assert sorted(row["name"] for row in stored(ranking)) == ["Ana", "Eva", "Luis"]


def test_the_mouse_plays_the_board_under_it(duel):
    game = duel("Ana", "Luis")
    for x in (480, 720, 80, 200):
        game.click((x, 330))
    assert [turn.replay for turn in turns(game)] == ["AB", "AC"]


def test_the_fourth_peg_is_the_key_after_l_on_any_layout(duel):
    game = duel("Ana", "Luis", choice=Choice.from_text("four-pegs"))
    game.send(key("j"), key("m", scancode=pygame.KSCAN_SEMICOLON))
    assert turns(game)[1].replay == "AD" and not game.settings.muted


def test_both_get_their_own_deal(duel):
    one, other = turns(duel("Ana", "Luis", choice=Choice.from_text("shuffle")))
    assert one.puzzle != other.puzzle and one.id != other.id


def test_a_hint_or_giving_up_takes_two_presses_and_never_stops_the_other(duel):
    game = duel("Ana", "Luis")
    game.press("w o")
    game.wait(4)
    game.press("w o")
    assert not any(turn.helped or turn.over for turn in turns(game))
    game.press("w o")
    game.wait(1)
    assert [(t.helped, t.gave_up, t.seconds) for t in turns(game)] == [
        (True, False, 5),
        (False, True, 4),
    ]


def test_the_time_limit_ends_both(duel, ranking):
    game = duel("Ana", "Luis", time_limit=30)
    game.settle(31)
    assert [row["ending"] for row in stored(ranking)] == ["timed_out"] * 2


def test_finishing_the_match_stores_the_turn_still_under_way(duel, ranking):
    game = duel("Ana", "Luis", discs=1)
    game.press("a d j k")
    game.finish_from_pause()
    game.press("enter")
    game.settle()
    endings = {row["name"]: row.get("ending") for row in stored(ranking)}
    assert endings == {"Ana": None, "Luis": "timed_out"}


def test_the_players_can_be_edited_until_someone_has_moved(duel):
    game = duel("Ana", "Luis")
    game.wait(2)
    game.press("p")
    game.click("Players")
    assert game.screen == "Players"
    game.press("escape a j")
    game.wait(3)
    game.press("j k")
    assert not game.scene.pick("players")[0].enabled


def test_the_pause_menu_leads_to_the_standings(duel):
    game = duel("Ana", "Luis")
    game.press("p")
    game.click("Standings so far")
    assert game.screen == "Standings"


@pytest.mark.parametrize(
    ("keys", "verdict"),
    [("a s s d j l", "Luis wins this duel"), ("a d j l", "is a tie"), ("e e o o", "tower wins")],
)
def test_the_end_names_the_winner(duel, keys, verdict):
    game = duel("Ana", "Luis", discs=1)
    game.press(keys)
    assert verdict in game.words


def test_the_pause_menu_keeps_its_entries_in_place(duel):
    game = duel("Ana", "Luis")
    game.press("p")
    before = [(item.text, item.box) for item in game.written]
    game.press("p a d p")
    assert [(item.text, item.box) for item in game.written] == before
    game.click("Players")
    assert game.screen == "Menu"


@pytest.mark.parametrize("keys", ["w e", "e w", "w e w e", "w i", "e o", "i e", "w i e o"])
def test_a_question_is_confirmed_only_by_its_own_key(duel, keys):
    game = duel("Ana", "Luis")
    game.press(keys)
    assert not any(turn.helped or turn.over for turn in turns(game))


def test_a_confirmed_question_is_not_confirmed_again_and_later_hints_are_free(duel):
    game = duel("Ana", "Luis")
    game.press("w w")
    assert "Press again" not in game.words
    game.press("w e")
    assert (turns(game)[0].hint_stage, turns(game)[0].over) == (2, False)


def test_the_left_keys_win_is_the_left_players_in_every_round(duel, ranking):
    game = duel("Ana", "Bob", discs=1, rounds=3)
    for _ in range(3):
        game.press("a d o o x x a j")
        game.wait(1)
        game.press("a j")
        game.wait(3)
    game.settle()
    assert [row["name"] for row in stored(ranking) if "discs" in row] == ["Ana"] * 3


def test_a_double_click_is_one_press(duel):
    game = duel("Ana", "Luis")
    for target in ((80, 330), "Give up"):
        game.click(target)
        game.click(target)
    assert [(turn.held, turn.over) for turn in turns(game)] == [("A", False), (None, False)]
    game.wait(1)
    game.click("Give up")
    assert turns(game)[1].gave_up


def test_skipping_and_finishing_between_duels(duel):
    game = duel("Ana", "Luis", "Eva", "Zoë", "Omar", discs=1)
    game.press("a d j l")
    game.wait(1)
    game.press("k enter x")
    game.click("Skip turn")
    game.press("enter")
    assert game.names(seat.player for seat in game.match.seats) == ["Zoë"]
    game.press("a")
    game.wait(3)
    game.press("a d q")
    assert game.screen == "Podium"
