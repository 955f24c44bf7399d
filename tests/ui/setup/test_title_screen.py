import pytest
from driver import key

from hanoi.storage.stores import Stores


@pytest.mark.parametrize(
    ("downs", "screen"),
    list(enumerate(["Setup", "Journey", "Daily", "Ranking", "Desk", "Options"])),
)
def test_the_arrows_and_enter_reach_each_place(start, downs, screen):
    game = start()
    game.press("down " * downs + "enter")
    assert game.screen == screen


def test_the_rest_needs_no_function_key_either(start):
    game = start()
    game.press("down " * 5 + "enter")
    assert game.screen == "Options"
    game.press("f")
    assert game.app.window.fullscreen
    game.press("escape c l")
    assert game.screen == "Lesson"
    game.send(key("/", unicode="?"))
    assert game.screen == "KeyList"


@pytest.mark.parametrize(
    ("clicks", "screen"),
    [
        (("Play together", "More ways", "Practice"), "Practice"),
        (("Settings", "How to play"), "Tutorial"),
    ],
)
def test_the_first_screen_has_few_choices_and_the_mouse_still_reaches_the_others(
    start, clicks, screen
):
    game = start()
    game.settle(1)
    assert len(game.app.painter.lay_out().targets) == 9
    for words in clicks:
        game.wait(1)
        game.click(words)
    assert game.screen == screen


def test_a_saved_match_comes_first(start):
    game = start().play("Ana")
    game.press("a d escape enter")
    assert game.screen == "Title" and "Continue the match" in game.words
    game.press("enter")
    assert game.scene.turn.replay == "AC"


def test_the_scenery_comes_after_the_first_frame_and_then_all_is_still(start):
    game = start(size=(1024, 768))
    game.settle(1)
    game.settle(1)
    assert (
        game.app.window.surface.get_at((600, 560))[:3] != game.app.painter.canvas.theme.background
    )
    assert [game.wait(1) for _ in range(3)] == [False] * 3


def test_a_key_during_a_resize_is_not_lost(start):
    game = start().play("Ana")
    for size, pressed in (((900, 600), "a"), ((1000, 640), "d"), ((820, 520), "a")):
        game.resize(size, key(pressed))
    assert (game.scene.turn.replay, game.scene.turn.held) == ("AC", "A")


def test_the_first_frame_offers_a_saved_match_before_it_is_opened(start, ranking):
    game = start().play("Ana")
    assert not Stores(ranking).saved.can_continue
    game.press("a d")
    game.close()
    saved = Stores(ranking).saved
    assert saved.can_continue and not saved.left


def test_escape_asks_before_it_quits(start):
    game = start()
    game.press("escape escape escape")
    assert game.app.stack.running
    game.press("enter")
    assert not game.app.stack.running
