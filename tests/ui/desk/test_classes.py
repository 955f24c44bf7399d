import json
from pathlib import Path

import pytest
from lab import PUPILS, TWO, book_of, edit, look, make_class, played, states, typed
from openpyxl import load_workbook
from support import people_in

from hanoi.formats import pin
from hanoi.people.changes import GiveTurns, Merge, RemoveTurn, Rename
from hanoi.people.class_changes import NewList, RemoveTask
from hanoi.people.who import Name, Person
from hanoi.rules.puzzle import Puzzle
from hanoi.storage import paths
from hanoi.ui.desk import class_tools
from hanoi.ui.stage.platform import file_dialog
from hanoi.ui.widgets.changing import submit


def class_of(game):
    return game.scene.room.named


def listed(path):
    return [(pupil.label, pupil.hidden) for pupil in book_of(path).pupils]


def test_a_list_is_shown_first_and_becomes_a_class_apart_from_the_household(start, ranking):
    text = "Apellidos;Nombre;DNI\nPérez;Ana;12345678Z\nGil;Luis;23456789D\nMuñoz;Eva;34567890V\n"
    Path("2A.csv").write_bytes(text.encode())
    game = start()
    game.drop("2A.csv")
    game.press("e")
    assert "Ana PÃ©rez" in game.words and not paths.classes_folder().exists()
    game.click("‹")
    game.click("Luis Gil")
    game.press("enter")
    game.wait(0)
    typed(game, "2º A/B")
    path = class_of(game)
    assert (path.name, listed(path)) == (
        "Hanoi 2º A B.json",
        [("Ana Pérez", False), ("Eva Muñoz", False)],
    )
    assert {person["face"] for person in people_in(path)} == {"initials"}
    assert b"12345678" not in path.read_bytes() and not ranking.exists()
    game.close()
    game = start()
    assert "Ana" not in game.words
    game.press("c")
    game.settle()
    assert "2º A/B" in game.words and "Eva" in game.words


def test_a_pasted_list_makes_a_second_class_of_the_same_name(desk, shared, monkeypatch):
    monkeypatch.setattr(
        class_tools, "clipboard_text", lambda: "Ruiz, Iker\r\nSanz, Noa\r\nVidal, Leo\r\n"
    )
    for _ in range(2):
        desk.press("+ v enter")
        typed(desk, "B")
    assert [Path(name).name for name in desk.settings.classes] == [
        "class.json",
        "Hanoi B.json",
        "Hanoi B (2).json",
    ]
    assert len(listed(class_of(desk))) == len(listed(shared)) == 3


def test_next_terms_list_adds_and_marks_leavers_and_loses_no_mark(desk, shared):
    played(shared, "Luis Gil")
    Path("next.txt").write_text("Name\nRíos, Zoë\nEva Sanz\nPérez, Ana\n", encoding="utf-8")
    desk.drop("next.txt")
    assert "1 leaves, and keeps their marks: Luis Gil" in desk.words
    desk.press("enter")
    desk.settle()
    assert listed(shared) == [
        ("Zoë Ríos", False),
        ("Eva Sanz", False),
        ("Ana Pérez", False),
        ("Luis Gil", True),
    ]
    assert states(shared)["Luis Gil"] == ["done"]
    desk.press("c a")
    typed(desk, "Luis Gil")
    assert listed(shared)[-1] == ("Luis Gil", False)


def test_enter_does_not_replace_a_class_with_strangers(desk, shared):
    Path("other.txt").write_text("Iker Ruiz\nNoa Sanz\nAna Pérez\n", encoding="utf-8")
    desk.drop("other.txt")
    desk.press("enter")
    typed(desk, "B")
    assert listed(shared) == [(name, False) for name in PUPILS] and class_of(desk) != shared


def test_a_programs_output_is_said_to_be_one(desk, shared):
    before = shared.read_bytes()
    Path("out.txt").write_text(
        "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n"
    )
    desk.drop("out.txt")
    desk.wait(0)
    assert desk.screen == "Desk" and "a program's output" in desk.words
    assert shared.read_bytes() == before


