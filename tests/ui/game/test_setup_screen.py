from pathlib import Path

import pygame
import pytest
from support import stored


def names(game):
    return [player.name for player in game.app.context.settings.players]


def add(game, *players):
    for name in players:
        game.type(name)
        game.press("enter")


def test_a_first_visit_opens_on_four_discs_with_the_classic_one_key_away(start):
    game = start()
    assert "4 discs" in game.words and "At least 15 moves · about 25 seconds" in game.words
    game.press("f2")
    assert "At least 1,023 moves · about 26 minutes" in game.words
    game.press("right " * 5)
    assert game.app.context.settings.discs == 12


def test_names_type_show_and_save(start, ranking):
    players = ["José", "Iñaki", "Zoë", "Дмитрий", "Pérez, Ana", "José"]
    game = start()
    add(game, *players)
    assert all(name in game.words for name in players)
    game.press("left left left enter enter")
    for _ in players:
        game.solve()
        game.press("x")
    assert [row["name"] for row in stored(ranking)] == players


def test_an_empty_or_overlong_name_is_told_on_the_spot(start):
    game = start()
    game.press("enter")
    assert "name is empty" in game.words
    add(game, "  ")
    assert "cannot be empty" in game.words
    game.type("x" * 41)
    assert "too long" in game.words
    game.press("enter")
    assert names(game) == []
    game.press("backspace enter")
    assert names(game) == ["x" * 40]


def test_players_are_reordered_removed_limited_and_remembered(start):
    game = start()
    add(game, "Ana", "Eva", "Luis")
    game.press("shift+up shift+up shift+left down delete f3 right")
    game.close()
    again = start(language=None)
    assert again.app.context.settings.players == (("Luis", 3), ("Eva", None))
    assert pygame.display.get_caption()[0] == "Torres de Hanói" and "5 discos" in again.words
    again.press("ctrl+g " * 39)
    assert len(names(again)) == 40 and "40 como mucho" in again.words


def test_m_is_a_letter_while_a_name_is_typed(start):
    game = start()
    game.press("m")
    assert not game.app.context.settings.muted
    game.play("Ana").press("m")
    assert game.app.context.settings.muted


def test_a_dropped_class_list(start):
    game = start()
    Path("list.csv").write_text("Gil,Eva\nRíos,Zoë\n", encoding="utf-8")
    game.drop("list.csv")
    game.click("Eva Gil")
    assert names(game) == ["Eva Gil", "Zoë Ríos"]
    game.drop("missing.csv")
    game.wait(0)
    assert "no such file" in game.words and len(names(game)) == 2


@pytest.mark.parametrize("skip", [True, False])
def test_only_the_first_match_opens_with_the_tutorial(start, skip):
    game = start()
    add(game, "Ana")
    game.press("enter")
    assert game.screen == "Tutorial"
    said = []
    while not (skip or game.scene.turn.solved):  # doing just what the screen says
        advice = game.scene.play.refusal or game.scene.advice()
        said.append(advice.key)
        game.press(advice.fields["key"].lower())
    assert skip or ("tutorial.rule" in said and game.scene.turn.moves == 7)
    game.press("enter")
    assert game.screen == "Turn"
    game.press("escape enter")
    assert game.screen == "Turn"


def test_a_round_by_mouse_alone(start, ranking):
    game = start()
    for label in ("+ Guest", "−", "−", "−", "Play", "Skip the lesson"):
        game.click(label)
    game.click((130, 300))
    game.click((660, 300))
    game.settle(1)
    game.click("Standings")
    assert "Player 1 wins the round" in game.words and stored(ranking)[0]["moves"] == 1
