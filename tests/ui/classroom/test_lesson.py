import runpy
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from support import HANOI, ROOT, lesson_path

from hanoi.match.choice import Choice
from hanoi.solver import steps
from hanoi.solver.recipe import RIGHT, Draft, events
from hanoi.solver.recursion import outer_call
from hanoi.storage.bundled import function_lines
from hanoi.text.advice import call_text
from hanoi.text.translator import Translator, catalogue
from hanoi.ui import destinations as to
from hanoi.ui.classroom import listing
from hanoi.ui.classroom.editor import filled_lines
from hanoi.ui.classroom.listing import LINE_OF, lit_part
from hanoi.ui.classroom.slides import SLIDES

both_languages = pytest.mark.parametrize("language", ["en", "es"])


def debugger_trace(language):
    """At each call, print and return of the real file: the stack, and its top frame's line."""
    seen = []

    def note(frame):
        stack, top = [], frame
        while frame.f_code.co_name == "hanoi":
            stack.insert(0, tuple(frame.f_locals[name] for name in frame.f_code.co_varnames))
            frame = frame.f_back
        seen.append((tuple(stack), top.f_lineno - top.f_code.co_firstlineno if stack else None))

    def trace(frame, event, _):
        if frame.f_code.co_name != "hanoi":
            return None
        if event in ("call", "return"):
            note(frame if event == "call" else frame.f_back)
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        runpy.run_path(str(lesson_path(language)), {"print": lambda *_: note(sys._getframe(1))})
    finally:
        sys.settrace(before)
    return seen


@both_languages
def test_the_lit_line_is_the_one_that_a_debugger_shows(language):
    outer, real = outer_call(3, "A", "C"), debugger_trace(language)
    shown = [steps.step_at(outer, number) for number in range(1, steps.step_count(3) + 1)]
    assert [(step.stack, LINE_OF.get(lit_part(step))) for step in shown] == real
    assert [(e.stack, LINE_OF.get(e.part)) for e in events(RIGHT, outer, 9)] == real
    assert {line for _, line in real} == {*LINE_OF.values(), None}


@both_languages
def test_the_file_prints_an_optimal_solution_in_the_names_under_the_pegs(language):
    printed = subprocess.run([sys.executable, lesson_path(language)], capture_output=True).stdout
    flags = ["--discs", "3", "--to", "C"]
    checked = subprocess.run([*HANOI, "check", *flags], input=printed, capture_output=True)
    tr = Translator(language)
    roles = ", ".join(tr(f"role.{role}") for role in ("source", "target", "spare"))
    assert checked.stdout.startswith(b"optimal")
    assert function_lines(language)[0] == f"def hanoi(n, {roles}):"
    assert tuple(line for line, _ in filled_lines(tr, Draft.of())) == function_lines(language)


@pytest.fixture
def lesson(start):
    game = start(size=(1024, 768))
    game.press("f6")
    return game


def settled(game):
    game.wait(60)
    game.wait(60)
    return game.words


def go_to(game, words):
    while game.scene.slide.words != words:
        game.press("pagedown")
    return settled(game)


def test_a_clicker_walks_it_in_45_clicks_and_back_through_the_same_screens(lesson):
    seen = []
    while not seen or seen[-1] != settled(lesson):
        seen.append(settled(lesson))
        lesson.press("pagedown")
    assert len(seen) == len(SLIDES) <= 46
    for words in reversed(seen):
        assert sorted(settled(lesson).split(" | ")) == sorted(words.split(" | "))
        lesson.press("pageup")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("ask_largest", "on B"),
        ("ask_rest", "from spare to target"),
        ("ask_done", "base case"),
        ("ask_cost", "T(n − 1)"),
        ("ask_shorter", "No."),
        ("ask_legend", "585 billion"),
    ],
)
def test_a_question_has_its_own_screen_before_its_answer(lesson, question, answer):
    assert answer not in go_to(lesson, question)
    lesson.press("pagedown")
    assert answer in settled(lesson)


def test_n_and_p_go_from_chapter_to_chapter(lesson):
    for keys, chapter in (("n n", "write"), ("p", "leap"), ("right p", "leap"), ("p p", "rules")):
        lesson.press(keys)
        assert lesson.scene.slide == next(slide for slide in SLIDES if slide.chapter == chapter)


def test_the_trace_shows_the_real_stack(lesson):
    go_to(lesson, "trace")
    real = [stack for stack, _ in debugger_trace("en")]
    for stop in (1, 2, 4, 5, 6, 10, 11, 12, 20, 21):
        frames = [
            text
            for text in settled(lesson).split(" | ")
            if text[:6] == "hanoi(" and "n" not in text[5:]
        ]
        assert frames == list(map(call_text, real[stop - 1]))
        lesson.press("pagedown")


def test_wrong_choices_fail_on_the_board(lesson):
    assert "hanoi(-9," in go_to(lesson, "no_base")
    go_to(lesson, "swapped")
    assert (
        lesson.scene.editor.trial.reason == "larger_on_smaller" and lesson.scene.editor.board.held
    )
    lesson.press("tab tab tab 3 tab 2 enter")
    assert lesson.scene.editor.draft == Draft.of() and "It works" in settled(lesson)


def test_one_key_shows_pseudocode(lesson):
    assert "print(1," in go_to(lesson, "trace")
    lesson.press("w")
    assert "print" not in lesson.words and "move disc 1 from" in lesson.words


