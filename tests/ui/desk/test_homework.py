import json
import re
import webbrowser
import zipfile
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
from handins import (
    PARTS,
    RIGHT,
    SECOND_CALL,
    SYNTAX_ERROR,
    TURTLE,
    from_moodle,
    program,
    zipped,
)
from lab import PUPILS, book_of, look, named_in, typed
from msgspec.structs import replace
from openpyxl import load_workbook

from hanoi import solve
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
    return [{pupil.name: work.mark for pupil, work in each.work.items()} for each in columns]


@pytest.fixture
def marked(desk):
    mark(desk, from_moodle("in.zip", {"Pérez, Ana": RIGHT, LUIS: SIGNED}))
    return desk


def test_a_zip_becomes_a_column_that_outlives_the_window_and_is_not_in_the_classs_file(
    marked, shared, start
):
    assert marked.screen == "HomeworkReview" and stored(marked) == [{ANA: 10, LUIS: 6}]
    marked.press("escape")
    assert "2 of 3 marked" in marked.words and "Not handed in (1) | Zoë" in marked.words
    assert "1 × Second call" in marked.words
    assert not named_in(shared.parent, "hanoi(") and not named_in(shared.parent, "second_call")
    assert json.loads(homework_path(shared).read_bytes())["version"] == 2
    marked.close()
    game = start()
    game.press("c")
    game.settle()
    game.press("tab right down down enter")
    assert "from “spare” to “target”" in game.words and PARTS["second"] in game.words
    assert "1 ✓ | 2 ✗ | 3 ✗ | 4 ✗ | 5 ✗" in game.words
    assert "Move 3 is B→A, and should be B→C" in game.words


def test_the_progress_shows_and_cancelling_keeps_nothing(desk):
    desk.drop(from_moodle("in.zip", {ANA: RIGHT}))
    desk.press("enter")
    assert "Opening…" in desk.words
    desk.press("escape")
    assert desk.screen == "Desk" and stored(desk) == []


def test_an_output_is_judged_at_her_size_and_counts_once_she_accepts_it(desk):
    Path("Ana Pérez.txt").write_text("A -> B\nA -> C\nB -> C\n")
    desk.press("k")
    typed(desk, Path("Ana Pérez.txt").absolute())
    desk.press("- - enter")
    desk.settle()
    assert stored(desk) == [{ANA: None}]
    desk.click("Accept the outputs")
    desk.press("enter")
    assert stored(desk) == [{ANA: 10}] and "Accept the outputs" not in desk.words


def test_what_was_set_decides_the_marks_and_is_offered_next_time(desk):
    loop = "for k in range(1, 2 ** int(input())): print(0, 0)".replace(
        "print(0, 0)", 'print((k & k - 1) % 3, "->", ((k | k - 1) + 1) % 3)'
    )
    astray = program(call='hanoi(3, "A", "B", "C")')
    mark(desk, from_moodle("in.zip", {ANA: RIGHT, LUIS: astray}), "c o o o o o enter")
    mark(desk, from_moodle("in.zip", {ANA: RIGHT, LUIS: astray, ZOE: loop}), "b r enter")
    assert stored(desk) == [{ANA: 5, LUIS: 3}, {ANA: 5, LUIS: 5, ZOE: 2}]
    assert "Not recursive" in desk.words


def test_it_asks_whose_the_nameless_files_are_and_can_go_back(desk):
    Path("in.zip").write_bytes(
        zipped({"a.py": RIGHT, "b.py": SECOND_CALL, "c.py": RIGHT, "zoe.py": RIGHT})
    )
    mark(desk, "in.zip")
    assert "Whose is this? (1 of 3)" in desk.words
    desk.click(LUIS)
    desk.press("backspace")
    desk.click(ANA)
    desk.click(LUIS)
    desk.press("s")
    assert stored(desk) == [{ANA: 10, LUIS: 6, ZOE: 10}]
    assert "a later file counts: c.py" in desk.words


