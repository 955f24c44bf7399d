"""The lesson in Java, C, C++ and JavaScript: who chooses, what is shown, and what is saved."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from lab import TWO, computer, edit, look, make_class, share, typed, visit
from msgspec.structs import replace
from test_layout import layout_faults, reading_faults

from hanoi import solve
from hanoi.formats import json_text, lab, pin
from hanoi.formats.book_json import to_book, to_document
from hanoi.formats.ranking_json import Document
from hanoi.homework.given import is_a_starter, is_the_lessons
from hanoi.homework.hand_back import _annotated
from hanoi.homework.work import Work
from hanoi.people.book import Book
from hanoi.people.changes import Restore, apply
from hanoi.people.class_changes import ChooseCode, NameClass
from hanoi.people.coding import CodeLanguage
from hanoi.people.copies import JoinCopy, note_edits, revision
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.recipe import CHOICES, NO_BASE_CASE, Draft, Part
from hanoi.storage import class_copy, paths
from hanoi.storage.bundled import function_lines, save_starter
from hanoi.storage.owned import owned_at
from hanoi.text.programs import Handout
from hanoi.text.translator import Translator
from hanoi.ui import destinations as to
from hanoi.ui.classroom.editor import filled_lines
from hanoi.ui.classroom.listing import shape_of
from hanoi.ui.classroom.roles import role_names
from hanoi.ui.classroom.slides import SLIDES, Panel
from hanoi.ui.stage.platform.voice import Voice

PYTHON, JAVA, C, CPP, JS = CodeLanguage
TOOLS = {JAVA: "javac", C: "gcc", CPP: "g++", JS: "node"}
with_braces = pytest.mark.parametrize("code", TOOLS)
both_languages = pytest.mark.parametrize("language", ["en", "es"])
RIGHT = Draft.of()


def speaking(language, code):
    tr = Translator(language)
    tr.code_language = lambda: code
    return tr


def filled(language, code, draft=RIGHT, copy=1):
    names = role_names(Translator(language))
    words = iter([str(draft.blanks[0]), *(names[peg] for peg in draft.blanks[1:])])
    heading, end, rest = Handout("starter", language, code).text(copy).partition("*/")
    return heading + end + re.sub(r"(?<=[= ] )___|(?<=, )___", lambda _: next(words), rest)


def printed(code, name, text):
    """By the real tools: the program's lines, or else the compiler's."""
    if not shutil.which(tool := TOOLS[code]):
        pytest.skip(f"needs {tool}")
    Path(name).write_text(text, encoding="ascii")  # which every compiler and console agrees on
    strict = ["-Wall", "-Wextra", "-Werror", "-Wno-infinite-recursion"]
    steps = {
        JAVA: [[tool, "-J-XX:TieredStopAtLevel=1", name], ["java", Path(name).stem]],
        JS: [[tool, name]],
    }.get(code, [[tool, *strict, name, "-o", "hanoi"], ["./hanoi"]])
    for step in steps:
        ran = subprocess.run(step, capture_output=True, text=True, timeout=120)
        if ran.returncode:
            break
    assert ran.returncode in (0, 1)
    return (ran.stdout + ran.stderr).splitlines()


def verdict(language, code, text):
    return printed(code, Handout("starter", language, code).name(), text)[-1]


@pytest.mark.exhaustive
@with_braces
@both_languages
def test_with_the_real_tools_the_answer_solves_and_the_starter_tests_itself(language, code):
    tr, answer, starter = (
        Translator(language),
        *(Handout(kind, language, code) for kind in ("lesson", "starter")),
    )
    moves = [f"{disc} {source} -> {target}" for disc, source, target in solve(3)]
    assert printed(code, answer.name(), answer.text()) == moves
    second = printed(code, starter.name(2), filled(language, code, copy=2))
    assert second[-1] == tr("handout.works") and second[7:14] == moves
    unfilled = printed(code, starter.name(), starter.text())
    if code == JS:
        assert unfilled[-1] == tr("handout.blanks")
    else:
        assert any("n == ___" in line for line in unfilled[:5])
    baseless = re.sub(r"(?s)if \(n == 1\).*?}", "", filled(language, code), count=1)
    assert verdict(language, code, baseless).endswith(f"n = 1: {tr('handout.endless')}")


@pytest.mark.exhaustive
@with_braces
@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("1, source, spare, target", "1, source, target, spare", "2: move 2: it lands on"),
        ("1, spare, target, source", "1, source, target, spare", "2: move 3: that disc is not"),
        ("1, source, spare, target", "1, source, source, target", "2: move 1: a disc must go"),
        ("1, source, spare, target", "1, source, 'Z', target", "2: move 1: a disc must go"),
        ("hanoi(n - 1, source, spare, target);", "", "2: move 1: that disc is not on top"),
        ("1, spare, target, source", "1, spare, source, target", "2: the tower does not end"),
        ("n == 1)", "n == 2)", "1: the function never stops"),
        ("n - 1, source", "n, source", "2: the function never stops"),
        ("n == 1)", "n == 0)", "1: move 1: there is no such disc"),
        ("move(n, source,", "move(n, source, spare); move(n, spare,", "1: it takes more moves"),
    ],
)
def test_each_kind_of_slip_is_named(code, right, wrong, said):
    text = filled("en", code).replace(right, wrong, 1)
    assert verdict("en", code, text).startswith(f"It fails with n = {said}")


@pytest.mark.exhaustive
def test_a_long_solution_is_not_taken_for_an_endless_one():
    text = filled("en", C).replace("int main(void) {", "int main(void) { hanoi(14, 1, 2, 3);")
    assert not any("never stops" in line for line in printed(C, "a.c", text))


@with_braces
@both_languages
def test_the_slides_show_the_saved_answer_with_the_same_blanks_as_pythons(language, code):
    tr = speaking(language, code)
    lines, shape = filled_lines(tr, RIGHT), shape_of(tr)
    shown = [line for line, _ in lines]
    assert "".join(shown).replace(" ", "") in re.sub(
        r"\s", "", Handout("lesson", language, code).text()
    )
    assert [index for _, blanks in lines for index in blanks] == [*range(len(CHOICES))]
    starts = [
        shown[shape.row_of(part)].strip().partition(",")[0] for part in Part if part != Part.HEAD
    ]
    move = tr("handout.move")
    assert sorted(starts) == sorted([f"{move}(1", f"{move}(n", "hanoi(n - 1", "hanoi(n - 1"])
    assert function_lines(language, code)[0] in filled(language, code)
    assert filled_lines(tr, RIGHT.with_blank(0, 0))[shape.stop][0].strip() == "return;"
    baseless = "".join(line for line, _ in filled_lines(tr, RIGHT.with_blank(0, NO_BASE_CASE)))
    assert "// " in baseless and baseless.count("{") == baseless.count("}") == 1


@pytest.mark.parametrize(
    ("size", "language", "code"),
    [((1024, 768), "es", JAVA)]
    + [
        pytest.param(size, language, code, marks=pytest.mark.exhaustive)
        for size, language in (((800, 500), "es"), ((1024, 768), "en"), ((1920, 1080), "es"))
        for code in (JAVA, C, JS)
    ],
)
def test_it_reads_from_the_back_row(start, size, language, code):
    game = start(size=size, language=language)
    game.app.context.change_settings(code_language=code)

    def faults():
        written, screen = game.written, game.app.window.surface.get_rect()
        assert "hanoi(" in game.words and "def" not in game.words.split(" | ")
        reading = reading_faults(game, written) if size == (1024, 768) else ()
        return [*layout_faults(written, screen), *reading]

    game.press("f6")
    for slide in SLIDES:
        if slide.words in ("ask_rest", "trace") or (slide.panel == Panel.TRACE and size[0] == 800):
            assert faults() == []
        game.press("pagedown")
    game.app.context.go(to.WriteFunction())
    game.press("1 3 3 3 3 3 3 3 3")
    assert faults() == []
    game.app.context.go(to.Demo(Puzzle.tower(4)))
    game.press("right right")
    assert faults() == []


def test_outside_a_class_it_is_a_setting_that_every_screen_and_file_follows(start):
    game = start()
    game.press("f6")
    game.click("Python ▾")
    game.click("Java")
    game.press("n n n s")
    game.settle()
    assert "static" in game.words and "print" not in game.words
    assert {path.name for path in Path("home").glob("T*")} == {"Towers.java", "TowersStarter.java"}
    game.press("w")
    assert "static" not in game.words and game.app.context.tr("action.in_python").endswith("Java")
    game.close()
    game = start()
    game.press("c w")
    assert "static" in game.words


def test_speech_reads_the_braces_and_a_comment_as_one(start, monkeypatch):
    said = []
    monkeypatch.setattr(Voice, "_run", lambda self: None)
    monkeypatch.setattr(Voice, "say", lambda self, utterance: said.extend(utterance.sentences))
    game = start()
    game.app.context.change_settings(code_language=C)
    game.press("c w 4 shift+tab")
    game.app.context.switch_speech()
    look(game)
    heard = " ".join(" ".join(said).split())
    assert "open brace" in heard and "comment no base case" in heard and "divided" not in heard


def test_a_second_java_file_is_named_as_its_class():
    save_starter("es", JAVA).write_text("a pupil's work")
    second = save_starter("es", JAVA)
    assert second.name == "TorresPlantilla2.java" and save_starter("es", JAVA) == second
    assert "public class TorresPlantilla2 {" in second.read_text()


@pytest.fixture
def own():
    return make_class(paths.classes_folder() / "Hanoi A.json", TWO)


def test_the_desk_chooses_for_the_class_and_its_lab_follows(start, own, tmp_path):
    notice, desk = share(own, tmp_path / "lab"), start()
    desk.app.context.change_settings(code_language=JS)
    desk.press("c")
    look(desk)
    desk.click("Code: Python")
    desk.click("C++")
    look(desk)
    assert "Code: C++" in desk.words and desk.settings.code_language == JS
    desk.close()
    class_copy.save(owned_at(own), (), tmp_path / "a.hanoi")
    with computer("laptop"):
        assert class_copy.bring_in(tmp_path / "a.hanoi").book.code_language == CPP
    with computer("pc1"):
        pupil = start()
        pupil.app.context.go(to.Door(notice))
        look(pupil)
        pupil.app.context.go(to.Lesson())
        pupil.press("j s")
        look(pupil)
        assert pupil.screen == "Lesson" and pupil.app.context.tr.code == CPP
        pupil.close()
    assert (tmp_path / "pc1" / "towers_starter.cpp").exists()


def test_in_a_class_the_lesson_asks_for_the_pin_to_change_it(start, own):
    game = start()
    game.app.context.go(to.Desk(own))
    look(game)
    game.app.context.change_settings(pin=pin.hashed("1234"))
    game.press("l j 2")
    look(game)
    assert game.app.context.tr.code == PYTHON
    typed(game, "1234")
    assert "Java ▾" in game.words and game.settings.code_language == PYTHON


def test_the_notice_signs_it_and_stays_signed_for_a_release_that_drops_it(own, tmp_path):
    path = share(own, tmp_path / "lab")
    edit(own, ChooseCode(JAVA))
    visit(own)
    notice = lab.to_notice(path.read_bytes())
    assert notice.is_signed and not replace(notice, code_language="c").is_signed
    known = {k: v for k, v in json.loads(notice.data).items() if not k.startswith("code_")}
    assert notice.content == json_text.dumps(known | {"signature": ""}).encode()


def test_the_later_choice_wins_a_merge_and_a_restore_keeps_it():
    def edited(book, change, now):
        note_edits(book, after := apply(book, change), now)
        return to_book(to_document(after))[0]

    plain = edited(Book(), NameClass("A"), 1)
    java, c = edited(plain, ChooseCode(JAVA), 2), edited(plain, ChooseCode(C), 3)
    assert revision(java) > revision(plain)
    for one, other, chosen in (
        (plain, java, JAVA),
        (java, plain, JAVA),
        (java, c, C),
        (c, java, C),
    ):
        assert apply(one, JoinCopy(other)).code_language == chosen
    assert apply(c, Restore(lambda: java)).code_language == C


def test_a_language_of_a_later_version_is_kept_in_the_file():
    book, rest = to_book(Document([], {"group": {"name": "A", "code_language": "rust"}}))
    assert book.code_language is None and not rest.unread
    assert to_document(book, rest).fields["group"]["code_language"] == "rust"


@with_braces
@both_languages
def test_the_lessons_files_are_known_when_handed_in(language, code):
    answer, starter = (Handout(kind, language, code) for kind in ("lesson", "starter"))
    bare = answer.text(2).partition("*/")[2]
    dressed = "// by Ana\r\n" + bare.replace(";", " ; /* so */").replace("    ", "\t")
    assert is_the_lessons(dressed) and is_the_lessons(starter.text())
    assert not is_the_lessons(bare.replace("hanoi(3", "hanoi(4"))
    assert not is_the_lessons(filled(language, code))
    assert is_a_starter(filled(language, code)) and not is_a_starter(bare)


@pytest.mark.parametrize(
    ("name", "text", "sign"),
    [
        *(("a" + code.suffix, "x;", "//") for code in TOOLS),
        ("a.java.txt", "void f() {}", "//"),
        ("a.txt", "def f(): pass", "#"),
        ("a.py", "print('f() {')", "#"),
    ],
)
def test_canvas_feedback_is_comments_of_the_files_language(name, text, sign):
    work = Work(name, code=text, own_mark=3, comment="one\ntwo\u2028three\rfour\\")
    own, _, *added = _annotated(Translator("en"), work).splitlines()
    assert own == text and added and all(line.startswith(f"{sign} ") for line in added)
