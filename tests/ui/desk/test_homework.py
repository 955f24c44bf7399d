import json
import webbrowser
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
from handins import RIGHT, SECOND_CALL, SYNTAX_ERROR, from_moodle, zipped
from lab import PUPILS, book_of, look, named_in, typed
from msgspec.structs import replace
from openpyxl import load_workbook

from hanoi.homework.work import columns_of
from hanoi.people.changes import Forget, Merge
from hanoi.people.class_changes import NameClass
from hanoi.storage import paths
from hanoi.storage.homework import homework_in
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.ui.desk import paperwork

ANA, LUIS, ZOE = PUPILS
SIGNED = SECOND_CALL.replace("return", "return  # Luis Gil, 2A")


def homework_path(path):
    return paths.homework_path(LockedFile(path).read().book.id, None)


def homework_of(path):
    return homework_in(homework_path(path))


def mark(game, path, keys="enter"):
    game.drop(path)
    game.press(keys)
    game.settle()
    game.settle()


def stored(game):
    """As the file has them."""
    game.settle()
    room = game.app.stack.room
    columns = columns_of(homework_of(room.named), room.people.book)
    return [{pupil.name: work.is_right for pupil, work in each.work.items()} for each in columns]


@pytest.fixture
def marked(desk):
    mark(desk, from_moodle("in.zip", {"Pérez, Ana": RIGHT, LUIS: SIGNED}))
    return desk


def test_a_zip_becomes_a_column_that_outlives_the_window_and_is_not_in_the_classs_file(
    marked, shared, start
):
    assert marked.screen == "Desk" and stored(marked) == [{ANA: True, LUIS: False}]
    assert "1 of 3 right" in marked.words and "Not handed in (1) | Zoë" in marked.words
    assert not named_in(shared.parent, "hanoi(") and not named_in(shared.parent, "second_call")
    assert json.loads(homework_path(shared).read_bytes())["version"] == 1
    marked.close()
    game = start()
    game.press("c")
    game.settle()
    game.press("tab right down down")
    assert "from “spare” to “target”" in game.words
    assert "Move 3 is B→A, and should be B→C" in game.words


def test_the_progress_shows_and_cancelling_keeps_nothing(desk):
    desk.drop(from_moodle("in.zip", {ANA: RIGHT}))
    desk.press("enter")
    assert "Opening…" in desk.words
    desk.press("escape")
    assert desk.screen == "Desk" and stored(desk) == []


def test_the_size_is_the_teachers_choice(desk):
    Path("Ana Pérez.txt").write_text("A -> B\nA -> C\nB -> C\n")
    desk.press("k")
    typed(desk, Path("Ana Pérez.txt").absolute())
    desk.press("- - enter")
    desk.settle()
    assert stored(desk) == [{ANA: True}]


def test_it_asks_whose_the_nameless_files_are_and_can_go_back(desk):
    Path("in.zip").write_bytes(
        zipped({"a.py": RIGHT, "b.py": SECOND_CALL, "c.py": RIGHT, "zoe.py": RIGHT})
    )
    mark(desk, "in.zip")
    assert "Whose is this? (1 of 3)" in desk.words and ZOE not in desk.words
    desk.click(LUIS)
    desk.press("backspace")
    desk.click(ANA)
    desk.click(LUIS)
    desk.press("s")
    assert stored(desk) == [{ANA: True, LUIS: False, ZOE: True}]
    assert "Given to nobody, and not marked: c.py" in desk.words


def test_the_teacher_overrules_any_mark_and_the_workbook_follows(marked, shared, run):
    marked.press("down 0 down 1 down 1")
    assert stored(marked) == [{ANA: False, LUIS: True, ZOE: True}]
    marked.press("u up 0")
    assert stored(marked) == [{ANA: False, LUIS: False}]
    assert {work.ruling for work in homework_of(shared)[0].work.values()} == {False, None}
    marked.press("1 s")
    typed(marked, Path("marks.xlsx").absolute())
    table = [row[:4] for row in load_workbook("marks.xlsx").worksheets[0].values]
    assert table[0][2:] == ("Homework", "Stars (out of 6)")
    assert table[1:] == [(ANA, None, 0, 0), (LUIS, None, 3, 3), (ZOE, None, None, None)]
    assert f"{LUIS},,3,3" in run("group", "marks", "-", "--scores", shared)[1]


