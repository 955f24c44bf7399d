import importlib
import sys
import threading
from contextlib import suppress
from types import SimpleNamespace

import pytest
from support import peg_keys
from tour import tour

from hanoi.match.choice import Choice
from hanoi.match.match import Way
from hanoi.match.players import MAX_GAME_DISCS
from hanoi.text.translator import catalogue
from hanoi.ui import destinations as to
from hanoi.ui.stage import loop
from hanoi.ui.stage.platform import voice
from hanoi.ui.stage.platform.voice import Utterance, Voice
from hanoi.ui.widgets.rings import RINGS


@pytest.fixture
def said(monkeypatch):
    sentences = []
    monkeypatch.setattr(Voice, "_run", lambda self: None)
    monkeypatch.setattr(Voice, "say", lambda self, utterance: sentences.extend(utterance.sentences))
    return sentences


@pytest.fixture
def hear(said):
    def after(game, keys="", text=""):
        said.clear()
        game.type(text)
        game.press(keys)
        for _ in range(6):
            game.app.after_frame()
            game.settle(0.4)
        return " | ".join(said)

    return after


def test_a_blind_player_gets_from_the_start_to_the_ranking(start, hear):
    game = start()
    game.app.context.change_settings(tutorial_seen=True, discs=2, rounds=1)
    assert hear(game) == ""
    assert hear(game, "v").startswith("Towers of Hanoi | The arrows")
    assert (hear(game, "down"), hear(game, "up")) == ("Journey", "Play together")
    assert "Type a name and press Enter" in hear(game, "enter")
    assert hear(game, text="Ana") == "Ana" and "1 player" in hear(game, "enter")
    turn = hear(game, "enter")
    assert turn.startswith("Turn | Ana") and "Goal: all 2 discs on D. The pegs are A, S, D" in turn
    assert hear(game, "a") == "Disc 1 lifted from A."
    assert hear(game, "s") == "Disc 1 dropped on S."
    hear(game, "a")
    assert (
        hear(game, "s")
        == hear(game, "s")
        == "Disc 2 is larger than disc 1, so it cannot go on top."
    )
    assert hear(game, "t") == (
        "From the bottom up. A: 2. S: 1. D: empty. | Disc 2 lifted from A."
        " | Goal: all 2 discs on D. 1 move."
    )
    assert hear(game, "a") == "Disc 2 back on A."
    end = hear(game, "a d s d")
    assert "Disc 1 dropped on D. | End of the turn | Perfect, Ana! | 3 stars" in end
    assert "3 moves, none wasted" in end and "Standings, X" in end
    while game.screen != "Title":
        hear(game, "escape" if game.screen == "Podium" else "x")
    while hear(game, "down") != "Ranking":
        assert game.scene.focus != "quit"
    ranking = hear(game, "enter")
    assert ranking.startswith("Ranking") and "1, Ana" in ranking and "3 moves" in ranking
    assert hear(game, "escape v").endswith("Speech off.") and hear(game, "down") == ""


def test_a_ticking_clock_is_silent_and_one_key_reads_the_screen_again(start, hear):
    game = start()
    game.press("v")
    game.play("Ana")
    hear(game, "a s")
    assert hear(game) == "" and game.turn.seconds > 2
    assert "Ana" in hear(game, "ctrl+d")


def test_side_by_side_each_sentence_says_whose_it_is_and_a_shuffle_reads_its_goal(start, hear):
    game = start(language="es")
    game.press("v")
    game.play("Ana", "Luis", way=Way.SIDE_BY_SIDE, choice=Choice.from_text("code classic:AAB-CBA"))
    hear(game, "a j")
    game.wait(3)
    hear(game)
    assert hear(game, "j").startswith("Luis: Disco 2 levantado de J.")
    towers = hear(game, "t")
    assert "Ana: Meta. A: 1. S: 2. D: 3." in towers and "Luis: De abajo arriba. J: 3, 2." in towers


@pytest.mark.exhaustive
def test_every_screen_says_what_it_is_and_every_control_has_words(start, said):
    game = start()
    game.app.context.speech = game.app.context.speech_as_text = True
    mute = set()
    for _ in tour(game):
        game.app.context.read_again()
        said.clear()
        game.app.after_frame()
        assert said and (game.scene.overlay or f"screen.{game.screen}" in catalogue("en")), (
            game.screen
        )
        before = game.scene.focus
        for target in game.app.painter.lay_out().targets[:30]:
            game.scene.focus = target.name
            game.app.painter.redraw()
            canvas, heard = game.app.painter.listen()
            if not game.app.narrator._pointed_at(canvas, heard, None)[1]:
                mute.add((game.screen, target.name))
        game.scene.focus = before
        game.app.painter.redraw()
    assert not mute


def test_each_disc_has_its_own_pitch():
    for rings in RINGS.values():
        notes = [rings.tune(disc).notes for disc in range(1, MAX_GAME_DISCS + 1)]
        assert notes == sorted(set(notes), reverse=True)


def test_as_text_each_sentence_is_a_line(start, capsys):
    game = start()
    game.app.context.speech = game.app.context.speech_as_text = True
    game.play("Ana", discs=2)
    game.app.after_frame()
    game.press(peg_keys(2)[:3])
    game.app.after_frame()
    game.app.narrator.voice.close(5)
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Turn" and lines[-2:] == ["Disc 1 lifted from A.", "Disc 1 dropped on S."]


