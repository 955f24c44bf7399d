from pathlib import Path

import pygame
import pytest
from support import stored


@pytest.fixture
def game(start):
    game = start()
    game.press("enter")
    return game


def names(game):
    return game.listed


def add(game, *players):
    for name in players:
        game.type(name)
        game.press("enter")


def test_a_first_visit_opens_on_four_classic_discs_with_ten_one_key_away(game):
    assert "4 discs" in game.words and "At least 15 moves · about 25 seconds" in game.words
    game.press("f2")
    assert "At least 1,023 moves · about 26 minutes" in game.words
    game.press("pageup " * 5)
    assert game.settings.discs == 12


def test_names_type_show_and_save(game, ranking):
    players = ["José", "Iñaki", "Zoë", "Дмитрий", "Pérez, Ana", "José"]
    add(game, *players)
    assert all(name in game.words for name in [*players, "José (2)"])
    game.press("pagedown pagedown pagedown enter enter")
    for _ in players:
        game.solve()
        game.press("x")
    assert [row["name"] for row in stored(ranking)] == players


def test_an_empty_or_overlong_name_is_told_on_the_spot(game):
    game.press("enter")
    assert "Type a name first" in game.words
    add(game, "\u200d")
    assert "cannot be empty" in game.words
    game.press("ctrl+a delete")
    game.type("x" * 81)
    assert "too long" in game.words
    game.press("enter")
    assert names(game) == []
    game.press("backspace enter")
    assert names(game) == ["x" * 80]


def test_editing_a_name_touches_neither_the_discs_nor_the_other_players(game):
    add(game, "Ana")
    game.type("Evxa")
    game.press("left left delete enter left delete")
    assert (names(game), game.settings.discs, game.screen) == (["Ana", "Eva"], 4, "Setup")


def test_players_are_reordered_removed_limited_and_remembered(game, start):
    add(game, "Ana", "Eva", "Luis")
    game.press("down right right shift+up shift+up shift+left right delete")
    assert "Ana leaves the list" in game.words
    game.press("enter f3 pageup")
    game.close()
    again = start(language=None)
    again.press("enter")
    assert [(again.people.label(p.who), p.discs) for p in again.people.listed] == [
        ("Luis", 3),
        ("Eva", None),
    ]
    assert pygame.display.get_caption()[0] == "Torres de Hanói" and "5 discos" in again.words
    again.press("ctrl+g " * 39)
    assert len(names(again)) == 40 and "hasta 40" in again.words


def test_forty_players_all_show_and_no_two_look_alike(game):
    game.press("ctrl+g " * 40)
    looks = [game.people.look_of(player.who) for player in game.people.listed]
    assert all(name in game.words.split(" | ") for name in names(game))
    assert len(set(looks)) == 40
    assert (
        len({look.face for look in looks[:10]}) == len({look.colour for look in looks[:10]}) == 10
    )


def test_a_chosen_face_is_remembered_and_follows_a_rename(game, start):
    add(game, "Ana")
    game.press("down ctrl+e")
    for choice in ("look 13", "look 23"):
        game.scene.focus = choice
        game.press("enter")
    game.press("r")
    game.type(" Gil")
    game.press("enter escape shift+delete enter")
    game.close()
    again = start()
    again.press("enter")
    add(again, "ana gil")
    assert again.people.look_of(again.who("ana gil")) == ("turtle", "brown")


def test_m_is_a_letter_while_a_name_is_typed(game):
    game.press("m")
    assert not game.settings.muted
    game.play("Ana").press("m")
    assert game.settings.muted


def test_a_class_list_dropped_on_the_title(start):
    game = start()
    Path("list.csv").write_text("Gil,Eva\nRíos,Zoë\n", encoding="utf-8")
    game.drop("list.csv")
    game.wait(0)
    game.press("c c c")  # past each column alone, and the two in the file's order
    game.click("Play with these")
    assert game.app.context.people.look_of(game.who("Eva Gil")).face == "initials"
    assert names(game) == ["Eva Gil", "Zoë Ríos"]
    game.drop("missing.csv")
    game.wait(0)
    assert "no such file" in game.words and len(names(game)) == 2


@pytest.mark.parametrize("skip", [True, False])
def test_only_the_first_match_opens_with_the_tutorial(game, skip):
    add(game, "Ana")
    game.press("enter")
    assert game.screen == "Tutorial"
    said = []
    while not (skip or game.scene.turn.solved):  # doing just what the screen says
        words = game.scene.cue().words
        said.append(words.key)
        game.press(words.fields["do"].fields["key"].lower())
        assert game.scene.play.refusal is None
    assert skip or ("tutorial.only" in said and "You did it!" in game.words)
    game.press("enter")
    assert game.screen == "Turn"
    game.press("escape enter enter")
    assert game.screen == "Turn"


def test_a_round_by_mouse_alone(start, ranking):
    game = start()
    for label in ("Play together", "+ Guest", "Four pegs", "Classic"):
        game.click(label)
    for _ in range(3):
        game.click(next(item for item in game.written if item.text == "−").ink.center)
    game.click("Play")
    assert "Click peg A to lift disc 1" in game.words
    game.click("Skip")
    game.click((160, 300))
    game.click((640, 300))
    game.settle(1)
    game.click("Standings")
    assert "Player 1 takes round 1" in game.words and stored(ranking)[0]["moves"] == 1


def test_a_code_is_typed_refused_with_its_cause_and_played(game):
    add(game, "Ana")
    game.click("By code")
    game.type("line:ABD-CCC")
    game.press("enter")
    assert "have no peg D" in game.words
    game.press("backspace " * 12)
    game.type(" Classic : abb–baa")
    game.press("enter")
    assert "At least 5 moves" in game.words
    game.press("enter enter")
    assert game.scene.turn.puzzle.code == "classic:ABB-BAA" and "ABB" not in game.words
