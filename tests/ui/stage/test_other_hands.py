"""One switch, several fingers, an input method, and the settings for sound and the clock."""

import pygame
import pytest
from pygame.event import Event
from support import best_way

from hanoi.match.match import Way
from hanoi.match.referee import Phase
from hanoi.ui import destinations as to
from hanoi.ui.stage.draw.fonts import Fonts, letters
from hanoi.ui.stage.draw.scripts import left_to_right
from hanoi.ui.widgets.buttons import action_label


def lit_words(game):
    _, heard = game.app.painter.listen()
    return [each.text for each in heard if game.app.scanner.lit.contains(each.box.centre)]


def take(game, words):
    for _ in range(60):
        if words in lit_words(game):
            return game.press("space")
        game.settle(game.settings.switch_pace)
    raise AssertionError(f"{words} never lit on {game.screen}")


def test_one_switch_plays_from_the_first_screen_to_the_ranking(start):
    game = start()
    game.app.context.change_settings(discs=2, rounds=1)
    game.press("f9 o escape")
    for words in ("Play together", "+", "Done", "Play"):
        take(game, words)
    assert "Press when A is lit" in game.words
    for words in ("Skip", *"ASADSD", "Standings"):
        game.wait(0.6)
        take(game, words)
    game.wait(0.6)
    for words in ("More…", "Close", "To the podium", "Main menu", "Ranking"):
        take(game, words)
    assert game.screen == "Ranking" and "3 moves" in game.words


@pytest.mark.exhaustive
def test_one_switch_plays_a_whole_party_and_reaches_the_league(start):
    def touch(side, peg):
        take(game, ("ASDF", "JKL;")[side]["ABCD".index(peg)])

    game = start()
    game.app.context.change_settings(tutorial_seen=True, switch_pace=0.5)
    game.press("f9 o escape")
    for words in ("Play together", "+", "Done", "+", "Done", "Party", "Play"):
        take(game, words)
    seen = set()
    while game.screen != "Podium":
        game.settle(1)
        seen.add(game.screen)
        if game.screen == "Calling":
            take(game, "Call")
            game.settle(31)
        elif game.screen == "SideBySide" and game.referee.unready:
            take(game, "Ready!")
        elif game.referee.phase == Phase.PLAYING:
            seat = game.match.playing[0]
            for peg in best_way(seat.turn):
                touch(game.match.seats.index(seat), peg)
        elif game.referee.phase != Phase.COUNTDOWN:
            take(game, action_label(game.app.context, game.scene.actions()[0]))
    game.settle(3)
    take(game, "This week")
    assert game.screen == "League" and {"Programme", "Calling", "SideBySide"} <= seen


@pytest.mark.parametrize("pace", [0.5, 3.0])
def test_the_pegs_light_in_turn_at_the_chosen_pace_and_any_key_takes_one(start, pace):
    game = start()
    game.app.context.change_settings(one_switch=True, switch_pace=pace)
    game.play("Ana")
    game.press("d")
    assert game.turn.held == "A"
    game.wait(pace * 0.9)
    assert "A" in lit_words(game)
    game.wait(pace * 0.2)
    game.press("g")
    assert game.turn.replay == "AB" and "A" in lit_words(game)


def test_a_switch_that_is_a_letter_types_nothing_and_the_next_key_turns_it_off_again(start):
    game = start()
    game.press("f9 o")
    game.press("k")
    assert not game.settings.one_switch
    game.press("o escape")
    take(game, "Play together")
    game.type("k")
    assert "Type a new name" in game.words


def finger(game, kind, number, side, peg):
    box = [s.box for s in game.app.painter.lay_out().hotspots if s.release][1 - side]
    x, y = (box.x + box.w * (peg + 0.5) / 3) / 800, box.centre[1] / 500
    game.send(Event(kind, touch_id=4, finger_id=number, x=x, y=y))
    if number == 0 and kind == pygame.FINGERDOWN:
        game.send(Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(x * 800, y * 500), touch=True))