def library(monkeypatch, backend):
    def best():
        if backend is None:
            raise ValueError("no backend")
        return backend

    prism = SimpleNamespace(Context=lambda: SimpleNamespace(create_best=best), PrismError=OSError)
    monkeypatch.setattr(voice, "import_module", lambda name: prism)


def test_a_voice_that_hangs_holds_up_no_key(start, monkeypatch):
    release, spoken = threading.Event(), []
    features = SimpleNamespace(supports_set_voice=False)
    output = lambda *said: release.wait(20) and spoken.append(said)  # noqa: E731
    library(monkeypatch, SimpleNamespace(features=features, output=output))
    game = start()
    game.press("v")
    game.play("Ana", discs=2)
    for key in peg_keys(2).split():
        game.press(key)
        game.app.after_frame()
    assert game.screen == "TurnEnd" and not spoken
    release.set()
    game.app.narrator.voice.close(5)
    assert ("Disc 1 dropped on S.", True) in spoken


def test_the_systems_voice_is_changed_only_for_another_language(monkeypatch):
    voices = []
    backend = SimpleNamespace(
        features=SimpleNamespace(supports_set_voice=True), voices_count=3, voice=1
    )
    backend.get_voice_language = ["en-US", "en-GB", "es-ES"].__getitem__
    backend.output = lambda *_: voices.append(backend.voice)
    library(monkeypatch, backend)
    speaker = Voice(as_text=False, tell=print)
    for language in ("en", "es"):
        speaker.say(Utterance(["A"], language, False))
    speaker.close(5)
    assert voices == [1, 2]


@pytest.mark.parametrize("installed", [True, False])
def test_with_no_voice_it_says_so_and_goes_on(start, monkeypatch, installed):
    library(monkeypatch, None)
    if not installed:
        monkeypatch.setattr(voice, "import_module", importlib.import_module)
        monkeypatch.setitem(sys.modules, "prism", None)
    game = start()
    game.press("v")
    game.app.after_frame()
    game.app.narrator.voice._thread.join(5)
    game.press("n")
    game.app.after_frame()
    assert (
        game.screen == "Setup"
        and ("no screen reader" if installed else "without speech") in game.words
    )


def test_esc_on_the_first_screen_asks_a_listener_before_it_quits(start, hear):
    game = start()
    hear(game, "v")
    assert "Quit the game?" in hear(game, "escape")
    hear(game, "escape")
    assert game.screen == "Title" and game.app.stack.running
    hear(game, "escape enter")
    assert not game.app.stack.running


def test_the_journey_says_whose_it_is_and_what_is_locked_and_marks_its_example(start, hear):
    game = start()
    game.app.context.people.choose(game.who("Ana"))
    hear(game, "v")
    said = hear(game, "j")
    assert "| Ana |" in said and "Forest, locked" in said and "Lake, 0 stars" in said
    hear(game, "enter")
    assert not game.scene.hand
    game.press("e")
    game.wait(2)
    assert "Example: Disc 1 lifted" in hear(game, "t")


def test_keys_that_are_signs_are_said(start, hear):
    game = start()
    game.app.context.change_settings(keys={"left 1": "left"})
    hear(game, "v")
    assert "Keys, left arrow S D" in hear(game, "f9")
    assert "minus / PgUp, The day before" in hear(game, "escape d f1")


def test_one_switch_hears_a_peg_s_name_alone_and_what_a_stepper_s_button_changes(start, hear):
    game = start()
    hear(game, "v")
    game.play("Ana")
    hear(game)
    game.app.context.change_settings(one_switch=True, switch_pace=0.5)
    assert "A | S | D" in hear(game)
    game.app.context.change_settings(switch_pace=1)
    game.app.context.go(to.Options())
    hear(game)  # the whole dialog
    assert "Each stays lit for, minus, 1 s" in " | ".join(hear(game) for _ in range(8))


def test_speech_as_text_comes_back_as_text_and_is_not_stored(start, hear):
    game = start()
    game.app.context.speech = game.app.context.speech_as_text = True
    hear(game, "v")
    hear(game, "v")
    game.app.context.remember_speech()
    assert game.app.narrator.voice._as_text and not game.settings.speech


@pytest.mark.parametrize("crashes", [False, True])
def test_speech_is_remembered_unless_it_brought_the_game_down(start, run, monkeypatch, crashes):
    def play(app):
        app.context.switch_speech()
        if crashes:
            raise SystemError

    monkeypatch.setattr(loop, "run", play)
    with suppress(SystemError):
        run("play")
    game = start()
    assert game.app.context.speech is not crashes
    game.app.context.switch_speech()
    assert not game.settings.speech


def test_a_party_a_call_and_a_crown_are_spoken(start, hear):
    game = start()
    game.press("v n")
    assert hear(game, "ctrl+p").startswith("Party")
    game.play("Ana", "Luis", way=Way.BID, rounds=1)
    assert "Goal. A:" in hear(game) and "Goal. A:" in hear(game, "t")
    assert "Ana, called 9" in hear(game, "9 enter")
    game.press("right 1 2 enter x")
    game.solve()
    hear(game)
    hear(game, "x")
    assert "Ana: 1 crown" in hear(game, "x")
