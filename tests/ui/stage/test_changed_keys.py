import json
import re

import pytest

from hanoi.match.choice import Choice, Kind
from hanoi.match.match import Way
from hanoi.storage import paths
from hanoi.storage.bundled import journey_levels
from hanoi.storage.private_file import PrivateWriter
from hanoi.storage.settings import SettingsStore
from hanoi.text.translator import catalogue, languages
from hanoi.ui import destinations as to
from hanoi.ui.stage.input.keys import binding_of
from hanoi.ui.widgets.key_choice import TABLES


def change(game, row, *keys):
    game.app.context.go(to.PlayKeys())
    game.scene.focus = row
    game.press("enter")
    for key in keys:
        game.press(key)
    words = game.words
    game.app.stack.pop()
    return words


def test_a_peg_moves_to_its_new_key_with_its_cap_and_f1_and_is_remembered(start):
    game = start()
    for peg, key in zip("ABC", ("left", "down", ","), strict=True):
        change(game, f"left peg_{peg}", key)
    game.close()
    game = start()
    game.play("Ana", discs=2)
    assert "← | ↓ | ," in game.words
    game.press("a s d")
    assert not game.turn.touched
    game.press("f1")
    assert "← / 1 | Lift or drop on the first peg" in game.words
    game.press("escape left down 1 , down ,")
    assert game.screen == "TurnEnd"


def test_each_side_has_its_own_and_the_digits_can_be_the_right_ones(start):
    game = start()
    for peg, key in zip("ABC", "123", strict=True):
        assert "is now" in change(game, f"right peg_{peg}", key, key)
    change(game, "right undo", "0")
    game.play("Ana", "Luis", way=Way.SIDE_BY_SIDE)
    game.press("a 2")
    game.wait(3.1)
    game.press("1 3 j k a s")
    assert [seat.turn.replay for seat in game.match.seats] == ["AB", "AC"]
    game.press("0")
    assert game.match.seats[1].turn.towers["C"] == ()


@pytest.mark.parametrize(
    ("row", "key", "owner"),
    [
        ("left peg_A", "s", "Lift or drop on the second peg"),
        ("left peg_A", "j", "Lift or drop on the first peg (right side)"),
        ("left peg_A", "h", "Hint"),
        ("turn hint", "m", "Mute"),
        ("turn hint", "1", "Lift or drop on the first peg"),
        ("left peg_A", "y", "Redo"),
        ("right hint", "q", "Undo (left side)"),
        ("turn next", "n", "The suggested puzzle"),
    ],
)
def test_a_clash_is_named_and_changes_nothing(start, row, key, owner):
    game = start()
    assert f"{key.upper()} is already “{owner}”" in change(game, row, key)
    assert not game.settings.keys


def test_pressing_it_again_swaps_and_one_choice_restores(start):
    game = start()
    change(game, "left peg_A", "d", "d")
    game.play("Ana")
    game.press("d a")
    assert game.turn.replay == "AC" and "D | S | A" in game.words
    game.app.context.go(to.PlayKeys())
    game.click("Restore the usual keys")
    assert not game.settings.keys


def test_a_swap_that_would_make_another_clash_is_refused(start):
    game = start()  # the first peg would get U, which is the right side's Undo
    assert "cannot swap" in change(game, "turn undo", "a", "a")
    assert not game.settings.keys


def test_only_the_keys_of_a_board_can_be_those_that_move_the_focus(start):
    game = start()
    assert "choosing among the buttons" in change(game, "turn next", "down")
    assert not game.settings.keys
    assert "is now" in change(game, "turn undo", "up")


def test_two_windows_keep_each_other_s_keys(start):
    writer = PrivateWriter([])
    one, other = (SettingsStore(writer, paths.settings_path()) for _ in "12")
    one.change(keys={"hint h": "z"})
    other.change(keys={"undo u": "v"})
    one.change(keys={"mute m": "n"})
    writer.worker.close(seconds=5)
    assert start().settings.keys == {"undo u": "v", "mute m": "n"}


def test_settings_open_from_a_pause_and_the_turn_goes_on(start):
    game = start()
    game.play("Ana")
    game.press("a d p")
    game.click("Settings")
    game.press("c escape a s")
    assert game.turn.moves == 2 and not game.settings.show_clock


def test_esc_keeps_the_key_and_the_usual_key_is_no_change(start):
    game = start()
    change(game, "turn hint", "escape")
    change(game, "turn undo", "z")
    change(game, "turn undo", "u")
    assert not game.settings.keys