def test_two_people_drag_at_once_and_a_palm_changes_nothing(start):
    game = start()
    game.play("Ana", "Luis", way=Way.SIDE_BY_SIDE)
    game.press("a j")
    game.wait(3.1)
    for side in (0, 1):
        finger(game, pygame.FINGERDOWN, side, side, 0)
    finger(game, pygame.FINGERDOWN, 2, 0, 2)
    for side in (0, 1):
        finger(game, pygame.FINGERMOTION, side, side, side + 1)
    assert [seat.turn.held for seat in game.match.seats] == ["A", "A"]
    for number, side in (2, 0), (1, 1), (0, 0):
        finger(game, pygame.FINGERUP, number, side, side + 1)
    assert [seat.turn.replay for seat in game.match.seats] == ["AB", "AC"]


def test_a_tap_presses_a_button_once(start):
    game = start()
    game.press("f9")
    x, y = next(item for item in game.written if item.text == "Dark").ink.center
    game.send(
        Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(x, y), touch=True),
        Event(pygame.FINGERDOWN, touch_id=4, finger_id=0, x=x / 800, y=y / 500),
        Event(pygame.FINGERDOWN, touch_id=-1, finger_id=0, x=x / 800, y=y / 500),
    )
    assert game.settings.theme == "light"


def test_an_input_methods_unfinished_text_shows_and_keeps_the_keys(start):
    game = start()
    game.press("n")
    game.type("Li ")
    game.send(Event(pygame.TEXTEDITING, text="ming", start=4, length=0))
    game.press("backspace enter")
    assert "Li ming" in game.words and not game.settings.players
    game.type("明")
    game.press("enter")
    assert game.listed[0] == "Li 明"


@pytest.mark.parametrize(
    ("text", "placed"),
    [
        ("Ana (2)", "Ana (2)"),
        ("Next: אב גד", "Next: דג בא"),
        ("אב 7 moves", "בא 7 moves"),
        ("אב (2), גד", "בא (2), דג"),
        ("אב (גד), 7", "(דג) בא, 7"),
        ("אב (12) גד", "דג (12) בא"),
        ("שָׁם", "םשָׁ"),
    ],
)
def test_a_right_to_left_name_is_turned_by_itself(text, placed):
    assert "".join(left_to_right(letters(text))) == placed


def test_arabic_letters_join(start):
    start()
    ((font, run),) = Fonts().runs("سسس", 40, 0)
    assert font.size(run)[0] < 2.6 * font.size("س")[0]


def test_the_volume_has_steps_and_mute_keeps_it(start, monkeypatch):
    game, heard = start(), []
    monkeypatch.setattr(game.app.context.life.speaker, "flush", lambda _, **how: heard.append(how))
    for keys in ("f9 - -", "m", "m", "- - -", "+"):
        game.press(keys)
        game.app.after_frame()
    assert [round(how["loudness"], 2) for how in heard] == [
        0.36,
        0,
        0.36,
        0,
        0.04,
    ]


@pytest.mark.parametrize(("limit", "shown"), [(None, False), (60, True)])
def test_the_clock_can_be_hidden_unless_it_counts_down(start, limit, shown):
    game = start()
    game.press("f9 c escape")
    game.play("Ana", time_limit=limit)
    game.press("a s")
    game.wait(2)
    assert ("0:" in game.words, round(game.turn.seconds)) == (shown, 2)


def test_one_switch_passes_over_what_is_locked_and_a_field_that_it_cannot_fill(start):
    game = start()
    game.app.context.change_settings(one_switch=True)
    game.app.context.go(to.Journey())
    game.settle()
    assert len(game.app.scanner._stops) == 6  # Back, who, Play, level 1, the lake and More
    game.press("z")
    game.wait(0.1)
    assert game.screen == "Newcomer" and "Done" in lit_words(game)


def test_one_switch_stops_a_level_s_example_and_esc_still_leaves(start):
    game = start()
    game.app.context.people.choose(game.who("Ana"))
    game.press("j enter")
    game.app.context.change_settings(one_switch=True)
    game.wait(0.1)
    assert game.scene.hand
    game.press("z")
    assert not game.scene.hand
    game.press("escape")
    assert game.screen == "Journey"
