import random
from pathlib import Path

import pytest
from handins import RIGHT, SECOND_CALL, SYNTAX_ERROR

from hanoi.homework.assignment import Assignment
from hanoi.homework.marking import Marker
from hanoi.homework.pile import File
from hanoi.homework.platforms import Submission
from hanoi.resources import asset_path
from hanoi.text.translator import Translator, about
from hanoi.ui import destinations as to
from hanoi.ui.classroom.roles import role_names


def dropped(start, text):
    game = start()
    game.app.context.go(to.WriteFunction())
    Path("mine.py").write_text(text)
    game.drop("mine.py")
    assert "Running your program" in game.words
    game.settle()
    return game


@pytest.mark.parametrize(("text", "ending"), [(RIGHT, "15 moves"), (SECOND_CALL, "second call")])
def test_a_dropped_program_plays_on_the_board_by_itself(start, text, ending):
    game = dropped(start, text)
    assert game.screen == "PupilList" and "mine.py" in game.words and ending not in game.words
    for _ in range(20):
        game.wait(1)
    assert ending in game.words


def test_one_that_cannot_run_shows_its_error_and_leads_back(start):
    game = dropped(start, SYNTAX_ERROR)
    assert game.screen == "PupilCode" and "SyntaxError" in game.words
    game.press("escape")
    Path("mine.py").write_text(RIGHT)
    game.click("Click to run your program again")
    game.settle()
    assert game.screen == "PupilList"
    game.press("escape")
    assert game.screen == "WriteFunction"


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_checker_marks_the_starter_as_its_own_test_does(language):
    path = asset_path("text", language, about(language)["language.starter_file"])
    heading, mark, body = Path(path).read_text(encoding="utf-8").partition("\ndef ")
    source, target, spare = names = role_names(Translator(language))
    right = ["1", source, spare, target, source, target, spare, target, source]
    dice = random.Random(7)

    def found(blanks):
        text = body
        for value in blanks:
            text = text.replace("___", value, 1)
        return marking.submission(
            Submission(None, [File(("a.py",), (heading + mark + text).encode)])
        ).finding

    with Marker(Assignment(), run=True) as marking:
        assert found(right).verdict.kind == "optimal"
        assert "___" in found([]).error and found([]).verdict.kind == "unreadable"
        assert found(["0", *right[1:]]).verdict.cause == "base_case_late"
        causes = ["first_call"] * 3 + ["wrong_print"] * 2 + ["second_call"] * 3
        for index, cause in enumerate(causes, 1):
            slip = dice.choice([name for name in names if name != right[index]])
            verdict = found([*right[:index], slip, *right[index + 1 :]]).verdict
            assert (verdict.kind.passes, verdict.cause) == (False, cause), (index, slip)