def test_an_unreadable_program_is_no_mark_until_the_teacher_decides(desk):
    mark(desk, from_moodle("in.zip", {ANA: SYNTAX_ERROR}))
    assert stored(desk) == [{ANA: None}] and "For you to decide (1)" in desk.words
    desk.press("down")
    assert "SyntaxError" in desk.words
    desk.press("0")
    assert stored(desk) == [{ANA: False}]


def test_late_work_joins_its_column_and_the_same_file_keeps_its_ruling(marked):
    marked.press("down down 1")
    Path("zoe.py").write_text(RIGHT)
    mark(marked, "zoe.py")
    mark(marked, "in.zip", "left enter")
    assert stored(marked) == [{ANA: True, LUIS: True, ZOE: True}]
    mark(marked, "in.zip")
    assert stored(marked)[1] == {ANA: True, LUIS: False} and "Homework 2" in marked.words


def test_a_late_file_goes_to_the_column_in_view_and_never_replaces_work_on_a_guess(marked):
    mark(marked, "in.zip")
    Path("ana.py").write_text(SECOND_CALL)
    marked.press("left")
    mark(marked, "ana.py")
    assert "Whose is this?" in marked.words
    marked.click(ZOE)
    assert stored(marked) == [{ANA: True, LUIS: False, ZOE: False}, {ANA: True, LUIS: False}]
    assert f"Marked in Homework 1: {ZOE}" in marked.words
    marked.press("delete y")
    assert len(stored(marked)) == 1 and "Homework 2 | 4 discs" in marked.words


def test_one_key_projects_the_work_with_no_name(marked):
    marked.press("down down p end")
    assert marked.screen == "PupilList" and "Move 4 is illegal" in marked.words
    assert "spare" in marked.words and "Luis" not in marked.words and "2A" not in marked.words
    marked.press("escape")
    assert marked.screen == "Desk" and "Luis" not in marked.words and "Wrong" not in marked.words
    marked.press("enter enter")
    assert marked.screen == "PupilCode" and "# Luis Gil, 2A" in marked.words


def test_a_projected_fault_keeps_its_def_in_view(desk):
    long = SECOND_CALL.replace("        return\n", "        return\n" + "    pass\n" * 20)
    mark(desk, from_moodle("in.zip", {ANA: long}))
    desk.press("down p")
    assert desk.screen == "PupilList" and "| def | hanoi |" in desk.words and "| 26 |" in desk.words


@pytest.mark.parametrize(
    ("system", "name"), [("win32", "Homework 2º A ("), ("darwin", "Homework%202%C2%BA%20A%20")]
)
def test_the_browser_gets_an_address_that_its_system_opens(marked, monkeypatch, system, name):
    opened = SimpleQueue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(paperwork, "sys", SimpleNamespace(platform=system))
    marked.click("Feedback")
    marked.settle()
    assert opened.get(timeout=20).rpartition("/")[2].startswith(name)


def test_the_feedback_button_follows_the_rulings(marked):
    def page():
        marked.press("f")
        marked.settle()
        return next(paths.documents_folder().glob("Homework 2º A*")).read_text(encoding="utf-8")

    assert page().count("<section>") == 2 and "must bring" in page()
    marked.press("down down 1")
    assert "must bring" not in page()


def test_removing_asks_first(marked, shared):
    marked.press("down delete escape")
    assert stored(marked) == [{ANA: True, LUIS: False}]
    marked.press("delete y")
    assert stored(marked) == [{LUIS: False}]
    marked.press("up delete y")
    assert stored(marked) == [] and not named_in(paths.data_folder(), "def hanoi")


