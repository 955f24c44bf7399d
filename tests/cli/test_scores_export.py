"""What an export owes to the system: its region, and programs that hold the file."""

import errno
import os
import plistlib
from pathlib import Path
from types import SimpleNamespace

import pytest

from hanoi.storage import files
from hanoi.text import system
from hanoi.text.system import csv_style


@pytest.fixture
def mac(monkeypatch, tmp_path):
    """A Mac with no preferences, whichever system runs the tests."""
    for name in ("LC_NUMERIC", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform="darwin"))
    return monkeypatch


@pytest.mark.parametrize(
    ("variables", "language", "separator"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es", ","),
        ({"LANG": "es_ES.UTF-8"}, "en", ";"),
        ({"LANG": "en_US", "LC_NUMERIC": "de_DE"}, "en", ";"),
        ({"LANG": "fr_CA"}, "en", ";"),
        ({"LANG": "C.UTF-8"}, "es", ";"),
        ({}, "en", ","),
    ],
)
def test_csv_follows_the_region_or_else_the_language(run, mac, variables, language, separator):
    for name, value in variables.items():
        mac.setenv(name, value)
    headings = run("scores", "export", "-", "--lang", language)[1]
    assert set(headings) & set(",;") == {separator}


@pytest.mark.parametrize(
    ("preferences", "style"),
    [
        ({"AppleLocale": "es_MX"}, (False, ",")),
        ({"AppleLocale": "en_US@rg=eszzzz"}, (True, ";")),
        ({"AppleLocale": "es_ES", "AppleICUNumberSymbols": {"0": "."}}, (False, ",")),
    ],
)
def test_the_region_of_a_mac(mac, preferences, style):
    mac.setenv("LANG", "es_AR.UTF-8")
    Path("Library/Preferences").mkdir(parents=True)
    Path("Library/Preferences/.GlobalPreferences.plist").write_bytes(plistlib.dumps(preferences))
    assert csv_style(",") == style


@pytest.mark.parametrize(("decimal", "separator"), [".,", ",;", ".;"])
def test_the_region_of_windows(mac, decimal, separator):
    mac.setattr(system, "windows_regional_setting", {0x0E: decimal, 0x0C: separator}.get)
    assert csv_style(",") == (decimal == ",", separator)


@pytest.mark.parametrize("code", [5, 32])
@pytest.mark.parametrize("name", ["marks.csv", "marks.xlsx"])
def test_a_file_that_windows_holds_open_is_said_to_be_open(run, monkeypatch, name, code):
    def refuse(draft, path):
        error = PermissionError(errno.EACCES, "Access is denied", draft, None, path)
        error.winerror = code
        raise error

    Path(name).write_text("old")
    monkeypatch.setattr(os, "replace", refuse)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    status, _, said = run("scores", "export", name)
    assert (status, Path(name).read_text()) == (2, "old")
    assert "open in another program" in said


@pytest.mark.parametrize("mark", ["~$marks.csv", ".~lock.marks.csv#"])
def test_a_file_replaced_under_a_spreadsheet_is_said_to_be_open(run, mark):
    assert "open" not in run("scores", "export", "marks.csv")[2].split()
    Path(mark).touch()
    status, _, said = run("scores", "export", "marks.csv")
    assert status == 0 and "open in a spreadsheet" in said