def test_the_markbook_fills_in_live_and_a_cell_opens_its_review(desk, shared):
    played(shared, "Luis Gil", ending="gave_up", replay="ACAB")
    played(shared, "Luis Gil", ending="gave_up", replay="AC")
    played(shared, "Ana Pérez")
    look(desk)
    assert "1 | of 3" in desk.words and "Commonest mistake" in desk.words
    desk.press("tab")
    desk.click("2 tries")
    desk.press("enter")
    assert "Review: Luis Gil" in desk.words


def test_the_markbook_scrolls_both_ways(start, ranking):
    make_class(ranking, *[TWO] * 9, Puzzle.tower(7), names=[f"Pupil {n}" for n in range(40)])
    game = start()
    game.press("c tab")
    game.settle()
    assert "Task 10 of 10" in game.words and "7 discs" in game.words
    game.scene.on_wheel(99)
    game.press("left " * 9)
    assert "25–40 of 40" in game.words and "7 discs" not in game.words
    game.press("down pageup pageup pageup")
    assert "| 1 | Pupil 0 |" in game.words and "| 40 | Pupil 39 |" not in game.words


def test_a_removed_task_comes_back_with_restore(desk, shared):
    desk.press("tab delete y")
    desk.settle()
    assert not book_of(shared).tasks
    desk.press("c z")
    desk.settle()
    desk.press("enter y")
    desk.settle()
    assert [task.puzzle for task in book_of(shared).tasks] == [TWO]


def test_marks_are_saved_to_a_typed_path_and_replace_nothing_unasked(desk, tmp_path):
    (path := tmp_path / "marks.xlsx").write_bytes(b"mine")
    desk.press("s")
    typed(desk, tmp_path / "none" / "marks")
    assert "There is no folder" in desk.words
    typed(desk, f'"{tmp_path / "marks"}"')
    assert desk.screen == "Question" and path.read_bytes() == b"mine"
    desk.press("y")
    desk.settle()
    assert load_workbook(path).sheetnames == ["Marks", "Details"] and desk.screen == "Desk"


@pytest.mark.parametrize(
    ("child", "screen"),
    [
        ("print('\"list.txt\"')", "ListPreview"),
        ("print('\"\"')", "Desk"),
        ("import no_tk", "PickFile"),
    ],
)
def test_the_system_dialog_answers_is_cancelled_or_is_missing(start, monkeypatch, child, screen):
    Path("list.txt").write_text("Ana\nLuis\n")
    Path("dialog.py").write_text(child)
    game = start()
    monkeypatch.setattr(file_dialog, "__file__", "dialog.py")
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    game.press("c o")
    game.scene._dialog._child.wait()
    game.wait(0)
    assert game.screen == screen


def test_print_saves_the_page_in_the_windows_language(desk, tmp_path):
    desk.press("f3 ctrl+p")
    desk.settle()
    page = (tmp_path / "home" / "Ficha de Hanoi.html").read_text("utf-8")
    assert "Soluciones" in page and "2º A" in page


def test_results_cannot_be_removed_without_the_pin_until_it_is_erased(start, ranking):
    played(make_class(ranking, pin=(stored := pin.hashed("4071"))), "Ana Pérez")
    assert "4071" not in stored.split(":") and stored != pin.hashed("4071")
    game = start()
    for keys in ("n", "delete"):
        game.press(f"f8 {keys} y enter y")
        assert "The teacher's PIN" in game.words
        game.press("escape escape")
    game.close()
    ranking.write_text(ranking.read_text().replace(stored, ""))
    game = start()
    game.press("f8 n y")
    game.settle()
    assert "season_ended" in json.loads(ranking.read_bytes())["results"][0]


