import random
from pathlib import Path

import pytest
from handins import PARTS, RIGHT, SECOND_CALL, SYNTAX_ERROR, program

from hanoi.cli import demo as demo_command
from hanoi.homework.assignment import Assignment
from hanoi.homework.marking import Marker
from hanoi.homework.pile import File
from hanoi.homework.platforms import Submission
from hanoi.people.tasks import FunctionReferee
from hanoi.resources import asset_path
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.recipe import Part
from hanoi.text.programs import Handout
from hanoi.text.translator import Translator, about
from hanoi.ui import destinations as to
from hanoi.ui.classroom import write_function
from hanoi.ui.classroom.roles import role_names

LOOP = """def hanoi(n):
    pegs = "ABC" if n % 2 else "ACB"
    for k in range(1, 2**n):
        print(pegs[(k & k - 1) % 3], "->", pegs[((k | k - 1) + 1) % 3])
"""


class Keeper(list):
    store, new_id, now = list.append, staticmethod(lambda: "id"), staticmethod(lambda: 0)


def looked(game):
    """A second goes by."""
    for _ in range(4):
        game.settle(0.25)
    return game.words


def dropped(start, text, place=None, name="mine.py"):
    game = start(size=(1024, 768))
    game.app.context.go(place or to.Demo(Puzzle.tower(3)))
    Path(name).write_text(text)
    game.drop(name)
    assert "Running your program" in game.words
    game.settle()
    return game


@pytest.mark.parametrize(("text", "ending"), [(RIGHT, "7 moves"), (SECOND_CALL, "second call")])
def test_a_dropped_program_plays_in_the_demo_by_itself(start, text, ending):
    game = dropped(start, text)
    assert game.screen == "Demo" and "mine.py" not in game.words and ending not in game.words
    game.wait(40)
    assert ending in game.words


def test_its_own_names_are_in_the_stack_the_tree_and_the_quiz(start):
    game = dropped(start, program(call="hanoi(2, 'X', 'Z', 'Y')").replace("spare", "via"))
    game.press("home right right right")
    assert "hanoi(n=2, source=X, target=Y, via=Z)" in game.words
    game.press("left left tab")
    assert {"X→Z", "Y→Z", "via"} <= {*game.words.split(" | ")}
    game.press("q")
    assert "hanoi(3, X, Z, Y) calls itself for 2 discs" in game.words
    game.press("1 3")
    assert "Not X to Z, but 2 discs from X to Y. See line 4." in game.words
    game.press("q o")
    assert game.scene.playback.moves_done == 3
    game.press("k right")
    assert "Line 5 moves disc 3 from X to Z" in game.words


def test_a_wrong_one_holds_the_disc_over_the_wrong_peg(start):
    game = dropped(start, SECOND_CALL)
    game.press("end")
    assert "Move 3 should be" in game.words and game.scene.viewer.board.held == "C"


def test_no_base_case_overflows(start):
    game = dropped(start, program(base="False"))
    game.press("end")
    assert "The stack overflows" in game.words and "hanoi(n=-9" in game.words


def test_a_long_function_scrolls_with_the_lit_line_and_a_long_line_wraps(start):
    move = "pass\n    " * 30 + PARTS["move"].replace("target)", "target, sep=' ', flush=True)")
    game = dropped(start, program(move=move))
    assert "flush" not in game.words
    game.press("home k right")
    assert "| 35 |" in game.words and "| flush |" in game.words and "| def |" in game.words


def test_a_saved_change_runs_with_the_same_discs(start):
    game = dropped(start, SYNTAX_ERROR)
    assert "SyntaxError" in game.words and "| def |" in game.words
    game.press("+")
    Path("mine.py").write_text(RIGHT)
    assert "of 15" in looked(game) and game.scene.playback.playing
    game.press("end")
    for half_saved in (Path("mine.py").unlink, Path("mine.py").touch):
        half_saved()
        assert "after 15 moves" in looked(game)
    Path("new").write_text(SECOND_CALL)
    Path("new").replace("mine.py")
    looked(game)
    game.press("end")
    assert "4 discs" in game.words and "second call" in game.words
    game.press("+ " * 9)
    assert "8 discs" in game.words


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text("")])
def test_a_file_that_stays_gone_or_empty_plays_no_more_until_it_is_back(start, lose):
    game = dropped(start, RIGHT)
    lose(Path("mine.py"))
    for _ in range(10):
        looked(game)
    assert "| def |" not in game.words
    Path("mine.py").write_text(RIGHT)
    assert "| def |" in looked(game)


@pytest.mark.parametrize(("name", "said"), [("notes.txt", "no program"), ("gone.py", "gone.py")])
def test_what_is_no_program_is_told(start, name, said):
    game = dropped(start, "A -> C", name="notes.txt")
    game.drop(name)
    assert said in looked(game) and "Running" not in game.words


def test_a_right_recursion_of_their_own_finishes_the_task(start, monkeypatch):
    keeper, lessons = Keeper(), Handout("lesson", "en").text()
    monkeypatch.setattr(
        write_function, "FunctionReferee", lambda who, _: FunctionReferee(who, keeper)
    )
    game = dropped(start, lessons, to.WriteFunction("ana"))
    assert game.scene.sitting and not keeper
    for text in (Handout("starter", "en").text(), SECOND_CALL, f"{SECOND_CALL}\n", LOOP, RIGHT):
        Path("mine.py").write_text(text)
        looked(game)
    turns = [(turn.ending, turn.mistake, turn.moves) for turn in keeper]
    assert turns == [("gave_up", Part.SECOND, 0), ("gave_up", None, 0), ("unaided", None, 7)]
    game.press("escape")
    assert game.screen == "WriteFunction" and "the task is done" in game.words


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--program gone.py", "gone.py"),
        ("9 --program mine.py", "at most 8 discs"),
        ("--program mine.py --lesson", "--lesson"),
        ("--program mine.py --puzzle line", "--program"),
    ],
)
def test_the_command_refuses_what_it_cannot_play(run, words, said):
    Path("mine.py").write_text(RIGHT)
    status, _, error = run("demo", *words.split())
    assert status == 2 and said in error


def test_the_command_opens_the_demo_on_the_file(run, start, monkeypatch):
    game = start()
    monkeypatch.setattr(demo_command, "run_window", lambda _, begin: begin(game.app) or 0)
    Path("mine.py").write_text(RIGHT)
    run("demo", "5", "--program", "mine.py")
    assert "of 31" in looked(game)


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
