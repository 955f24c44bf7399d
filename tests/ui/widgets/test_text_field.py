import sys
from types import SimpleNamespace

import pygame
import pytest

from hanoi.text.message import Problem
from hanoi.ui.stage.draw.canvas import Canvas
from hanoi.ui.stage.draw.geometry import Box
from hanoi.ui.stage.draw.theme import Size
from hanoi.ui.stage.input.actions import Prompt
from hanoi.ui.widgets.text_field import TextField


@pytest.fixture
def ask(start):
    def open_prompt(text="", read=str):
        game, answers = start(), []
        game.app.context.go(Prompt("Name", read, answers.append, text))
        game.send()
        game.answer = lambda: game.press("enter") or answers[0]
        return game

    return open_prompt


def shown(game):
    return game.written[1]


def copy(monkeypatch, data):
    """As pygame's clipboard gives it."""
    scrap = SimpleNamespace(init=lambda: None, get=lambda _: data)
    monkeypatch.setitem(sys.modules, "pygame.scrap", scrap)


@pytest.mark.parametrize(
    ("text", "keys", "result"),
    [
        ("Ana", "", "Ana|"),
        ("Ana", "left left", "A|na"),
        ("Ana", "home left right", "A|na"),
        ("Ana", "home end right left", "An|a"),
        ("Ana", "left backspace", "A|a"),
        ("Ana", "home backspace delete", "|na"),
        ("Ana", "delete", "Ana|"),
        ("Ana  de Paz", "ctrl+left ctrl+left", "Ana  |de Paz"),
        ("Ana  de Paz", "home ctrl+right", "Ana  |de Paz"),
        ("Ana Paz", "left ctrl+right", "Ana Paz|"),
        ("aq\u0303b", "left left", "a|q\u0303b"),
        ("aq\u0303b", "left backspace", "a|b"),
        ("aq\u0303b", "home right delete", "a|b"),
    ],
)
def test_keys_move_the_caret_and_erase_at_it(ask, text, keys, result):
    game = ask(text)
    game.press(keys)
    game.type("|")
    assert game.answer() == result


def test_an_accent_typed_apart_joins_its_letter(ask):
    game = ask("Nuez")
    game.press("left left")
    game.type("n\u0303-")
    assert game.answer() == "Nuñ-ez"


def test_a_full_field_drops_what_is_typed_and_keeps_its_end(ask):
    game = ask("x" * 118 + "z")
    game.press("home")
    game.type("ab")
    assert game.answer() == "a" + "x" * 118 + "z"


def test_a_click_places_the_caret(ask):
    game = ask("mmmm")
    game.click(shown(game).ink.center)
    game.type("|")
    assert game.answer() == "mm|mm"


def test_long_text_scrolls_only_when_the_caret_would_leave(ask):
    text = "A" + "m" * 100 + "Z"
    game = ask(text)
    end = shown(game).text
    assert end.endswith("Z") and "A" not in end and shown(game).size == Size.LEAD
    game.press("left " * 5)
    assert shown(game).text == end
    game.click(shown(game).ink.midleft)
    game.type("|")
    assert shown(game).text.startswith("|")
    game.press("home")
    assert shown(game).text.startswith("Am") and shown(game).text.endswith("m")
    assert game.answer() == text.removesuffix(end) + "|" + end


@pytest.mark.parametrize(
    ("data", "result"),
    [
        ("Jose\u0301\t\u202e李\r\nnext".encode(), "<José 李>"),
        ("Íñigo\0".encode("utf-16-le"), "<Íñigo>"),
        (b"a\xffb", "<ab>"),
        (b"x" * 10**6, "<" + "x" * 118 + ">"),
        (None, "<>"),
    ],
    ids=["first line", "windows", "bad bytes", "huge", "empty"],
)
def test_paste(ask, monkeypatch, data, result):
    game = ask("<>")
    copy(monkeypatch, data)
    game.press("left ctrl+v")
    assert game.answer() == result


def test_paste_without_a_clipboard_does_nothing(ask, monkeypatch):
    def refuse():
        raise pygame.error("no clipboard")

    game = ask("Ana")
    for scrap in (None, SimpleNamespace(init=refuse), SimpleNamespace(get_text=refuse)):
        monkeypatch.setitem(sys.modules, "pygame.scrap", scrap)
        game.press("ctrl+v")
    assert game.answer() == "Ana"


def test_a_refusal_goes_when_the_text_changes(ask):
    def refuse(_):
        raise Problem("name.too_long", limit=777)

    game = ask("Ana", refuse)
    game.press("enter left")
    assert "777" in game.words
    game.press("delete")
    assert "777" not in game.words


@pytest.mark.parametrize("focused", [True, False])
def test_only_a_focused_field_is_lit_and_any_reports_a_click(start, focused):
    canvas, clicks = Canvas((800, 500), start().app.painter.canvas.theme), []
    box = Box(0, 0, 300, 40)
    TextField("Ana").draw(canvas, box, focused=focused, on_click=lambda: clicks.append(1))
    assert any(paint == canvas.theme.accent for _, paint in canvas.patches) == focused
    canvas.hotspot_at(box.centre).press(box.centre)
    assert clicks == [1]


@pytest.mark.parametrize(
    ("keys", "answer"),
    [("", "Zo"), ("backspace", "Zo"), ("delete", "Zo"), ("left", "ZoAna"), ("right", "AnaZo")],
)
def test_what_is_typed_replaces_a_selection_unless_the_caret_has_moved(ask, keys, answer):
    game = ask("Ana")
    game.press(f"left ctrl+a {keys}")
    game.type("Zo")
    assert game.answer() == answer


def test_pasting_nothing_keeps_the_selected_text(ask, monkeypatch):
    monkeypatch.setattr("hanoi.ui.widgets.text_field.clipboard_text", str)
    game = ask("Ana")
    game.press("ctrl+a ctrl+v")
    assert game.answer() == "Ana"
