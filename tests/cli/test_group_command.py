import json
import subprocess
from pathlib import Path

import pytest
from support import HANOI, entry, people_in, stored, unsigned, write_ranking

from hanoi.storage import paths
from hanoi.text.message import message
from hanoi.ui.stage import loop


@pytest.fixture
def listing(run):
    def people(*fields):
        code, out, _ = run("group", "--json")
        assert code == 0
        return [tuple(person[f] for f in fields) for person in json.loads(out)["people"]]

    return people


def write(ranking, group, *entries):
    ranking.write_text(json.dumps({"version": 1, "group": group, "results": entries}))


def rewrite(ranking, change):
    fields = json.loads(ranking.read_bytes())
    change(fields)
    ranking.write_text(json.dumps(fields))


def test_a_file_with_no_group_has_people_and_is_not_rewritten(run, ranking, listing):
    twins = entry("d", twin=2), entry("e", "Eva", pupil_id="07"), entry("f", "Tía", guest=True)
    write_ranking(ranking, [entry("a", "Luis"), entry("b"), entry("c", "ANA"), *twins])
    before = ranking.read_bytes()
    assert listing("name", "pupil_id", "turns", "streak") == [
        ("Luis", None, 1, 0),
        ("Ana", None, 2, 0),
        ("Ana", None, 1, 0),
        ("Eva", "07", 1, 0),
    ]
    whole = json.loads(run("group", "--json")[1])
    assert (whole["name"], whole["tasks"]) == (None, [])
    assert "Ana (2)" in run("group")[1] and ranking.read_bytes() == before
    ids = listing("id")
    run("group", "add", "Zoë")
    assert (
        listing("id")[:-1] == ids
        and unsigned(stored(ranking)) == json.loads(before.replace(b"ANA", b"Ana"))["results"]
    )


def test_adding_the_same_list_twice_adds_nobody(run, listing):
    Path("list.csv").write_text(f"ID,Name\n01,Eva\n02,Eva\n,Luis\n,Luis\n03,{'x' * 80}\n")
    assert "Added 6 people" in run("group", "add", "Ana", "ana", "--roster", "list.csv")[1]
    assert "Added 0 people" in run("group", "add", "--roster", "list.csv", "ANA")[1]
    assert listing("pupil_id") == [(None,), ("01",), ("02",), (None,), (None,), ("03",)]
    assert "x" * 39 + "…" in run("group")[1] and listing("name")[-1] == ("x" * 80,)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("add", "at least one name"),
        ("add Ana --scores away/x.json", "folder is missing"),
        ("add " + "x" * 81, "too long"),
        ("add Ana --encoding cp850", "--roster"),
        ("drop Ana", "drop"),
    ],
)
def test_refusals_name_their_cause(run, ranking, words, cause):
    code, _, err = run("group", *words.split())
    assert code == 2 and cause in err and not ranking.exists()


def test_turns_stay_with_their_person_when_a_namesake_comes(run, ranking, listing):
    write_ranking(ranking, [entry("a"), entry("b"), entry("c", pupil_id="1")])
    Path("list.csv").write_text("ID,Name\n2,Ana\n")
    run("group", "add", "--roster", "list.csv")
    assert listing("pupil_id", "turns") == [("1", 3), ("2", 0)]


ANA = {"id": "p", "name": "Ana", "nickname": "An"}


@pytest.mark.parametrize(
    ("group", "part"),
    [
        ("2º A", "group"),
        ({"people": {"id": "p"}}, "group.people"),
        ({"people": [ANA, "Eva"]}, "group.people[1]"),
        ({"people": [{"id": "p", "name": ["Ana"]}]}, "group.people[0]"),
        ({"people": [{"id": "p", "nombre": "Ana"}]}, "group.people[0]"),
        ({"name": [], "people": [ANA]}, "group.name"),
    ],
)
def test_a_damaged_group_is_told_of_and_loses_no_result(run, ranking, listing, group, part):
    write(ranking, group, entry("a", person="p"), entry("b", "Luis"))
    before = ranking.read_bytes()
    assert f": {part}." in run("group")[2]
    run("group", "add", "Zoë")
    assert listing("name", "turns") == [("Ana", 1), ("Luis", 1), ("Zoë", 0)]
    assert listing("id")[0] == ("p",) and run("group")[2] == ""
    assert [copy.read_bytes() for copy in ranking.parent.glob("*.damaged-*")] == [before]


