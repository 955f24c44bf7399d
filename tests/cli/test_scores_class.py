import csv
import io
import sys
from datetime import datetime
from pathlib import Path

import pytest
from formats.sample_turns import to_entry
from openpyxl import load_workbook
from support import entry, latest, names, open_stores, players_in, settle, stored, write_ranking

from hanoi.match.match import Terms
from hanoi.match.result import Ending, Result
from hanoi.rules.puzzle import parse_code
from hanoi.storage import files

NOON = datetime(2026, 3, 4, 12, 30)


def turn(result_id, name="Ana", code="classic:AA-CC", moves=3, **fields):
    marks = {mark: fields.pop(mark) for mark in ("twin", "pupil_id") if mark in fields}
    result = Result(result_id, name, parse_code(code), moves, 4.5, NOON.timestamp(), **fields)
    return to_entry(result) | marks


def exported(run, *words):
    out = run("scores", "export", "-", *words)[1].lstrip("\ufeff")
    return list(csv.reader(io.StringIO(out), delimiter=";" if "es" in words else ","))[1:]


def test_many_files_are_one_write_and_a_bad_one_stops_nothing(run, ranking, monkeypatch):
    write_ranking(Path("pc1.json"), [entry("a")])
    Path("pc2.json").write_text("hello")
    write_ranking(Path("pc3.json"), [entry("a", "Late"), entry("b", "Eva")])
    written, write = [], files.write_atomically
    monkeypatch.setattr(
        files, "write_atomically", lambda *a, **k: (written.append(a[0].name), write(*a, **k))
    )
    code, out, err = run("scores", "import", "pc*.json", "none?.json")
    assert (code, out) == (2, "Added 2 results; already there: 1.\n")
    assert "pc2.json" in err and "none?.json" in err and "2 files of 4" in err
    assert [row["name"] for row in stored(ranking)] == ["Ana", "Eva"]
    assert written == [ranking.name]
    assert run("scores", "import", "pc1.json", "pc3.json")[0] == 0


@pytest.mark.parametrize(("language", "last"), [("en", "out of time"), ("es", "sin tiempo")])
def test_every_turn_is_exported_however_it_ended(run, ranking, language, last):
    write_ranking(ranking, [turn(ending, ending=ending) for ending in Ending])
    endings = [row[4] for row in exported(run, "--turns", "--lang", language)]
    assert len(set(endings)) == len(Ending) and last in endings[-2]


def test_turns_of_any_puzzle_can_be_narrowed(run, ranking):
    line = turn("line", "Eva", "line:A-C", 1, ending="gave_up", round=2, pupil_id="007")
    write_ranking(ranking, [line, turn("two"), turn("unsound", moves=1, ending="helped")])
    first = "Eva,007,line:A-C,2,gave up,1,2,4.5,2026-03-04 12:30"
    assert exported(run, "--turns")[0][:9] == first.split(",")
    assert [row[11] for row in exported(run, "--turns", "--discs", 2)] == ["two", "unsound"]
    assert [row[11] for row in exported(run, "--turns", "--puzzle", "line")] == ["line"]
    assert run("scores", "export", "x.csv", "--turns", "--best")[0] == 2


@pytest.mark.parametrize("words", [[], ["--best"], ["--turns"]])
def test_two_pupils_with_one_name_stay_two(run, ranking, words):
    write_ranking(ranking, [turn("a", pupil_id="05"), turn("b", twin=2), turn("c", pupil_id="07")])
    rows = exported(run, *words)
    name, pupil_id = (0, 1) if "--turns" in words else (2, 9)
    people = [(row[name], row[pupil_id]) for row in rows]
    assert people == [("Ana", "05"), ("Ana (2)", ""), ("Ana", "07")]


def test_a_workbook_has_numbers_dates_and_text(run, ranking):
    write_ranking(ranking, [turn("a", "=1+1", pupil_id="007"), turn("b", "#N/A\x07\uffff")])
    assert run("scores", "export", "Out.XLSX", "--turns", "--lang", "es")[0] == 0
    _, first, second = load_workbook("Out.XLSX").active
    assert [cell.value for cell in first[:2] + first[5:9]] == ["=1+1", "007", 3, 3, 4.5, NOON]
    assert (first[0].data_type, second[0].data_type, second[0].value) == ("s", "s", "#N/A")


@pytest.mark.parametrize(("reply", "name"), [(b"y\n", "Eva"), (b"n\n", "Ana")])
def test_a_rename_reaches_the_saved_match_and_settings(run, ranking, monkeypatch, reply, name):
    write_ranking(ranking, [entry("a")])
    stores = open_stores(ranking)
    players = players_in(stores, "Ana", "Luis")
    stores.people.set_listed(players)
    referee = stores.saved.start(players, Terms(discs=1))
    referee.match.seats[0].turn.play("A", "C")  # over, but not yet recorded
    referee.save()
    stores.close()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(reply)))
    assert run("scores", "rename", "ana", "Eva")[0] == 0
    settle(stores := open_stores(ranking)).close()
    for listed in (latest(stores.saved).match.players, stores.people.listed):
        assert names(stores, listed) == [name, "Luis"]
    assert [row["name"] for row in stored(ranking)] == [name, name]


def test_turns_are_exported_oldest_first_and_places_best_first(run, ranking):
    dates = {
        "c": "2026-03-03",
        "undated": None,
        "a": "2026-03-01",
        "b": "2026-03-02",
        "b2": "2026-03-02",
    }
    rows = [
        entry(name, name, finished_at=date, seconds=9 - n)
        for n, (name, date) in enumerate(dates.items())
    ]
    write_ranking(ranking, [entry("x", "unsound", moves=1), *rows, entry("y", "one", discs=1)])
    turns = ["undated", "a", "b", "b2", "c", "one", "unsound"]
    assert [row[0] for row in exported(run, "--turns")] == turns
    assert [row[2] for row in exported(run)] == ["one", "b2", "b", "a", "undated", "c", "unsound"]