def test_forgetting_a_pupil_or_deleting_the_class_erases_their_code(marked):
    room = marked.scene.room
    (paths.documents_folder() / "Deberes 2 2º A.html").write_text("Luis, as a release named it")
    (other := paths.documents_folder() / "Homework 2º B.html").write_text("another class's")
    marked.press("f")
    marked.settle()
    room.people.submit(NameClass("Renamed"))
    assert len(named_in(paths.data_folder(), "Luis Gil, 2A")) == 2
    room.people.submit(Forget(room.people.book.present[1].id))
    look(marked)
    assert stored(marked) == [{ANA: True}] and not named_in(paths.data_folder(), "Luis")
    marked.press("f")
    marked.settle()
    marked.press("c")
    marked.click("Delete class")
    marked.press("y")
    look(marked)
    assert not named_in(paths.data_folder(), "def hanoi") and other.exists()


def test_forget_erases_a_pupils_homework_though_the_desk_is_never_shown_again(marked):
    assert named_in(paths.data_folder(), "Luis Gil, 2A")
    marked.press("down down e delete")
    marked.type(LUIS)
    marked.press("enter")
    marked.close()
    assert not named_in(paths.data_folder(), "Luis")
    assert named_in(paths.data_folder(), "def hanoi")


def test_a_merged_pupil_keeps_their_work_and_restore_gives_it_back_after_a_ruling(marked):
    room = marked.scene.room
    room.people.submit(Merge(*(pupil.id for pupil in room.people.book.present[1:])))
    look(marked)
    assert stored(marked) == [{ANA: True, ZOE: False}]
    marked.press("down down 1 c z")
    marked.settle()
    marked.press("enter y")
    look(marked)
    assert stored(marked) == [{ANA: True, LUIS: True}]


def test_two_windows_keep_each_others_marks(marked, shared, start):
    from support import open_stores, settle

    other = settle(open_stores(shared))
    (column,) = other.homework.current
    marked.press("down 0")
    marked.settle()
    other.homework.put(replace(column, id="other"), column.work)
    other.close()
    assert stored(marked) == [{ANA: False, LUIS: False}, {ANA: True, LUIS: False}]


@pytest.mark.parametrize("ending", ["the next mark", "a while", "closing"])
def test_a_mark_that_could_not_be_saved_is_tried_again(marked, shared, monkeypatch, ending):
    with monkeypatch.context() as patch:
        patch.setattr(marked.scene.room.homework.file, "lock", lambda seconds: False)
        marked.press("down 0")
        assert stored(marked) == [{ANA: True, LUIS: False}] and "Not saved" in marked.words

    def stored_work(name):
        return homework_of(shared)[0].work[book_of(shared).pupils[PUPILS.index(name)].id]

    if ending == "closing":
        marked.close()
    elif ending == "a while":
        marked.settle(16)
    else:
        marked.press("down 1")
        marked.settle()
    assert stored_work(ANA).ruling is False


@pytest.mark.parametrize("text", ['{"version": 2}', '{"homework": [{"id": 1}]}', "{oops"])
def test_a_file_that_cannot_be_read_is_never_lost(start, shared, text):
    path = homework_path(shared)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    game = start()
    game.press("c")
    game.drop(shared)
    look(game)
    mark(game, from_moodle("in.zip", {ANA: RIGHT}))
    game.settle()
    assert "homework.json" in game.words and named_in(path.parent, text)


def test_a_zip_on_the_first_screen_leads_to_the_desk_and_a_bad_one_says_why(desk):
    desk.press("escape")
    Path("in.zip").write_text("no zip")
    desk.drop("in.zip")
    desk.settle()
    assert desk.screen == "Marking"
    desk.press("enter")
    desk.settle()
    assert desk.screen == "Desk" and "cannot be unzipped" in desk.words and stored(desk) == []


def test_a_ruling_never_lands_on_whoever_moved_into_the_chosen_row(marked):
    ana, _, zoe = (room := marked.scene.room).people.book.present
    marked.press("down")
    room.people.submit(Merge(ana.id, zoe.id))
    look(marked)
    marked.press("1")
    assert stored(marked) == [{LUIS: False, ZOE: True}]


def test_marks_that_can_be_written_nowhere_are_printed_at_closing(marked, shared, monkeypatch):
    monkeypatch.setattr(marked.scene.room.homework.file, "lock", lambda seconds: False)
    marked.press("down 0")
    marked.close()
    (words,) = marked.stores.last_words
    words.fields["path"].write_text(words.fields["text"], encoding="utf-8")
    assert False in {work.ruling for work in homework_of(shared)[0].work.values()}
