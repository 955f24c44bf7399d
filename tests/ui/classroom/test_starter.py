"""The file with blanks that pupils fill in, and its self-test."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import starter_path

from hanoi import solve
from hanoi.solver.recipe import CHOICES, Draft
from hanoi.storage.bundled import function_lines
from hanoi.text.translator import Translator
from hanoi.ui import destinations as to
from hanoi.ui.classroom.roles import role_names

both_languages = pytest.mark.parametrize("language", ["en", "es"])
BLANKS = {"en": "There are still blanks", "es": "Aún quedan huecos"}
WORKS = {"en": "It works!", "es": "¡Funciona!"}
RIGHT = Draft.of()


def filled(language, draft):
    names = role_names(Translator(language))
    base, *pegs = draft.blanks
    words = iter([base, *(None if peg is None else names[peg] for peg in pegs)])
    text = starter_path(language).read_text(encoding="utf-8")
    return re.sub(
        r"___(?=[,)]|:  #)", lambda _: "___" if (w := next(words)) is None else str(w), text
    )


def verdict(code):
    printed = []
    exec(code, {"print": lambda *words: printed.append(words)})
    return printed[-1][0]


@both_languages
def test_as_it_comes_it_asks_for_its_blanks_without_a_traceback(language):
    ran = subprocess.run(
        [sys.executable, "-X", "utf8", starter_path(language)], capture_output=True
    )
    assert (ran.returncode, ran.stderr) == (0, b"") and BLANKS[language] in ran.stdout.decode()
    for index in range(len(CHOICES)):
        assert verdict(filled(language, RIGHT.emptied(index))).startswith(BLANKS[language])


@both_languages
def test_filled_rightly_it_says_so_and_its_function_prints_the_solution(language):
    code, printed = filled(language, RIGHT), []
    assert verdict(code).startswith(WORKS[language]) and function_lines(language)[0] in code
    exec(code, names := {"print": lambda *words: printed.append(words)})
    printed.clear()
    names["hanoi"](5, "B", "A", "C")
    assert [(disc, a, b) for disc, a, _, b in printed] == list(solve(5, "B", "A"))


@both_languages
def test_a_base_case_at_zero_works_once_it_only_returns(language):
    code = filled(language, RIGHT.with_blank(0, 0))
    assert "n == 0" in verdict(code)
    assert verdict(re.sub(r" {8}mover?\(n.*\n", "", code)).startswith(WORKS[language])


@both_languages
def test_any_wrong_blank_is_told_with_its_size(language):
    for index, choices in enumerate(CHOICES):
        for value in set(choices) - {RIGHT.blanks[index]}:
            said = verdict(filled(language, RIGHT.with_blank(index, value)))
            assert re.match(r"(It fails with|Falla con) n = \d: ", said)


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        (
            "1, source, spare, target",
            "1, source, target, spare",
            "2: move 2, disc 2 from A to C: it",
        ),
        ("1, spare, target, source", "1, source, target, spare", "not on top of A"),
        ("1, source, spare, target", "1, source, 7, target", "from one peg to another"),
        ("1, source, spare, target", "1, sorce, spare, target", "2: Python says: name 'sorce'"),
        ("n == 1:", "n == 2:", "1: the function never stops"),
        ("1, spare, target, source", "1, spare, source, target", "does not end on C"),
        (
            "        move(n, source,",
            "        move(n, source, spare); move(n, spare,",
            "fewest is 1",
        ),
    ],
)
def test_each_kind_of_fault_is_named(right, wrong, said):
    assert said in verdict(filled("en", RIGHT).replace(right, wrong))


def test_both_are_the_same_plain_program():
    en, es = (
        [type(node) for node in ast.walk(ast.parse(starter_path(language).read_bytes()))]
        for language in ("en", "es")
    )
    assert en == es
    assert not {ast.Import, ast.ImportFrom, ast.Yield, ast.YieldFrom, ast.Delete} & set(en)


def test_the_lesson_saves_it_beside_the_answer_and_never_over_a_changed_copy(start):
    game, saved = start(), Path("home/towers_starter.py")
    game.press("f6 s")
    game.settle()
    assert saved.read_bytes() == starter_path("en").read_bytes()
    saved.write_text("a pupil's work")
    game.press("s")
    game.settle()
    assert saved.read_text() == "a pupil's work" and "towers_starter-2.py" in game.words


def test_a_pupil_at_a_task_gets_the_starter_alone(start):
    game = start()
    game.app.context.go(to.WriteFunction(game.who("Ana")))
    game.press("s")
    game.settle()
    assert [path.name for path in Path("home").glob("*.py")] == ["towers_starter.py"]
