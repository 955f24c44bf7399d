import io
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from support import ROOT

from hanoi.formats import spreadsheet
from hanoi.people.who import Name
from hanoi.storage.roster import read_roster
from hanoi.text.message import Problem
from hanoi.text.translator import Translator

PUPILS = [Name("Eva Gil", pupil_id="0042"), Name("Iñaki Ríos", pupil_id="1043")]


def gradebook():
    book = Workbook()
    book.active.title = "Notes"
    book.active.append(["Out of ten"])
    old = book.create_sheet("Old")
    old.sheet_state = "hidden"
    old.append(["Name"])
    sheet = book.create_sheet("5B")
    for row in (["NIA", "Apellidos", "Nombre"], [42, "Gil", "Eva"], [1043.0, "Ríos", "Iñaki"]):
        sheet.append(row)
    sheet["A2"].number_format = "0000"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def changed(pattern, replacement):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(gradebook())) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            text = old.read(name).decode()
            new.writestr(name, re.sub(pattern, replacement, text) if "sheet3" in name else text)
    return file.getvalue()


def read(data):
    Path("class.csv").write_bytes(data)
    return read_roster(Path("class.csv"))


def test_the_class_is_found_whatever_the_file_is_called():
    assert read(gradebook())[:2] == (PUPILS, ["[Notes]"])


def test_a_sheet_that_understates_its_size_loses_nobody():
    assert read(changed("A1:C3", "A1:C2")).pupils == PUPILS


def test_an_empty_styled_cell_far_away_is_no_content():
    far = '<row r="90000" ht="20"><c r="XFD90000" s="0"/></row></sheetData>'
    assert read(changed("</sheetData>", far)).pupils == PUPILS
    assert read(changed("A1:C3", "A1:XFD1048576")).pupils == PUPILS


REFUSED = {
    "cut": (lambda: gradebook()[:2000], "damaged"),
    "broken": (lambda: changed("</sheetData>", ""), "damaged"),
    "entity": (
        lambda: changed("<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
        "damaged",
    ),
    "xls": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old"),
    "password": (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    "padded": (lambda: changed("(?=<sheetData)", " " * spreadsheet.MAX_UNPACKED), "too_big"),
    "far row": (lambda: changed('<row r="3"', '<row r="999999"'), "huge"),
    "far column": (lambda: changed('r="C3"', 'r="XFD3"'), "huge"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_refusals_name_the_file_and_the_cause(kind):
    make, cause = REFUSED[kind]
    with pytest.raises(Problem) as refusal:
        read(make())
    assert refusal.value.message.key == f"workbook.{cause}"
    assert "class.csv" in Translator("es").say(refusal.value.message)


def test_a_text_list_does_not_load_the_library():
    code = "import sys, hanoi.storage.roster, hanoi.cli.scores; print('openpyxl' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"False"
