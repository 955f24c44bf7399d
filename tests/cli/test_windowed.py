import sys

import pytest

from hanoi.cli import windowed
from hanoi.text import translator


@pytest.fixture
def double_click(monkeypatch):
    """Gives the exit code and the alerts of a start without streams."""

    def start(*words):
        alerts = []
        with monkeypatch.context() as patch:
            patch.setattr(windowed, "show_alert", lambda *alert: alerts.append(alert))
            for name in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, name, None)
            code = windowed.main(words)
            for stream in (sys.stdin, sys.stdout, sys.stderr):
                stream.close()
        return code, alerts

    return start


def test_a_start_that_goes_well_shows_no_alert(double_click):
    assert double_click("solve", "2") == (0, [])


def test_a_problem_is_shown_in_the_system_language(double_click, run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    words = ("play", "--roster", "5B.xlsx")
    sentence = run(*words)[2].removeprefix("hanoi: ").strip()
    assert "5B.xlsx" in sentence
    assert double_click(*words) == (2, [("Torres de Hanói", sentence)])


def test_a_crash_shows_what_to_do_the_build_and_the_cause(double_click, monkeypatch):
    monkeypatch.setattr("hanoi.cli.play.run", lambda *_: 1 / 0)
    code, [(_, text)] = double_click("--lang", "es")
    assert code == 1 and text.startswith("El juego se ha detenido")
    assert ", Python 3." in text and text.endswith("ZeroDivisionError: division by zero")


def test_missing_texts_are_reported_in_both_languages(double_click, monkeypatch, tmp_path):
    monkeypatch.setattr(translator, "asset_path", tmp_path.joinpath)
    monkeypatch.setattr(translator, "catalogue", translator.catalogue.__wrapped__)
    code, [(_, text)] = double_click()
    assert code and "Download it again" in text and "Descárgalo de nuevo" in text
