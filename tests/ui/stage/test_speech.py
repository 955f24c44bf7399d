import importlib
import string
import sys
import threading
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest
from handins import SECOND_CALL, from_moodle
from lab import look, played, set_task
from support import peg_keys
from tour import tour

from hanoi.match.choice import Choice
from hanoi.match.match import Way
from hanoi.people.tasks import TaskKind
from hanoi.text.spoken import code_in_words, operators_in_words
from hanoi.text.translator import Translator, catalogue
from hanoi.ui import destinations as to
from hanoi.ui.results import sharing
from hanoi.ui.stage import loop
from hanoi.ui.stage.platform import voice
from hanoi.ui.stage.platform.voice import Utterance, Voice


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


class Reader:
    """A screen reader: it has a queue of its own, and cannot say whether it is talking."""

    name, running = "NVDA", True
    features = SimpleNamespace(supports_set_voice=False, supports_is_speaking=False)

    def __init__(self):
        self.heard = []

    def output(self, text, interrupt):
        if not self.running:
            raise OSError
        self.heard.append(text)


class OneCore(Reader):
    """It talks until the test ends the sentence, and anything new cuts that off."""

    name, ended, began = "OneCore", True, 0
    features = SimpleNamespace(supports_set_voice=False, supports_is_speaking=True)

    @property
    def speaking(self):
        return not self.ended and time.monotonic() > self.began + 0.03

    def output(self, text, interrupt):
        cut, self.ended, self.began = not self.ended, False, time.monotonic()
        self.heard += ["cut"] * cut + [text]


def library(monkeypatch, *backends):
    def best():
        if not (running := [backend for backend in backends if backend.running]):
            raise ValueError("no backend")
        return running[0]

    prism = SimpleNamespace(Context=lambda: SimpleNamespace(create_best=best), PrismError=OSError)
    monkeypatch.setattr(voice, "import_module", lambda name: prism)


def soon(condition):
    limit = time.monotonic() + 5
    while not condition() and time.monotonic() < limit:
        time.sleep(0.005)
    return condition()


def tell(speaker, *texts, interrupts=False):
    for text in texts:
        speaker.say(Utterance([text], "en", interrupts))


def test_a_voice_with_no_queue_ends_each_sentence_unless_a_key_interrupts(monkeypatch):
    library(monkeypatch, windows := OneCore())
    speaker = Voice(as_text=False, tell=print)
    first, second = "Disc 1 dropped on D.", "End of the turn."
    tell(speaker, first, second, "Stale.")
    time.sleep(0.4)
    assert soon(lambda: windows.heard == [first]) and speaker.speaking
    windows.ended = True
    assert soon(lambda: windows.heard == [first, second])
    tell(speaker, "Standings.", interrupts=True)
    assert soon(lambda: windows.heard[2:] == ["cut", "Standings."])
    windows.ended = True
    assert soon(lambda: not speaker.speaking) and len(windows.heard) == 4
    speaker.close(5)


def test_a_voice_that_never_says_it_has_ended_is_not_waited_for_for_ever(monkeypatch):
    library(monkeypatch, windows := OneCore())
    monkeypatch.setattr(voice, "_LETTERS_A_SECOND", 1000)
    tell(speaker := Voice(as_text=False, tell=print), "A.", "B.")
    speaker.close(5)
    assert windows.heard == ["A.", "cut", "B."]


def test_how_long_a_screen_reader_talks_is_estimated_and_text_never_talks(monkeypatch):
    library(monkeypatch, reader := Reader())
    speaker, text = Voice(as_text=False, tell=print), Voice(as_text=True, tell=print)
    for each in (speaker, text):
        tell(each, "Long. " * 50, "A.")
    assert not text.speaking and soon(lambda: len(reader.heard) == 2)
    time.sleep(0.2)
    assert speaker.speaking
    tell(speaker, "B.", interrupts=True)
    assert soon(lambda: not speaker.speaking)
    for each in (speaker, text):
        each.close(5)


@pytest.mark.parametrize("stands_in", [True, False])
def test_speech_comes_back_to_a_screen_reader_that_restarts(monkeypatch, stands_in):
    before, after, system = Reader(), Reader(), Reader()
    system.name, system.running, after.running = "SAPI", stands_in, False
    library(monkeypatch, before, after, system)
    tell(speaker := Voice(as_text=False, tell=print), "A.")
    assert soon(lambda: before.heard)
    before.running = False
    tell(speaker, "B.")
    assert soon(lambda: not speaker.speaking) and system.heard == ["B."] * stands_in
    after.running = True
    tell(speaker, "C.")
    speaker.close(5)
    assert after.heard == ["C."]


def test_a_voice_that_hangs_holds_up_no_key(start, monkeypatch):
    release, spoken, reader = threading.Event(), [], Reader()
    reader.output = lambda *said: release.wait(20) and spoken.append(said)
    library(monkeypatch, reader)
    game = start()
    game.press("v")
    game.play("Ana", discs=2)
    for key in peg_keys(2).split():
        game.press(key)
        game.app.after_frame()
    assert game.screen == "TurnEnd" and not spoken and game.app.narrator.voice.speaking
    release.set()
    game.app.narrator.voice.close(5)
    assert spoken[-1][0].startswith("Disc 1 dropped on D.") and spoken[-1][1]