def test_a_pupils_computer_leaves_a_class_only_with_the_pin(start, tmp_path):
    game = start()
    game.drop(make_class(tmp_path / "lab" / "class.json", TWO, pin=pin.hashed("4071")))
    game.settle()
    game.press("c")
    game.click("Remove this class from this computer")
    assert "The teacher's PIN" in game.words
    typed(game, "1111")
    assert "That is not the PIN." in game.words
    typed(game, "4071")
    game.press("enter")
    game.settle()
    assert game.screen == "Title" and "My class" not in game.words


def test_a_class_that_is_out_of_reach_says_so_and_cannot_be_changed(desk, shared):
    away = shared.parent.rename(shared.parent.with_name("away"))
    look(desk)
    desk.press("c t")
    assert desk.screen == "Desk" and "out of reach" in desk.words
    away.rename(shared.parent)
    look(desk)
    assert "Ana" in desk.words and "out of reach" not in desk.words


def test_restore_brings_the_old_list_back_and_loses_no_turn(desk, shared):
    Path("next.txt").write_text("Iker Ruiz\nNoa Sanz\nLuis Gil\nAna Pérez\n", encoding="utf-8")
    desk.drop("next.txt")
    desk.press("enter")
    desk.settle()
    played(shared, "Noa Sanz")
    desk.press("c z")
    desk.settle()
    desk.press("enter y")
    desk.settle()
    assert [pupil.label for pupil in book_of(shared).present] == [*PUPILS]
    assert [*states(shared).items()][3:] == [("Noa Sanz", ["done"])]


@pytest.mark.parametrize(
    ("old", "new", "people"),
    [
        (["Hugo Martín"], ["Hugo Martin"], 1),
        (["Ana García López"], ["Ana García"], 1),
        (["Ana García"], ["García López, Ana"], 1),
        (["Ana García López", "Ana García Ruiz"], ["Ana García"], 3),
        (["Ana García"], ["Ana García", "Ana García López"], 2),
        (["José María Gil"], ["María José Gil"], 2),
        (["Ana"], ["Ana Gil"], 2),
    ],
    ids=str,
)
def test_a_name_that_is_spelt_anew_is_the_same_pupil_unless_in_doubt(ranking, old, new, people):
    make_class(ranking, names=old)
    edit(ranking, NewList([*map(Name, new)], "salt"))
    assert (len(book_of(ranking).pupils), len(book_of(ranking).present)) == (people, len(new))


def test_a_merge_or_a_rename_in_a_match_leaves_no_hole_in_the_list(shared):
    for name in ("Stray", "Luis Gil"):
        played(shared, name)
    ana, *_, stray = book_of(shared).pupils
    edit(shared, Merge(ana.id, stray.id))
    edit(shared, GiveTurns({"turn-1"}, Person("other", "Other")))
    assert [pupil.label for pupil in book_of(shared).present] == ["Stray", *PUPILS[1:]]


def test_the_schools_id_is_the_pupil_whatever_they_were_renamed_to(ranking):
    edit(ranking, NewList([Name("Ana Pérez", 1, "7"), Name("Luis Gil", 1, "8")], "salt"))
    ana, luis = book_of(ranking).pupils
    edit(ranking, Rename(ana.id, "Nita"), Rename(luis.id, "Ana Pérez"))
    edit(ranking, NewList([Name("Luis Gil", 1, "8"), Name("Ana Pérez", 1, "7")], "more"))
    assert [(p.id, p.name) for p in book_of(ranking).pupils] == [
        (luis.id, "Ana Pérez"),
        (ana.id, "Nita"),
    ]


def test_the_markbook_shows_sixteen_pupils_and_six_columns_at_1280_by_720(start, ranking):
    make_class(ranking, *map(Puzzle.tower, range(2, 10)), names=[f"Pupil {n}" for n in range(30)])
    game = start(size=(1280, 720))
    game.press("c tab")
    game.settle()
    assert "1–16 of 30" in game.words and game.words.count("discs") == 6


@pytest.mark.parametrize("change", [RemoveTurn("gone"), RemoveTask("gone")])
def test_removing_what_has_just_gone_asks_nothing(desk, change):
    submit(desk.app.context, change)
    assert desk.screen == "Desk"
