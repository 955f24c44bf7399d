import ast
import csv
import io
import json
import zipfile
from pathlib import Path

import pytest
from handins import RIGHT, SECOND_CALL, SYNTAX_ERROR, zipped

from hanoi.formats.grading_sheet import GradingSheet
from hanoi.homework.feedback import Sheet
from hanoi.homework.hand_back import parcel
from hanoi.homework.work import Work
from hanoi.text.translator import Translator

ENGLISH = """\
Identifier,Full name,Group,Grade,Maximum Grade,Last modified,Feedback comments
Participant 1,Ana Pérez,,,100.00,"Monday, 5 October",
Participant 2,Luis Gil,,,100.00,-,
Participant 3,Eva Paz,,,100.00,-,Hers
Participant 4,Zoë Rey,,55.00,100.00,-,Good
Participant 5,Iker Sanz,Los Pitufos,,100.00,-,
Participant 6,Noa Vila,Los Pitufos,,100.00,-,
Participant 7,Pau Roca,,,100.00,-,
"""
MOODLE = {
    "Ana Pérez_1": RIGHT,
    "Luis Gil_2": SECOND_CALL,
    "Eva Paz_3": SYNTAX_ERROR,
    "Zoë Rey_4": RIGHT,
    "Los Pitufos_7": SECOND_CALL,
}


def from_moodle(work):
    return {f"{who}_assignsubmission_file/a.py": text for who, text in work.items()}


def table_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def files_of(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def handed_back(run, files, *flags, worksheet=None):
    Path("in.zip").write_bytes(zipped(files))
    if worksheet:
        Path("w.csv").write_bytes(worksheet)
        flags += ("--worksheet", "w.csv")
    err = run("check", "--run", "in.zip", "--hand-back", "out", *flags)[2]
    marks, pages = (Path("out", name).read_bytes() for name in ("marks.csv", "feedback.zip"))
    return table_of(marks), files_of(pages), err


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: (text.replace(",100", ", 100") + "  \n").encode(),
        lambda text: (
            text.replace(",", ";").replace("y; 5", "y, 5").replace("\n", "\r\n").encode("cp1252")
        ),
    ],
)
def test_moodles_worksheet_is_filled_and_the_rest_is_left_as_it_is(run, saved):
    table, pages, err = handed_back(run, from_moodle(MOODLE), worksheet=saved(ENGLISH))
    before = table_of(ENGLISH.encode())
    assert [row[3] for row in table[1:]] == ["100.00", "60.00", "", "55.00", "60.00", "60.00", ""]
    assert [row[:3] + row[4:6] for row in table] == [row[:3] + row[4:6] for row in before]
    assert "must bring" in table[2][6] and (table[3][6], table[4][6]) == ("Hers", "Good")
    assert "1 mark is undecided" in err and "2 grades or comments" in err
    assert "Upload grading worksheet" in err and "multiple feedback files" in err
    folders = {f"{row[1]}_{row[0][-1]}_assignsubmission_file/feedback.html" for row in before[1:7]}
    assert {*pages} == folders
    for name, page in pages.items():
        named = [row[1] for row in before[1:] if row[1] in page.decode()]
        assert named == [name.partition("_")[0]]
    assert b"spare, target, source" not in pages["Luis Gil_2_assignsubmission_file/feedback.html"]


def test_in_spanish_blind_and_with_no_comments_column(run):
    sheet = (
        'Identificador,Estado,Calificación,Calificación máxima\nParticipante41,Enviado,,"7,50"\n'
    )
    files = from_moodle({"Participante_41": SECOND_CALL})
    table, pages, _ = handed_back(run, files, worksheet=sheet.encode())
    assert (table[1], pages) == (["Participante41", "Enviado", "4,50", "7,50"], {})


@pytest.mark.parametrize("group", ["Grupo Azul", "Los Pitufos"])
def test_with_no_worksheet_a_groups_folder_is_not_reused(run, group):
    _, pages, err = handed_back(run, from_moodle({"Ana Pérez_1": RIGHT, f"{group}_2": RIGHT}))
    assert [*pages] == ["01 Ana Pérez.html", f"02 {group}.html"] and "--worksheet" in err


def test_canvas_gets_its_ids_and_each_pupils_own_file_back(run):
    files = {
        "gilluis_LATE_77_900_a-1.py": SECOND_CALL,
        "pazeva_78_901_a.py": SYNTAX_ERROR,
        "reyzoë_79_902_p.zip": zipped({"p/a.py": RIGHT}),
        "solo_80_903_n.ipynb": json.dumps({"cells": [{"cell_type": "code", "source": RIGHT}]}),
    }
    table, back, _ = handed_back(run, files, "--title", "Torres, 1", "--out-of", 5)
    assert table[0] == ["Student", "ID", "Section", "Torres, 1"] and [*back] == [*files]
    assert [row[1:] for row in table[1:]] == [["77", "", "3"], ["79", "", "5"], ["80", "", "5"]]
    luis, _, zoe, notebook = back.values()
    assert luis.decode().startswith(SECOND_CALL) and "# 3 / 5" in luis.decode()
    assert ast.dump(ast.parse(luis)) == ast.dump(ast.parse(SECOND_CALL))
    assert "# 5 / 5" in files_of(zoe)["a.py"].decode() and json.loads(notebook)["cells"]