def test_the_systems_voice_is_changed_only_for_another_language(monkeypatch):
    voices, backend = [], Reader()
    backend.features = SimpleNamespace(supports_set_voice=True, supports_is_speaking=False)
    backend.voices_count, backend.voice = 3, 1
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
    library(monkeypatch)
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


def test_a_markbook_says_what_each_mark_is_and_where_its_cursor_stands(desk, shared, hear):
    set_task(shared, TaskKind.FUNCTION)
    played(shared, "Ana Pérez", 3, mode="function")
    look(desk)
    desk.app.context.switch_speech()
    assert "Ana, finished | Luis, not started" in hear(desk, "ctrl+d")
    marks = hear(desk, "tab")
    assert "Ana Pérez, not started, finished | 2, Luis Gil, not started, not started" in marks
    hear(desk, "down")
    assert hear(desk, "down") == "Luis Gil, Write the function, not started"


def test_homework_says_what_is_missing_what_passes_and_the_code_that_mends_it(desk, hear):
    desk.drop(from_moodle("in.zip", {"Ana Pérez": SECOND_CALL}))
    desk.press("enter")
    hear(desk)
    desk.app.context.switch_speech()
    said = hear(desk)
    assert "Luis Gil, Not handed in" in said and "1 passes, 2 wrong" in said
    assert "2, if n equals 0 colon" in said and "The mistake is in line 6." in said
    assert "Move 3 is B to A" in said and "It should be: hanoi open paren n minus 1, spare" in said


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["if n equals blank colon", "hanoi open paren n minus 1, blank", "| n equals 2"]),
        ("es", ["if n igual a hueco dos puntos", "n menos 1, hueco", "| n igual a 2"]),
    ],
)
def test_code_is_read_with_its_operators_and_blanks(start, hear, language, lines):
    game = start(language=language)
    game.press("v")
    game.app.context.go(to.WriteFunction())
    said = hear(game, "ctrl+d").replace("1, n ", "1 | n ")
    assert [line for line in lines if line not in said] == []


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_sign_of_code_has_words_and_a_hyphen_in_a_name_has_none(language):
    tr = Translator(language)
    signs = f"{' '.join(string.punctuation)} == != <= >= += -= -> ** //"
    assert {*code_in_words(tr, signs)} & {*string.punctuation} == {*"$,?_`"}
    assert operators_in_words(tr, "Ana-Luisa: 2027-01-01 (1/2)") == "Ana-Luisa: 2027-01-01 (1/2)"
    assert "-" not in operators_in_words(tr, "n-1, n - 1")


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "1 star | 0/21 stars | 2 stars"), ("es", "1 estrella | 0/21 estrellas | 2 estrellas")],
)
def test_one_star_is_singular(start, hear, language, words):
    game = start(language=language)
    hear(game, "v")
    game.app.context.to_say += ["1 ★", "0/21 ★", "★★☆"]
    assert hear(game) == words


def test_results_are_read_once_each_from_the_winner_down(start, hear):
    game = start()
    game.press("v")
    game.play("Ana", "Luis", discs=2, rounds=1)
    for keys in (peg_keys(2), f"a d d a {peg_keys(2)}"):
        hear(game, keys)
        heard = hear(game, "x")
    assert game.screen == "Standings" and heard.count("1, Ana") == 1
    assert "none wasted, 3 stars, 1 round won | 2, Luis" in heard and heard.endswith("podium, X")
    heard = hear(game, "x")
    assert heard.count("1, Ana") == 1 and heard.index("1, Ana") < heard.index("2, Luis")
    game.press("escape f8 t")
    hear(game)
    assert hear(game, "b") == "All results"
    game.press("p")
    assert "| 1, Ana, 3 moves" in hear(game) and game.screen == "Scoreboard"


def test_a_duel_counts_down_from_three(start, hear):
    game = start()
    game.press("v")
    game.play("Ana", "Luis", way=Way.SIDE_BY_SIDE)
    counted = f"{hear(game, 'a j')} | {hear(game)}".split(" | ")
    assert [each for each in counted if each in ("3", "2", "1", "Go!")] == ["3", "2", "1", "Go!"]


def test_a_key_that_changes_something_says_so(start, hear, monkeypatch):
    monkeypatch.setattr(sharing, "set_clipboard", lambda text: True)
    game = start()
    game.app.context.people.choose(game.who("Ana"))
    hear(game, "v")
    assert (hear(game, "m"), hear(game, "m")) == ("Sound, Off", "Sound, On")
    hear(game, "f9")
    assert hear(game, "t") == "Light or dark, Light"
    assert hear(game, "c") == "Show the clock, Off"
    game.press("escape d enter")
    game.solve()
    hear(game)
    assert hear(game, "s") == hear(game, "s") == "Copied"