def test_a_group_edited_by_hand(run, ranking, listing):
    people = [ANA, ANA, {"name": "Eva"}, {"id": "p", "name": "Luis"}, {"id": 7, "name": "Zoë"}]
    write(ranking, {"name": "2º A", "room": 4, "people": people}, entry("a", "?", person=7))
    assert run("group", "add", "Omar")[2] == ""
    assert listing("name", "turns") == [
        ("Ana", 0),
        ("Eva", 0),
        ("Luis", 0),
        ("Zoë", 1),
        ("Omar", 0),
    ]
    group = json.loads(ranking.read_bytes())["group"]
    assert (group["name"], group["room"], group["people"][0]) == ("2º A", 4, ANA)


def test_a_line_that_breaks_the_json_costs_only_that_person(run, ranking, listing):
    write(ranking, {"name": "2º A"}, entry("a"))
    run("group", "add", "Eva", "Luis", "Zoë")
    ranking.write_text(ranking.read_text("utf-8").replace('"Luis"', '"Luis'), "utf-8")
    assert "damaged" in run("group", "add", "Omar")[2]
    assert listing("name", "turns") == [("Ana", 1), ("Eva", 0), ("Zoë", 0), ("Omar", 0)]
    saved = json.loads(ranking.read_bytes())
    assert (set(saved), saved["group"]["name"]) == ({"version", "group", "results"}, "2º A")


@pytest.mark.parametrize("fields", [{}, {"person": "p"}])
def test_people_survive_an_older_installs_rename(run, ranking, listing, fields):
    write(ranking, {"people": [ANA]}, entry("a", **fields), entry("b"))
    run("group", "add", "Eva")

    def rename_and_play(fields):
        fields["results"] = [e | {"name": "Anita"} for e in [*fields["results"], entry("c")]]

    rewrite(ranking, rename_and_play)
    assert listing("id", "turns")[:-1] == [("p", 3)]


def test_people_survive_the_loss_of_their_group(ranking, listing):
    write_ranking(ranking, [entry("a"), entry("b", "Eva", person="e"), entry("c", "eva")])
    assert listing("id", "turns")[1:] == [("e", 2)]


def test_an_import_brings_people_and_never_the_forgotten(run, ranking, listing):
    write(ranking, {"people": [ANA, {"id": "gone"}]})
    theirs = [{"id": "q", "name": "ana"}, {"id": "e", "name": "Eva"}, {"id": "gone", "name": "X"}]
    turns = entry("a", "ana", person="q"), entry("x", "X", person="gone")
    write(Path("other.json"), {"people": theirs}, *turns)
    run("scores", "import", "other.json")
    assert listing("id", "turns") == [("p", 1), ("e", 0)] and len(stored(ranking)) == 1


def test_a_rename_and_a_new_season_keep_the_person(run, ranking, listing):
    write_ranking(ranking, [entry("a"), entry("b", "Jose"), entry("c", "José")])
    ana, _, jose = listing("id")
    run("scores", "rename", "ana", "Anita", "--yes")
    run("scores", "rename", "Jose", "José", "--yes")
    assert listing("id", "name", "turns") == [(*ana, "Anita", 1), (*jose, "José", 2)]
    run("scores", "new-season", "--yes")
    run("scores", "rename", "Anita", "Ana", "--yes")
    assert listing("name", "turns") == [("Ana", 1), ("José", 2)]


def test_several_writers_lose_no_person(ranking):
    writers = [subprocess.Popen([*HANOI, "group", "add", f"Name {n}", "Ana"]) for n in range(4)]
    assert [writer.wait(60) for writer in writers] == [0] * 4
    assert len(people_in(ranking)) == 5


def test_homework_that_was_not_saved_is_printed_and_is_a_failure(run, monkeypatch):
    lost = message("homework.lost", path="homework.json", text="{}")
    monkeypatch.setattr(loop, "run", lambda app: app.stores.last_words.append(lost))
    code, _, err = run("desk", "--windowed")
    assert code == 2 and "homework.json: {}" in err


def test_an_age_is_set_for_the_names_given_whether_new_or_not(run):
    run("group", "add", "Ana", "Leo")
    assert run("group", "add", "leo", "Mia", "--age", "Little")[0] == 0
    people = json.loads(run("group", "--json")[1])["people"]
    assert [(p["age"], p["reach"]) for p in people] == [("adult", 15), ("little", 3), ("little", 3)]
    assert "little, child, adult" in run("group", "add", "Eva", "--age", "6")[2]


def test_listing_leaves_damaged_settings_where_they_are(run, ranking):
    run("group", "add", "Ana", "--scores", str(ranking))
    paths.settings_path().parent.mkdir(parents=True, exist_ok=True)
    paths.settings_path().write_text('{"version": 3,')
    assert "Ana" in run("group", "--scores", str(ranking))[1]
    assert paths.settings_path().read_text() == '{"version": 3,'
