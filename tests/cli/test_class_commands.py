import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from lab import make_class, played, states
from openpyxl import load_workbook

from hanoi.cli import windowed
from hanoi.rules.puzzle import Puzzle
from hanoi.ui.stage import loop


def test_marks_have_a_row_for_everyone_and_a_mark_for_every_task(run, ranking, clock):
    run("group", "add", "Ana", "Luis")
    assert run("group", "task", "--discs", 2)[:2] == (
        0,
        "The current task is now: Classic, 2 discs.\n",
    )
    run("group", "task", "--puzzle", "function")
    played(ranking, "Ana", ending="gave_up", replay="AC")
    played(ranking, "Ana")
    none = {"state": "none", "stars": None, "moves": None, "tries": 0}
    done = {"state": "done", "stars": 3, "moves": 3, "tries": 2}
    assert json.loads(run("group", "marks", "--json")[1]) == [
        {"name": "Ana", "pupil_id": None, "marks": [done, none]},
        {"name": "Luis", "pupil_id": None, "marks": [none, none]},
    ]
    tasks = json.loads(run("group", "--json")[1])["tasks"]
    assert [(t["kind"], t["puzzle"]) for t in tasks] == [
        ("puzzle", "classic:AA-CC"),
        ("function", None),
    ]


def test_the_workbook_has_few_columns_and_keeps_names_as_text(run, ranking, clock):
    make_class(ranking, Puzzle.tower(2), names=["=1+1", "Luis", "Zoë"])
    played(ranking, "=1+1")
    played(ranking, "Luis", ending="gave_up", replay="AC")
    assert run("group", "marks", "notas.xlsx", "--lang", "es")[0] == 0
    marks, details = load_workbook("notas.xlsx")
    assert [*marks.values] == [
        ("Nombre", "1. Clásico, 2 discos", "Estrellas (sobre 3)"),
        ("=1+1", 3, 3),
        ("Luis", 0, 0),
        ("Zoë", None, None),
    ]
    assert marks["A2"].data_type == details["A2"].data_type == "s"
    assert [cell.value for cell in details[2][3:7]] == [3, 3, 3, 1]


def test_someone_added_by_name_joins_a_class_list(run, ranking):
    Path("list.txt").write_text("Ana\nLuis\n")
    run("group", "add", "Noa", "--roster", "list.txt")
    run("group", "add", "Eva")
    assert [
        person.get("number") for person in json.loads(ranking.read_bytes())["group"]["people"]
    ] == [1, 2, 3, 4]


def test_a_task_that_makes_no_sense_is_kept_and_named(run, ranking):
    whole = json.loads(make_class(ranking).read_bytes())
    whole["group"]["tasks"] = [{"id": "x", "kind": "essay"}]
    ranking.write_text(json.dumps(whole))
    run("group", "task")
    assert "Task 2 of" in run("group", "marks")[2]
    assert states(ranking)["Luis Gil"] == ["none"] and '"essay"' in ranking.read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("group task --puzzle explore --discs 3", "--discs"),
        ("group task --puzzle nonsense", "nonsense"),
        ("group marks highscores.json", "ranking"),
        ("print highscores.json", "ranking"),
        ("print none/page.html", "no such"),
        ("print page.html --discs 9", "--discs"),
    ],
)
def test_bad_usage_names_its_cause_and_changes_nothing(run, ranking, words, cause):
    before = make_class(ranking).read_bytes()
    code, _, said = run(*words.split())
    assert code == 2 and cause in said and ranking.read_bytes() == before


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= dict(attributes).keys()

    def handle_data(self, text):
        self.texts.append(text)


def test_the_page_stands_alone_and_a_name_on_it_is_text(run, ranking):
    make_class(ranking, name="<script>&amp;")
    assert run("print", "page.html", "--lang", "es")[0] == 0
    page = Page("page.html")
    assert "<script>&amp;" in page.texts and "Soluciones" in page.texts
    assert not page.tags & {"script", "link", "img"} and not page.attributes & {"src", "href"}


@pytest.mark.parametrize(("discs", "calls"), [(1, 1), (2, 3), (4, 15), (8, 31)])
def test_the_answers_fill_in_every_call_of_the_tree(run, discs, calls):
    run("print", "page.html", "--discs", discs)
    texts = Page("page.html").texts
    root, *answers = (text for text in texts if re.fullmatch(r"hanoi\(\d.*\)", text))
    assert (len(answers), texts.count("hanoi(__, __, __, __)")) == (calls, calls - 1)
    assert answers[:2] == [root, f"hanoi({discs - 1}, A, B, C)"][:calls]
    assert sum(text.count("→") for text in texts) == calls + 1


@pytest.fixture
def screens(monkeypatch):
    opened = []

    def step(app):
        for _ in range(3):
            app.stores.wait()
            app.step([], 0)
        opened.extend(type(scene).__name__ for scene in app.stack.scenes)

    monkeypatch.setattr(loop, "run", step)
    return opened


@pytest.mark.parametrize(
    ("words", "scenes"),
    [
        ("desk", "Desk"),
        ("open lab/class.json", "Title Door"),
        ("open list.txt", "Title ListPreview"),
        ("open missing.txt", "Title"),
        ("scores --show --scores lab/class.json", "TaskBoard"),
        ("scores --show --discs 3 --scores lab/class.json", "Scoreboard"),
    ],
)
def test_each_command_opens_its_screen(run, screens, words, scenes):
    make_class(Path("lab/class.json").absolute(), Puzzle.tower(2))
    Path("list.txt").write_text("Ana\nLuis\n")
    assert run(*words.split())[0] == 0
    assert screens == [f"{name}Scene" for name in scenes.split()]


def test_a_file_dropped_on_the_programs_icon_is_opened(ranking, screens):
    assert windowed.main([str(make_class(ranking))]) == 0 and screens[-1] == "DoorScene"
