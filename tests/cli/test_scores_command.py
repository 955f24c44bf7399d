import csv
import io
import json
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import entry, stored, write_ranking


def answer(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))


def test_no_results(run, ranking):
    assert run("scores", "--json") == (0, "[]\n", "")
    assert run("scores")[1] == "No results yet.\n" and not ranking.exists()


def test_the_top_five_of_each_disc_count(run, ranking):
    sevens = [entry(f"r{n}", "Ana" if n < 6 else "Luis", 3, seconds=n) for n in range(7)]
    write_ranking(ranking, [*reversed(sevens), entry("two")])

    def listed(*flags):
        return [(row["id"], row["rank"]) for row in json.loads(run("scores", "--json", *flags)[1])]

    assert listed() == [("two", 1), *((f"r{n}", n + 1) for n in range(5))]
    assert len(listed("--all")) == 8
    assert listed("--best", "--discs", 3) == [("r0", 1), ("r6", 2)]
    assert "3 discos · mínimo 7" in run("scores", "--lang", "es")[1]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"moves": 2, "replay": None}, "the minimum is 3"),
        ({"moves": 4}, "not the 4 that it claims"),
        ({"replay": "ABACBA"}, "do not solve"),
        ({"replay": "ACACAC"}, "do not solve"),
        ({"discs": 10**9}, '"discs"'),
        ({"seconds": -1}, '"seconds"'),
    ],
)
def test_an_unsound_result_is_named_and_not_ranked(run, ranking, fields, why):
    write_ranking(ranking, [entry("bad", "Eva") | fields, entry("good")])
    code, out, err = run("scores", "--json")
    assert (code, [row["id"] for row in json.loads(out)]) == (0, ["good"])
    assert "Eva" in err and why in err


def test_control_characters_never_reach_the_terminal(run, ranking):
    name = "E\x1b[2Jva\x9b\x07\u202e\ud800"
    ranking.write_text(json.dumps({"results": [entry(name, name), entry("b", name, moves=0)]}))
    for words in (["--all"], ["--json"], ["export", "-"]):
        _, out, err = run("scores", *words)
        assert "va" in out and not set(out + err) & set("\x1b\x9b\x07\u202e")
    assert json.loads(run("scores", "--json")[1])[0]["name"] == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("ending", ["", "\r\n"])
def test_importing_the_old_game_twice_adds_nothing(run, ranking, encoding, ending):
    Path("old.txt").write_bytes(f"1200,1200,1023,;Íñigo,Íñigo,Eva,;{ending}".encode(encoding))
    assert "Added 3" in run("scores", "import", "old.txt")[1]
    assert "Added 0" in run("scores", "import", "old.txt")[1]
    rows = [(row["name"], row["discs"], row["moves"]) for row in stored(ranking)]
    assert rows == [("Íñigo", 10, 1200), ("Íñigo", 10, 1200), ("Eva", 10, 1023)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1023,;Gil, Eva,;", "do not pair up"), ("10x,;Eva,;", "10x"), ("hello", "neither")],
)
def test_a_bad_old_file_imports_nothing(run, ranking, text, cause):
    Path("old.txt").write_text(text)
    code, _, err = run("scores", "import", "old.txt")
    assert code == 2 and cause in err and not ranking.exists()


@given(st.text("0129,; é\n\0²", max_size=30))
def test_any_old_file_imports_or_is_refused(run, text):
    Path("old.txt").write_bytes(text.encode())
    code, out, err = run("scores", "import", "old.txt")
    assert (code, out[:5]) == (0, "Added") or (code, err[:6]) == (2, "hanoi:")


def test_importing_another_machine_even_after_a_rename(run, ranking):
    write_ranking(ranking, [entry("a")])
    write_ranking(Path("other.json"), [entry("a"), entry(None, "Eva"), entry(None, "Eva")])
    assert "Added 2" in run("scores", "import", "other.json")[1]
    run("scores", "rename", "eva", "Eva Gil", "--yes")
    assert "Added 0" in run("scores", "import", "other.json")[1]
    assert [row["name"] for row in stored(ranking)] == ["Ana", "Eva Gil", "Eva Gil"]


@pytest.mark.parametrize(
    ("language", "separator", "time"), [("en", ",", "4.2"), ("es", ";", "4,2")]
)
def test_the_export_opens_in_a_spreadsheet(run, ranking, language, separator, time):
    names = ["Pérez, Ana", "=1+1", "\t@SUM(A1)", "-2", "x;=1"]
    write_ranking(ranking, [entry(str(n), name) for n, name in enumerate(names)])
    assert run("scores", "export", "out.csv", "--lang", language)[0] == 0
    text = Path("out.csv").read_bytes().decode()
    rows = list(csv.reader(io.StringIO(text), delimiter=separator))[1:]
    assert text[0] == "\ufeff" and rows[0][5] == time
    assert [row[2] for row in rows] == ["Pérez, Ana", "'=1+1", "' @SUM(A1)", "'-2", "x;'=1"]


def test_the_export_never_overwrites_the_ranking(run, ranking):
    write_ranking(ranking, [entry("a")])
    assert run("scores", "export", ranking)[0] == 2
    assert stored(ranking) == [entry("a")]


@pytest.mark.parametrize(
    ("words", "left"),
    [("rename Ana Eva", ["Eva", "Luis"]), ("remove a", ["Luis"]), ("new-season", [])],
)
def test_an_edit_asks_first_and_leaves_a_backup(run, ranking, monkeypatch, words, left):
    write_ranking(ranking, [entry("a"), entry("b", "Luis")])
    before = ranking.read_bytes()
    for reply, code in (("n\n", 0), ("", 2)):
        answer(monkeypatch, reply)
        assert run("scores", *words.split())[0] == code
        assert ranking.read_bytes() == before
    answer(monkeypatch, "sí\n")
    assert run("scores", *words.split())[0] == 0
    assert [row["name"] for row in stored(ranking)] == left
    assert [path.read_bytes() for path in ranking.parent.glob("*.backup-*")] == [before]