def test_the_code_is_saved_but_never_over_a_changed_copy(lesson):
    lesson.press("s s")
    lesson.settle()
    saved = Path("home/towers.py")
    assert saved.read_bytes() == lesson_path("en").read_bytes()
    saved.write_text("a pupil's work")
    lesson.press("s")
    lesson.settle()
    assert saved.read_text() == "a pupil's work" and "towers-2.py" in lesson.words


def test_leaving_asks_about_the_lesson(lesson):
    lesson.press("escape")
    assert "Leave the lesson?" in lesson.words


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("1 1 3 2 1 2 3 2 1", "It works: the tower is on C after 7 moves."),
        ("1 1 2 3 1 2 3 2 1", "disc 2 from A to C. Disc 2 is larger than disc 1"),
        ("4 1 3 2 1 2 3 2 1", "the stack overflows"),
        ("3 1 3 2 1 2 3 2 1", "It works: the tower is on C after 7 moves."),
        ("2 1 3 2 1 2 3 2 1", "disc 2 is not on top of A"),
        ("1 1 3", "A blank is still empty"),
    ],
)
def test_a_pupil_writes_the_function_and_reads_what_went_wrong(start, keys, said):
    game = start()
    game.press(f"c w {keys} enter")
    assert said in settled(game)


def test_the_function_can_be_written_by_mouse(start):
    game = start()
    for label in ("Teacher", "Lesson", "Write the function", "n == 1"):
        game.click(label)
    for role in "source spare target source target spare target source".split():  # noqa: SIM905
        game.click(role)
    game.click("Run")
    assert "It works" in settled(game)


def test_in_practice_a_smaller_tower_moves_as_a_block_and_its_moves_are_counted(start):
    game = start()
    game.app.context.go(to.Practice(Choice(), 5))
    game.press("b a")
    assert "A block of 4 discs" in game.words and game.scene.turn.moves == 0
    game.press("s")
    game.wait(1)
    assert 0 < game.scene.turn.moves < 15 and "takes 15 moves" in game.words
    game.press("a d s d")  # a key hurries the block to its end
    game.wait(9)
    assert game.scene.turn.solved and game.scene.turn.moves == 31


@pytest.mark.parametrize(("pegs", "said"), [("1 3 2", "It works"), ("1 2 3", "Disc 2 is larger")])
def test_the_first_line_can_be_tried_alone_and_the_base_case_stays_a_secret(lesson, pegs, said):
    go_to(lesson, "ask_first_call")
    lesson.press(f"tab {pegs} enter")
    assert said in settled(lesson) and "base case" not in lesson.words


def test_a_disc_that_is_out_of_reach_lifts_no_other_and_the_wrong_line_is_blamed(start):
    game = start()
    game.press("c w 1 1 3 2 1 2 1 2 3 enter")
    assert "disc 1 is not on top of A" in settled(game)
    editor = game.scene.editor
    assert editor.board.held is None and editor.draft.first_wrong_part == "second"


@pytest.mark.parametrize(
    ("answers", "part", "at_fault"),
    [
        ("1 1 2 3 1 2 3 2 1", "first", True),
        ("1 1 3 2 1 3 3 2 1", "move", True),
        ("1 1 3 2 1 2 1 2 3", "second", True),
        ("1 1 2 3 1 2 1 2 3", "first", True),
        ("2 1 3 2 1 2 3 2 1", "base", True),
        ("3 1 3 2 1 2 1 2 3", "second", True),
        ("1 1 3 2 1 2 3 2 1", None, False),
    ],
)
def test_a_refused_move_lights_the_first_line_to_mend(start, monkeypatch, answers, part, at_fault):
    lit = []
    monkeypatch.setattr(
        listing, "draw_lit_line", lambda _, __, ___, part, at_fault: lit.append((part, at_fault))
    )
    game = start()
    game.press(f"c w {answers} enter")
    game.wait(0.1)
    assert lit[-1] == ("head", False)
    game.wait(60)
    assert lit[-1] == (part, at_fault)


@both_languages
@pytest.mark.parametrize("base", [0, 1, 2])
def test_the_code_that_is_shown_prints_the_moves_that_are_played(language, base):
    draft, printed = Draft.of().with_blank(0, base), []
    code = "\n".join(line for line, _ in filled_lines(Translator(language), draft))
    exec(f"{code}\nhanoi(3, 'A', 'C', 'B')", {"print": lambda *words: printed.append(words)})
    played = [e.move for e in events(draft.recipe, outer_call(3, "A", "C"), 9) if e.move]
    assert printed == [(disc, source, "->", target) for disc, source, target in played]


def test_a_base_case_at_zero_moves_nothing_in_plain_words_and_is_not_hurried(start):
    game = start()
    game.press("c w 3 1 3 2 1 2 3 2 1 w enter")
    assert "nothing to move: stop" in game.words and "disc 0" not in game.words
    game.wait(1.5)
    assert game.scene.editor.event.stack[-1].discs == 0


@both_languages
def test_recursion_is_named_as_soon_as_the_plan_uses_itself(language):
    texts = catalogue(language)
    said = (slide.words for slide in SLIDES if slide.words)
    assert next(w for w in said if "recursi" in texts[f"lesson.{w}"]) == "open_first"


def test_no_question_follows_another_without_its_answer():
    assert not any(one.asks and following.asks for one, following in pairwise(SLIDES))


@pytest.mark.parametrize(
    ("guide", "clicks"), [("teacher-guide", "clicks"), ("guia-docente", "clics")]
)
def test_the_guides_count_the_clicks(guide, clicks):
    assert f"{len(SLIDES) - 1} {clicks}" in (ROOT / f"docs/{guide}.md").read_text(encoding="utf-8")
