import csv
import io
import json
import sys
from pathlib import Path

import pytest
from formats.sample_turns import DAY, TURNS, entries, to_entry, turn
from hypothesis import given
from hypothesis import strategies as st
from support import entry, stored, unsigned, write_ranking

from hanoi.text import choices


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
    assert json.loads(run("scores", "--json")[1])[0]["name"] == "Eva"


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
    assert [row[2] for row in rows] == ["Pérez, Ana", "'=1+1", "'@SUM(A1)", "'-2", "x;'=1"]


def test_the_export_never_overwrites_the_ranking(run, ranking):
    write_ranking(ranking, [entry("a")])
    assert run("scores", "export", ranking)[0] == 2
    assert stored(ranking) == [entry("a")]


@pytest.mark.parametrize(
    ("words", "left"),
    [("rename Ana Eva", ["Eva", "Luis"]), ("remove a", ["Luis"]), ("new-season", ["Ana", "Luis"])],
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


@pytest.fixture
def every_kind(ranking, monkeypatch):
    monkeypatch.setattr(choices, "today", lambda: DAY)
    write_ranking(ranking, entries())


def exported(run, *words):
    return list(csv.DictReader(io.StringIO(run("scores", "export", "-", *words)[1][1:])))


@pytest.mark.parametrize(
    ("words", "ids"),
    [
        ("", "classic"),
        ("--puzzle Classic", "classic"),
        ("--puzzle classic:aaa-ccc --discs 3", "classic"),
        ("--puzzle classic:AAA-BBB", "to-b"),
        ("--puzzle FOUR-PEGS", "four four-big"),
        ("--puzzle four-pegs --discs 4", "four-big"),
        ("--puzzle line", "line"),
        ("--puzzle line:AB-CC", ""),
        ("--puzzle shuffle", "shuffle-a shuffle-b"),
        ("--puzzle shuffle --best", "shuffle-a"),
        ("--puzzle daily", "daily"),
        ("--puzzle all --discs 2", "circle line"),
        (
            "--puzzle ALL",
            "classic shuffle-a shuffle-b four four-big circle line to-b journey daily",
        ),
    ],
)
def test_which_tables_are_listed(run, every_kind, words, ids):
    code, out, err = run("scores", "--json", *words.split())
    assert (code, [row["id"] for row in json.loads(out)], err) == (0, ids.split(), "")
    assert [row["Id"] for row in exported(run, *words.split())] == ids.split()
    lines = run("scores", "--all", *words.split())[1].splitlines()
    assert [line.split()[-1] for line in lines if "Ana" in line] == ids.split()


def test_rows_name_their_puzzle_only_with_the_flag(run, every_kind):
    assert json.loads(run("scores", "--json")[1]) == [entries()[0] | {"rank": 1}]
    assert list(exported(run)[0])[-1] == "Note"
    rows = json.loads(run("scores", "--json", "--puzzle", "all")[1])
    for row, line in zip(rows, exported(run, "--puzzle", "all"), strict=True):
        result = TURNS[row["id"]]
        expected = result.puzzle.discs, result.puzzle.code, result.moves
        assert (row["discs"], row["puzzle"], row["minimum"]) == expected
        assert (int(line["Discs"]), line["Puzzle"], int(line["Minimum"])) == expected
    assert exported(run, "--puzzle", "shuffle")[1]["Table"] == "Shuffle, 4 discs"


def test_another_puzzle_has_its_own_top_five(run, ranking):
    write_ranking(ranking, [to_entry(turn(str(n), "line:A-C", seconds=n)) for n in range(7)])
    words = "scores", "--json", "--puzzle", "line"
    assert [len(json.loads(run(*words, *more)[1])) for more in ([], ["--all"])] == [5, 7]


def test_the_plain_table_names_its_puzzle_and_points_to_the_others(run, every_kind):
    _, out, err = run("scores")
    assert out.startswith("3 discs · minimum 7\n") and "8 tables of other puzzles" in err
    _, out, err = run("scores", "--puzzle", "four-pegs")
    assert out.startswith("Four pegs, 3 discs · minimum 5\n") and "other" not in err


@pytest.mark.parametrize("command", [[], ["export", "out.csv"]])
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["hexagon"], "shuffle, daily, all"),
        ([""], "is not a puzzle"),
        (["line:AA-DD"], "no peg D"),
        (["line:AA-CC", "--discs", 3], "has 2 discs, but --discs says 3"),
    ],
)
def test_a_bad_puzzle_gets_one_line(run, command, words, cause):
    code, out, err = run("scores", *command, "--puzzle", *words)
    assert (code, out, err.count("\n")) == (2, "", 1) and cause in err
    assert not Path("out.csv").exists()


def test_an_unsound_entry_is_exported_with_its_own_puzzle(run, ranking):
    line = to_entry(TURNS["line"])
    helped = to_entry(TURNS["helped"]) | {"moves": 99}
    bad = [entry("few", moves=1), entry("odd", discs=2, seconds=-1), line | {"moves": 1}, helped]
    write_ranking(ranking, [*bad, line | {"id": "code", "puzzle": "line"}])

    def noted(*words):
        return [row["Id"] for row in exported(run, *words) if row["Note"]]

    assert (noted(), noted("--puzzle", "line"), noted("--best")) == (["few", "odd"], ["line"], [])
    assert noted("--puzzle", "all") == ["few", "odd", "line", "code"]


@pytest.mark.parametrize("field", ["puzzle", "ending", "mode", "round", "move_seconds"])
@pytest.mark.parametrize("value", ["?", -1, 1e999, True, [[]], {"a": 1}, "\ud800"], ids=ascii)
def test_a_spoiled_new_field_never_stops_the_listing(run, ranking, field, value):
    spoiled = to_entry(TURNS["shuffle-a"]) | {field: value}
    ranking.write_text(json.dumps({"results": [spoiled, entry("good")]}))
    only_describes = field in ("round", "move_seconds")
    for words in (["--all"], ["--json"], ["export", "-"]):
        code, out, err = run("scores", *words, "--puzzle", "all")
        assert (code, "good" in out, f'"{field}"' in err) == (0, True, not only_describes)


def test_import_and_the_edits_reach_every_kind_of_entry(run, ranking):
    write_ranking(Path("other.json"), entries())
    assert run("scores", "import", "other.json")[1:] == (
        "Added 12 results; already there: 0.\n",
        "",
    )
    assert unsigned(stored(ranking)) == entries()
    run("scores", "rename", "ana", "Eva", "--yes")
    assert unsigned(stored(ranking)) == [item | {"name": "Eva"} for item in entries()]
    for left, result_id in enumerate(("gave-up", "helped", "shuffle-a"), 1):
        run("scores", "remove", result_id, "--yes")
        assert len(stored(ranking)) == len(TURNS) - left
    run("scores", "new-season", "--yes")
    assert run("scores", "--puzzle", "all", "--json")[1] == "[]\n"


def test_the_best_go_by_people_and_only_a_first_daily_try_ranks(run, ranking):
    daily = to_entry(TURNS["daily"]) | {"name": "Ana Pérez", "day": "2026-12-25"}
    later = daily | {"id": "later", "seconds": 0.1, "finished_at": "2026-12-25T11:00:00Z"}
    write_ranking(ranking, [entry("a", "Ana Pérez"), entry("b", "Pérez, Ana"), daily, later])
    rows = json.loads(run("scores", "--best", "--puzzle", "all", "--json")[1])
    assert [(row["id"], row["name"]) for row in rows] == [
        ("a", "Ana Pérez"),
        ("daily", "Ana Pérez"),
    ]
