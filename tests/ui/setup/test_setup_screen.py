from pathlib import Path

import pygame
import pytest
from support import stored

from hanoi.match.match import Terms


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
    assert "4 discs" in game.words
    game.press("f2 ctrl+o")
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
    assert game.screen == "Newcomer"
    game.press("escape")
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
    game.press("ctrl+r right right shift+up shift+up right delete")
    assert "Ana leaves the list" in game.words
    game.press("enter f3 pageup")
    game.close()
    again = start(language=None)
    again.press("enter")
    assert names(again) == ["Luis", "Eva"]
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
    for label in (
        "Play together",
        "+",
        "Play as a guest",
        "More ways",
        "Four pegs",
        "‹",
        "Classic",
    ):
        game.wait(1)
        game.click(next(item.ink.center for item in game.written if item.text == label))
    for _ in range(3):
        game.click(next(item for item in game.written if item.text == "−").ink.center)
    game.click("Play")
    assert "Click peg A to lift disc 1" in game.words
    game.click("Skip")
    game.click((160, 300))
    game.click((640, 300))
    game.settle(1)
    game.click("Standings")
    assert "takes round 1" in game.words and stored(ranking)[0]["moves"] == 1


def test_a_code_is_typed_refused_with_its_cause_and_played(game):
    add(game, "Ana")
    game.press("ctrl+o")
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


@pytest.mark.parametrize("count", [0, 4, 40])
def test_there_are_at_most_ten_controls_besides_the_people(game, count):
    game.set_listed(*(f"Pupil {n}" for n in range(count)))
    game.app.painter.redraw()
    canvas = game.app.painter.lay_out()
    people = [t.box for t in canvas.targets if t.name.startswith(("card ", "edit "))]
    assert len([spot for spot in canvas.hotspots if spot.box not in people]) <= 10


def test_classic_undoes_whatever_more_ways_chose_and_a_party_has_no_time_limit(game):
    add(game, "Ana")
    game.app.context.change_settings(tutorial_seen=True, time_limit=30, puzzle="line", fair=True)
    game.app.painter.redraw()
    assert "In turns · Line · Own size · 0:30" in game.words
    game.press("ctrl+p enter")
    assert (game.screen, game.match.terms.rounds, game.match.terms.time_limit) == (
        "Programme",
        5,
        None,
    )
    game.press("escape n")
    game.click("Classic")
    game.press("enter")
    assert game.match.terms == Terms(discs=6, rounds=3)


def test_a_look_at_more_ways_leaves_the_party_chosen_and_playing_there_does_not(game):
    add(game, "Ana")
    game.app.context.change_settings(tutorial_seen=True)
    game.press("ctrl+p ctrl+o escape")
    assert game.app.context.settings.way == "party"
    game.press("ctrl+o enter")
    assert game.match.terms.way == "turns"