def test_pause_and_going_on_change_on_every_screen_that_has_them(start):
    game = start()
    change(game, "turn pause", "z")
    change(game, "turn next", "n", "n")
    game.play("Ana", "Luis", discs=1)
    for key, screen in ("p", "Turn"), ("z", "Menu"), ("z", "Turn"), ("a d x", "TurnEnd"):
        game.press(key)
        assert game.screen == screen
    game.wait(1)
    assert "N | Next: Luis" in game.words
    game.press("n")
    assert game.name == "Luis"


def test_any_other_key_is_changed_from_f1_on_its_screen(start):
    game = start()
    game.press("f1 c")
    game.click("Journey")
    game.press("d")
    assert "D is already “Daily puzzle”" in game.words
    game.press("y")
    assert "Y | Journey" in game.words
    game.press("escape j")
    assert game.screen == "Title"
    game.press("y")
    assert game.screen != "Title"


def test_where_letters_are_typed_they_stay_text(start):
    game = start()
    game.app.context.change_settings(keys={"keys f1": "z"})
    game.press("n z")
    assert game.screen == "Setup"
    game.press("f1 c")
    game.click("Classic: 10")
    game.press("b")
    assert "for typing" in game.words and len(game.settings.keys) == 1


def test_a_chosen_key_is_exchanged_where_another_screen_has_it(start):
    game = start()
    game.app.context.change_settings(keys={"mute m": "j"})
    game.press("j")
    assert game.settings.muted and game.screen == "Title"
    game.press("f1")
    assert "J | Journey" not in game.words and "M | Journey" in game.words
    game.press("escape m")
    assert game.settings.muted and game.screen != "Title"


def test_an_exchange_goes_on_to_the_key_that_is_free(start):
    game = start()
    game.app.context.change_settings(keys={"mute m": "j", "keys f1": "m"})
    game.press("m")
    assert game.screen == "KeyList" and "F1 | Journey" in game.words


@pytest.mark.parametrize(
    ("language", "opening", "binding", "usual", "changed"),
    [
        ("en", "f5", "play space", "Press Space to play, or → to step", "Press Z to play, or →"),
        ("es", "f5", "step right", "Espacio reproduce; → avanza", "Espacio reproduce; Z avanza"),
        ("en", "f5 q", "guess_B b", "Press A, B or C", "Press A, Z or C"),
    ],
)
def test_advice_names_the_key_that_works(start, language, opening, binding, usual, changed):
    game = start(language=language)
    game.app.context.change_settings(discs=1)
    game.press(opening)
    assert usual in game.words
    game.app.context.change_settings(keys={binding: "z"})
    assert changed in game.words


def test_the_set_up_names_the_changed_key_before_anything_is_typed(start):
    game = start()
    game.app.context.change_settings(keys={"add enter": "ctrl+j"})
    game.press("n")
    assert "Type a name and press Ctrl+J" in game.words


def test_a_review_names_the_changed_key_for_its_mistakes(start):
    game = start()
    game.app.context.change_settings(keys={"next_decision n": "z"})
    game.play("Ana", discs=2).press("a s a d s a a d")
    game.settle(2)
    game.press("r")
    game.settle(1)
    game.press("home")
    assert "Press Z to see it" in game.words


def test_advice_names_only_actions_that_exist():
    for language in languages():
        named = set(re.findall(r"{key_of:(\S+) ", str(catalogue(language))))
        assert named and all(f"action.{name}" in catalogue(language) for name in named)


def test_the_tables_hold_every_key_that_is_live_in_play(start):
    game = start()
    game.app.context.speech = game.app.context.speech_as_text = True
    ctx, live = game.app.context, set()
    ctx.people.choose(game.who("Ana"))
    level = Choice(Kind.JOURNEY, journey_levels()[0].puzzle)
    for begin in (
        lambda: game.play("Ana", "Luis"),
        lambda: (
            game.abandon_match(),
            game.play("Ana", "Luis", way=Way.SIDE_BY_SIDE),
            game.press("a j"),
            game.wait(4),
        ),
        lambda: ctx.go(to.InMatch(ctx.stores.solo.play(level))),
        lambda: ctx.go(to.Practice(Choice(), 3)),
    ):
        begin()
        live |= {binding_of(action) for action in game.scene.all_actions() if action.keys}
    assert live - {binding_of(action) for table in TABLES for action in table} == {"leave escape"}


def test_stored_nonsense_is_passed_over(start):
    keys = {"left 1": 5, "hint h": "", "undo u": "no such key\0", "gone": "z", "left 2": "shift+"}
    paths.settings_path().parent.mkdir(exist_ok=True)
    paths.settings_path().write_text(json.dumps({"keys": keys, "volume": 9, "window": [1, 2]}))
    game = start()
    game.play("Ana")
    game.press("a d f1")
    assert (
        game.turn.moves == 1
        and game.words
        and (game.settings.volume, game.settings.window) == (5, None)
    )