def test_any_other_pile_gets_a_plain_table_and_a_page_each(run):
    table, pages, _ = handed_back(
        run, {"tema_3_12_ana.py": RIGHT, "tema_3_12_luis.py": SYNTAX_ERROR}
    )
    assert [row[1:3] for row in table] == [["Mark", "Out of"], ["10", "10"], ["To decide", "10"]]
    assert len(pages) == 2


def test_names_and_comments_stay_text():
    wicked = "=1+1 <img src=x> \\u000a"
    work = Work("=A B_1_assignsubmission_file/a.java", code="x;", own_mark=3, comment=wicked)
    sheets, tr = [Sheet("=A B", work)], Translator("en")
    theirs = GradingSheet(ENGLISH.replace("Ana Pérez", "=A B").encode(), "")
    made = parcel(tr, sheets, "", theirs)
    row, (page,) = table_of(made.marks)[1], files_of(made.feedback).values()
    assert (row[1], row[6][:5]) == ("'=A B", "\u200b=1+1")
    assert ("<" in row[6], b"<img" in page) == (False, False)
    made = parcel(
        tr, [Sheet("=A B", Work("ab_1_22_a.java", code="x;", own_mark=3, comment=wicked))], "@t"
    )
    assert table_of(made.marks) == [["Student", "ID", "Section", "'@t"], ["'=A B", "1", "", "3"]]
    assert b"\\u" not in files_of(made.feedback)["ab_1_22_a.java"]


def test_work_that_one_handed_in_for_two_goes_to_each_ones_own_row():
    work = Work("Ana Pérez_1_assignsubmission_file/a.py", own_mark=7)
    sheets = [Sheet(name, work) for name in ("Gil, Luis", "Ana Pérez", "Nobody Known")]
    made = parcel(Translator("en"), sheets, "", GradingSheet(ENGLISH.encode(), ""))
    assert [row[3] for row in table_of(made.marks)[1:4]] == ["70.00", "70.00", ""]
    assert made.left_out == ["Nobody Known"]


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (("--worksheet", "w.csv"), "--hand-back"),
        (("--hand-back", "out", "--worksheet", "in.zip"), "not a Moodle grading worksheet"),
        (("--hand-back", ".", "--worksheet", "marks.csv"), "would replace"),
    ],
)
def test_what_would_not_work_or_would_cost_a_file_is_refused(run, flags, why):
    Path("in.zip").write_bytes(zipped(from_moodle({"Ana Pérez_1": RIGHT})))
    Path("marks.csv").write_text(ENGLISH, encoding="utf-8")
    code, _, err = run("check", "--run", "in.zip", *flags)
    assert code == 2 and why in err and Path("marks.csv").read_text(encoding="utf-8") == ENGLISH


def test_no_mark_goes_to_a_row_or_an_id_that_may_be_anothers():
    tr, hers = Translator("en"), Work("pérezana_11_9999_a.py", own_mark=2)
    near = [Sheet("Ana Pérez Gil", Work("a.py", own_mark=10)), Sheet("Luis", Work(own_mark=0))]
    assert len(parcel(tr, near, "", GradingSheet(ENGLISH.encode(), "")).left_out) == 2
    sure = Sheet("Eva Sanz", Work("sanzeva_12_9998_a.py", own_mark=7))
    made = parcel(tr, [Sheet("Luis Gil", hers), Sheet("Ana Pérez", Work("late.py")), sure], "t")
    assert [row[:2] for row in table_of(made.marks)[1:]] == [["Eva Sanz", "12"]]


def test_another_assignments_worksheet_is_refused(run):
    Path("in.zip").write_bytes(zipped(from_moodle(MOODLE)))
    Path("w.csv").write_text(ENGLISH.replace("Participant ", "Participant 59"), encoding="utf-8")
    code, _, err = run("check", "--run", "in.zip", "--hand-back", "out", "--worksheet", "w.csv")
    assert code == 2 and "another assignment's" in err and not Path("out").exists()


def test_a_comment_that_canvas_has_no_file_for_is_named():
    sheets = [Sheet("Ana Paz", Work("pazana_12_34_notes.pdf", own_mark=7, comment="Neat"))]
    tr = Translator("en")
    (note,) = parcel(tr, sheets, "Hanoi").notes(sheets)
    assert "by hand: Ana Paz" in tr.say(note)


def test_her_mark_settles_the_checkers_doubts():
    work = Work("Hanoi.java", detail={"en": "It cannot be run."}, code="class A {}", own_mark=9)
    pages = parcel(Translator("en"), [Sheet("Ana", work)], "").feedback
    assert b"cannot be run" not in b"".join(files_of(pages).values())


def test_a_comment_with_a_minus_reaches_the_pupil_with_no_apostrophe():
    work = Work("Ana Pérez_1_assignsubmission_file/a.py", own_mark=9, comment="Good, -1 for delay")
    made = parcel(
        Translator("en"), [Sheet("Ana Pérez", work)], "", GradingSheet(ENGLISH.encode(), "")
    )
    assert table_of(made.marks)[1][6] == "Good,\u200b -1 for delay"
