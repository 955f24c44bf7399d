import sys

import pygame
import pytest
from driver import key

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import RULES
from hanoi.ui import destinations as to
from hanoi.ui.stage.input.keys import names_of


@pytest.mark.parametrize("keys", ["f11", "ctrl+f"])
def test_full_screen_has_the_desktops_pixels(start, monkeypatch, keys):
    game = start().play("Ana")
    monkeypatch.delattr(pygame.display, "set_mode")  # whose full screen is exclusive in pygame 2.6
    window = game.app.window
    game.press(keys)
    assert window.fullscreen
    if sys.platform != "win32" or pygame.display.get_driver() != "dummy":  # which never resizes
        assert window.surface.get_size() == pygame.display.get_desktop_sizes()[0]
    game.press(keys)
    assert not window.fullscreen and game.screen == "Turn"


@pytest.mark.parametrize(
    "place",
    [
        to.Demo(Puzzle.tower(3)),
        to.Demo(Puzzle.tower(3, rules=RULES["line"])),
        to.Lesson(),
        to.WriteFunction(),
        to.Scoreboard(None, lambda table: True, True),
    ],
)
def test_the_computer_may_sleep_unless_a_class_is_watching(start, place):
    game = start()
    assert pygame.display.get_allow_screensaver()
    game.app.context.go(place)
    game.press("f11 f1")
    assert game.screen == "KeyList" and not pygame.display.get_allow_screensaver()
    game.app.context.back()
    game.app.context.back()
    assert pygame.display.get_allow_screensaver()


def test_altgr_is_not_ctrl(start):
    start()
    assert names_of(key("v", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)) == ["v"]
    assert names_of(key("v", mod=pygame.KMOD_LCTRL)) == ["ctrl+v"]