def dated(path, days, work):
    """A zip whose files were saved so many days into a month."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in work.items():
            archive.writestr(zipfile.ZipInfo(name, (2026, 10, days, 9, 0, 0)), text)
    return path


def test_a_group_is_several_pupils_and_of_two_hand_ins_the_later_counts(desk):
    dated("in.zip", 9, {"b/ana.py": RIGHT, "grupo.py": SECOND_CALL})
    with zipfile.ZipFile("in.zip", "a") as archive:
        archive.writestr(zipfile.ZipInfo("c/ana.py", (2026, 10, 2, 9, 0, 0)), SECOND_CALL)
    mark(desk, "in.zip")
    for click in ANA, ANA, "A group's", LUIS, ZOE, "Done":
        desk.click(click)
    assert stored(desk) == [{ANA: 10, LUIS: 6, ZOE: 6}]
    desk.press("down")
    assert "same text" not in desk.words


def test_her_own_marks_and_comments_reach_the_workbook(marked, shared, run):
    marked.type("7,5")
    marked.press("tab")
    marked.type("=Nice try")
    marked.press("down down")
    marked.type("0")
    assert stored(marked) == [{ANA: 7.5, LUIS: 6, ZOE: 0}]
    marked.press("backspace up ctrl+up ctrl+up ctrl+s")
    typed(marked, Path("marks.xlsx").absolute())
    marks, details = ([*sheet.values] for sheet in load_workbook("marks.xlsx").worksheets)
    assert marks[0][2:] == ("Stars (out of 3)", "Homework (out of 10)")
    assert marks[1:] == [(ANA, None, None, 7.5), (LUIS, None, None, 8), (ZOE, None, None, None)]
    assert details[2][-3:] == (7.5, 10, "=Nice try")
    assert f"{LUIS},,,8" in run("group", "marks", "-", "--scores", shared)[1]


def test_a_mark_that_is_too_high_is_not_kept_even_in_part(marked):
    marked.press("down")
    marked.type("11")
    marked.press("enter")
    assert stored(marked) == [{ANA: 10, LUIS: 6}] and "from 0 to 10" in marked.words


def test_enter_goes_to_who_needs_her_and_nothing_leaves_undecided_unasked(desk, shared, run):
    mark(desk, from_moodle("in.zip", {ANA: SYNTAX_ERROR, LUIS: RIGHT, ZOE: TURTLE}))
    assert (
        "SyntaxError" in desk.words
        and f"{ANA},,,To decide" in run("group", "marks", "-", "--scores", shared)[1]
    )
    for key in "ctrl+s", "ctrl+h":
        desk.press(key)
        assert f"2 marks are still to decide: {ANA}, {ZOE}" in desk.words
        desk.press("escape")
    for typed_mark in "13":
        desk.type(typed_mark)
        desk.press("enter")
    assert stored(desk) == [{ANA: 1, LUIS: 10, ZOE: 3}]


@pytest.mark.parametrize(("answer", "grade"), [("enter", "1.00"), ("y", "12.00")])
def test_hand_back_fills_her_worksheet_and_forget_erases_it(marked, answer, grade):
    head = "Identifier,Full name,Grade,Maximum Grade,Feedback comments"
    rows = f"{head}\nParticipant 100,{ANA},,20.00,\nParticipant 101,{LUIS},1.00,20.00,\n"
    Path("w.csv").write_text(rows, encoding="utf-8")
    marked.type("Well done")
    marked.click("Hand back")
    typed(marked, Path("w.csv").absolute())
    marked.press(answer)
    assert "Upload grading worksheet" in marked.words
    (marks,) = paths.documents_folder().glob("Homework*/marks.csv")
    text = marks.read_text(encoding="utf-8")
    assert f"{ANA},20.00,20.00,Well done" in text and f"{LUIS},{grade}," in text
    marked.people.submit(Forget(marked.people.book.present[1].id))
    look(marked)
    assert not marks.parent.exists()


def test_late_work_joins_its_column_and_the_same_file_keeps_her_mark(marked):
    marked.press("down")
    marked.type("9")
    Path("zoe.py").write_text(RIGHT)
    mark(marked, "zoe.py")
    assert f"Marked in Homework: {ZOE}" in marked.words
    mark(marked, "in.zip", "left enter")
    assert stored(marked) == [{ANA: 10, LUIS: 9, ZOE: 10}]
    assert f"same text as {ZOE}" in marked.words


def test_her_nought_for_one_pdf_does_not_stick_to_another(desk):
    for days, text in (1, "%PDF-1 empty"), (2, "%PDF-1 late"):
        mark(
            desk,
            dated("in.zip", days, {f"{ANA}_1_assignsubmission_file/a.pdf": text}),
            "left enter",
        )
        desk.type("0") if days == 1 else desk.press("y")
    assert stored(desk) == [{ANA: None}]


@pytest.mark.parametrize(
    ("days", "answer", "result"), [(1, "enter", 6), (1, "y", 10), (5, "enter", 6), (9, "", 10)]
)
def test_only_later_work_replaces_work_unasked(desk, days, answer, result):
    name = f"{ANA}_1_assignsubmission_file/a.py"
    mark(desk, dated("in.zip", 5, {name: SECOND_CALL}))
    mark(desk, dated("in.zip", days, {name: RIGHT}), "left enter")
    assert (desk.screen == "Question", "This is older" in desk.words) == (days < 9, days < 5)
    desk.press(answer)
    assert stored(desk) == [{ANA: result}]


def test_one_pupils_mark_is_kept_while_anothers_late_work_comes_in(desk):
    ana, luis = (f"{name}_assignsubmission_file/a.py" for name in (f"{ANA}_1", f"{LUIS}_2"))
    mark(desk, dated("in.zip", 5, {ana: SECOND_CALL}))
    for pupil, typed_mark in (ANA, "7"), (LUIS, "0"):
        desk.click(pupil)
        desk.type(typed_mark)
    mark(desk, dated("in.zip", 9, {ana: RIGHT, luis: RIGHT}), "left enter")
    desk.press("enter")
    assert LUIS in desk.words and desk.screen == "Question"
    desk.press("y")
    assert stored(desk) == [{ANA: 7, LUIS: 10}]


def test_a_sandbox_that_fails_is_told_once_and_costs_no_verdict(marked, monkeypatch):
    with zipfile.ZipFile("in.zip", "a") as archive:
        name = "Pérez, Ana_100_assignsubmission_file/out.txt"
        archive.writestr(zipfile.ZipInfo(name, (2099, 1, 1, 0, 0, 0)), "A -> B\nA -> C\nB -> C\n")
    mark(marked, "in.zip", "left enter")
    monkeypatch.setenv("MONTY_BIN", "none")
    mark(marked, "in.zip", "left enter")
    assert stored(marked) == [{ANA: 10, LUIS: 6}] and marked.words.count("no pupil's fault") == 1


def test_one_key_projects_the_work_with_no_name(marked):
    marked.press("down ctrl+o")
    marked.settle()
    marked.press("end")
    assert marked.screen == "Demo" and "Move 3 should be" in marked.words
    assert "spare" in marked.words and "Luis" not in marked.words and "2A" not in marked.words
    marked.press("escape")
    assert marked.screen == "Desk" and "Luis" not in marked.words and "slip" not in marked.words


def test_a_projected_function_is_not_named_after_its_author(desk):
    signed = SECOND_CALL.replace("hanoi", "luis_hanoi").replace("spare", "luisPeg")
    mark(desk, from_moodle("in.zip", {LUIS: f"# mine\n{signed}"}))
    desk.press("down ctrl+o")
    desk.settle()
    for keys in ("right", "tab", "q", "q end"):
        desk.press(keys)
        assert "····" in desk.words and not re.search("(?i)luis|mine", desk.words)


def test_a_projected_output_keeps_its_list(desk):
    Path("in.zip").write_bytes(zipped({f"{ANA}_1_assignsubmission_file/out.txt": "A C\nA C\n"}))
    mark(desk, "in.zip")
    desk.press("ctrl+o")
    assert desk.screen == "PupilList" and "Ana" not in desk.words


def test_a_projected_fault_keeps_its_def_in_view(desk):
    long = SECOND_CALL.replace("        return\n", "        return\n" + "    pass\n" * 20)
    mark(desk, from_moodle("in.zip", {ANA: long}))
    desk.press("ctrl+o")
    desk.settle()
    desk.press("end")
    assert desk.screen == "Demo" and "| def | hanoi |" in desk.words and "| 26 |" in desk.words


@pytest.mark.parametrize(
    ("system", "name"), [("win32", "Homework 2º A ("), ("darwin", "Homework%202%C2%BA%20A%20")]
)
def test_the_browser_gets_an_address_that_its_system_opens(marked, monkeypatch, system, name):
    opened = SimpleQueue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(paperwork, "sys", SimpleNamespace(platform=system))
    marked.click("Print")
    marked.settle()
    assert opened.get(timeout=20).rpartition("/")[2].startswith(name)


def test_the_feedback_button_follows_the_rulings(marked):
    def page():
        marked.press("ctrl+p")
        marked.settle()
        return next(paths.documents_folder().glob("Homework 2º A*")).read_text(encoding="utf-8")

    assert page().count("<section>") == 2 and "must bring" in page()
    marked.press("down")
    marked.type("10")
    assert "must bring" not in page() and page().count("10 / 10") == 2


def test_removing_asks_first(marked, shared):
    marked.press("ctrl+delete escape")
    assert stored(marked) == [{ANA: 10, LUIS: 6}]
    marked.press("ctrl+delete y")
    assert stored(marked) == [{LUIS: 6}]
    marked.press("escape")
    marked.press("delete y")
    assert stored(marked) == [] and not named_in(paths.data_folder(), "def hanoi")


def test_forgetting_a_pupil_or_deleting_the_class_erases_their_code(marked):
    room = marked.app.stack.room
    (paths.documents_folder() / "Deberes 2 2º A.html").write_text("Luis, as a release named it")
    (other := paths.documents_folder() / "Homework 2º B.html").write_text("another class's")
    marked.press("ctrl+p")
    marked.settle()
    room.people.submit(NameClass("Renamed"))
    assert len(named_in(paths.data_folder(), "Luis Gil, 2A")) == 2
    room.people.submit(Forget(room.people.book.present[1].id))
    look(marked)
    assert stored(marked) == [{ANA: 10}] and not named_in(paths.data_folder(), "Luis")
    marked.press("ctrl+p")
    marked.settle()
    marked.press("escape c")
    marked.click("Delete class")
    marked.press("y")
    look(marked)
    assert not named_in(paths.data_folder(), "def hanoi") and other.exists()


def test_forget_erases_a_pupils_homework_though_the_desk_is_never_shown_again(marked):
    assert named_in(paths.data_folder(), "Luis Gil, 2A")
    marked.press("escape down down e delete")
    marked.type(LUIS)
    marked.press("enter")
    marked.close()
    assert not named_in(paths.data_folder(), "Luis")
    assert named_in(paths.data_folder(), "def hanoi")


def test_a_merged_pupil_keeps_their_work_and_restore_gives_it_back_after_a_ruling(marked):
    room = marked.app.stack.room
    room.people.submit(Merge(*(pupil.id for pupil in room.people.book.present[1:])))
    look(marked)
    assert stored(marked) == [{ANA: 10, ZOE: 6}]
    marked.press("down")
    marked.type("10")
    marked.press("escape c z")
    marked.settle()
    marked.press("enter y")
    look(marked)
    assert stored(marked) == [{ANA: 10, LUIS: 10}]


def test_two_windows_keep_each_others_marks(marked, shared, start):
    from support import open_stores, settle

    other = settle(open_stores(shared))
    (column,) = other.homework.current
    marked.type("0")
    marked.settle()
    other.homework.put(replace(column, id="other"), column.work)
    other.close()
    assert stored(marked) == [{ANA: 0, LUIS: 6}, {ANA: 10, LUIS: 6}]


@pytest.mark.parametrize("ending", ["the next mark", "a while", "closing"])
def test_a_mark_that_could_not_be_saved_is_tried_again(marked, shared, monkeypatch, ending):
    with monkeypatch.context() as patch:
        patch.setattr(marked.app.stack.room.homework.file, "lock", lambda seconds: False)
        marked.type("0")
        assert stored(marked) == [{ANA: 10, LUIS: 6}] and "Not saved" in marked.words

    def stored_work(name):
        return homework_of(shared)[0].work[book_of(shared).pupils[PUPILS.index(name)].id]

    if ending == "closing":
        marked.close()
    elif ending == "a while":
        marked.settle(16)
    else:
        marked.press("tab")
        marked.type("Late")
        marked.settle()
    assert stored_work(ANA).own_mark == 0


@pytest.mark.parametrize("text", ['{"version": 3}', '{"homework": [{"id": 1}]}', "{oops"])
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
    assert desk.screen == "Desk" and "cannot be unpacked" in desk.words and stored(desk) == []


def test_a_ruling_never_lands_on_whoever_moved_into_the_chosen_row(marked):
    ana, _, zoe = (room := marked.app.stack.room).people.book.present
    room.people.submit(Merge(ana.id, zoe.id))
    look(marked)
    marked.type("1")
    assert stored(marked) == [{LUIS: 6, ZOE: 10}]


def test_marks_that_can_be_written_nowhere_are_printed_at_closing(marked, shared, monkeypatch):
    monkeypatch.setattr(marked.app.stack.room.homework.file, "lock", lambda seconds: False)
    marked.type("0")
    marked.close()
    (words,) = marked.stores.last_words
    words.fields["path"].write_text(words.fields["text"], encoding="utf-8")
    assert 0 in {work.own_mark for work in homework_of(shared)[0].work.values()}


@pytest.mark.parametrize("text", ["2 days late", "7/10"])
def test_words_that_begin_with_a_number_change_no_mark(marked, text):
    marked.click(ANA)
    marked.type(text)
    assert "A mark is a number from 0 to 10" in marked.words
    assert stored(marked) == [{ANA: 10, LUIS: 6}]


def test_words_that_were_typed_as_the_mark_hold_the_row_and_tab_makes_them_the_comment(marked):
    marked.click(ANA)
    marked.type("2 days late, see me")
    marked.press("down tab")
    assert "2 days late, see me" in marked.words and stored(marked) == [{ANA: 10, LUIS: 6}]
    (work,) = marked.app.stack.room.homework.current
    assert [each.comment for each in work.work.values() if each.comment] == ["2 days late, see me"]


def test_a_groups_unchanged_work_is_not_asked_about_again(desk):
    dated("in.zip", 9, {"Los Pitufos_7_assignsubmission_file/a.py": SECOND_CALL})
    mark(desk, "in.zip")
    for click in "A group's", LUIS, ZOE, "Done":
        desk.click(click)
    mark(desk, "in.zip")
    assert desk.screen == "HomeworkReview" and stored(desk) == [{LUIS: 6, ZOE: 6}]


def test_a_refusal_of_a_worksheet_is_gone_once_another_is_taken(marked):
    rows = f"Identifier,Full name,Grade,Maximum Grade\nParticipant 100,{ANA},,20.00\n"
    for text, refused in (("Nothing", True), (rows, False)):
        Path("w.csv").write_text(text, encoding="utf-8")
        marked.click("Hand back")
        typed(marked, Path("w.csv").absolute())
        assert ("is not a Moodle grading worksheet" in marked.words) == refused


def test_a_move_after_the_goal_is_not_called_stopping(desk):
    Path("ana.py").write_text(
        "".join(f"print('{m.source} -> {m.target}')\n" for m in solve(4, "A", "C"))
    )
    mark(desk, "ana.py")
    assert "It goes on after the tower has moved" in desk.words


def test_a_later_download_joins_its_column_and_copies_are_signed(marked):
    marked.click(LUIS)
    marked.type("7")
    marked.press("escape")
    mark(marked, from_moodle("later.zip", {"Pérez, Ana": RIGHT, LUIS: SIGNED, ZOE: RIGHT}))
    assert stored(marked) == [{ANA: 10, LUIS: 7, ZOE: 10}] and marked.words.count("| = |") == 2


def test_a_group_shares_its_first_mark_and_can_then_differ(desk):
    Path("ours.py").write_text(SECOND_CALL)
    mark(desk, "ours.py")
    desk.press("g")
    for name in (ANA, LUIS):
        desk.click(name)
    desk.press("d")
    desk.type("8.5")
    assert stored(desk) == [{ANA: 8.5, LUIS: 8.5}] and "with " in desk.words
    desk.press("down up")
    desk.type("9")
    assert stored(desk) == [{ANA: 9, LUIS: 8.5}]


def test_enter_belongs_to_the_markbook_once_its_cursor_moves(marked):
    marked.press("escape right right right down enter")
    assert marked.screen == "HomeworkReview"
