import json
import zipfile
from html.parser import HTMLParser
from pathlib import Path

import pytest
from handins import RIGHT, SECOND_CALL, SYNTAX_ERROR, from_moodle, program, zipped

from hanoi.homework import pile
from hanoi.homework.anonymous import anonymous
from hanoi.homework.matching import likeliest_first, matched
from hanoi.homework.work import Work
from hanoi.people.book import Person

OUTPUT = "A -> B\nA -> C\nB -> C\n"


def rows(run, path, *flags):
    return [json.loads(line) for line in run("check", path, "--json", *flags)[1].splitlines()]


def verdicts(run, files, *, unzipped=False):
    Path("in.zip").write_bytes(zipped(files))
    if unzipped:
        zipfile.ZipFile("in.zip").extractall("in")
    found = rows(run, "in" if unzipped else "in.zip", "--run")
    return [(row["pupil"], row["verdict"]) for row in found]


ANA, LUIS = ("Ana Pérez", "optimal"), ("Luis Gil", "illegal")
LAYOUTS = {
    "moodle": (
        "Ana Pérez_1_assignsubmission_file/a.py",
        "Luis Gil_2_assignsubmission_file_/x/a.py",
    ),
    "moodle, flat": (
        "Ana Pérez_1_assignsubmission_file_a.py",
        "Luis Gil_2_assignsubmission_file_a.py",
    ),
    "classroom": (
        "Tarea Torres/Ana Pérez - Las Torres.py",
        "Tarea Torres/Luis Gil - Las Torres(1).py",
    ),
    "classroom, turned": ("Las Torres - Ana Pérez.py", "Las Torres - Luis Gil.py"),
    "teams": (
        "Student Work/Submitted files/Ana Pérez/Recursion/Version 1/a.py",
        "Student Work/Submitted files/Luis Gil/Recursion/a.py",
    ),
    "a folder each": ("Deberes/Ana Pérez/Las Torres/a.py", "Deberes\\Luis Gil\\a.py"),
}


@pytest.mark.parametrize("unzipped", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_platforms_names(run, layout, unzipped):
    clutter = {"__MACOSX/._a.py": "x", ".DS_Store": "x", "Deberes/__pycache__/a.pyc": "x"}
    files = dict(zip(LAYOUTS[layout], (RIGHT, SECOND_CALL), strict=True)) | clutter
    assert verdicts(run, files, unzipped=unzipped) == [ANA, LUIS]


def test_canvas_runs_the_names_together(run):
    files = {"gilluis_LATE_7_90_a-1.py": SECOND_CALL, "pérezana_8_91_a.py": RIGHT, "a_1.py": RIGHT}
    assert verdicts(run, files) == [
        (None, "optimal"),
        ("gilluis", "illegal"),
        ("pérezana", "optimal"),
    ]


@pytest.mark.parametrize(
    "path", ["{} - Práctica Final.py", "tarea_3_2026_{}.py", "Primero Bachillerato/{}.py"]
)
def test_what_only_looks_like_one_pupils_name_hides_nobody(run, path):
    files = {path.format("ana"): RIGHT, path.format("luis"): SECOND_CALL, "z/z.py": RIGHT}
    assert verdicts(run, files)[:2] == [(None, "optimal"), (None, "illegal")]


def test_the_feedback_never_replaces_a_page_that_was_handed_in(run):
    Path("class").mkdir()
    (page := Path("class/ana_12_text.html")).write_text(OUTPUT)
    assert run("check", "class", "--feedback", page)[0] == 2 and page.read_text() == OUTPUT


def test_only_the_last_version_that_was_handed_in_counts(run):
    place = "{} files/Luis Gil/Recursion/{}/a.py".format
    files = {place("Submitted", "Version 9"): RIGHT, place("Working", "x"): RIGHT}
    assert verdicts(run, files | {place("Submitted", "Version 10"): SECOND_CALL}) == [LUIS]


def test_a_pupil_has_one_row_and_their_program_counts_before_their_output(run):
    ana, luis = "Ana Pérez_1_assignsubmission_file/", "Luis Gil_2_assignsubmission_file/"
    files = {
        f"{ana}all.zip": zipped({"main.py": "import hanoi", "hanoi.py": RIGHT, "a.pdf": "%PDF-1"}),
        f"{luis}copied.txt": OUTPUT,
        f"{luis}hanoi.py": SECOND_CALL,
        "Luis Gil_3_assignsubmission_onlinetext/onlinetext.html": "<p>"
        + RIGHT.replace(" ", "&nbsp;").replace("\n", "<br>"),
    }
    assert verdicts(run, files) == [ANA, LUIS, ("Luis Gil", "optimal")]
    assert "Of the 3 files" in rows(run, "in.zip", "--run")[0]["assumed"]
    assert rows(run, "in.zip")[1]["file"] == f"in.zip/{luis}copied.txt"


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_names_in_a_zip_that_does_not_say_how_they_are_written(run, encoding):
    name = "José Núñez".encode(encoding)
    data = zipped({f"{'x' * len(name)}_1_assignsubmission_file/a.txt": OUTPUT})
    Path("in.zip").write_bytes(data.replace(b"x" * len(name), name))
    assert rows(run, "in.zip")[0]["pupil"] == "José Núñez"


def test_nothing_is_unpacked_even_if_it_asks_to_be(run, tmp_path):
    before = set(tmp_path.parent.glob("*.py")) | set(tmp_path.rglob("*.py"))
    assert verdicts(run, {"../out.py": RIGHT}) == [(None, "optimal")]
    assert set(tmp_path.parent.glob("*.py")) | set(tmp_path.rglob("*.py")) == before


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (lambda: zipped({f"{n}.txt": "" for n in range(2001)}), "The limit is 2,000"),
        (lambda: zipped({f"{n}.txt": " " * 900_000 for n in range(3)}), "The limit is 2 MB"),
        (lambda: zipped({"a.txt": " " * 1_100_000}), "The limit is 1 MB"),
        (lambda: zipped({"a.zip": zipped({"b.zip": zipped({"a.py": RIGHT})})}), "2 levels"),
        (lambda: zipped({"a.py": RIGHT})[:-30], "damaged"),
        (lambda: zipped({"a.py": RIGHT}, zipfile.ZIP_STORED).replace(b"def", b"fed"), "damaged"),
        (lambda: zipped({"a.py": RIGHT}, zipfile.ZIP_BZIP2), "unusual"),
        (lambda: zipped({".hidden": ""}), "no files"),
        (lambda: zipped({"a.py": "#" * 60_000}), "50,000 characters"),
    ],
)
def test_what_is_past_a_limit_or_broken_is_refused(run, monkeypatch, data, why):
    monkeypatch.setattr(pile, "MOST_BYTES", 2_000_000)
    monkeypatch.setattr(pile, "LARGEST_FILE", 1_000_000)
    Path("in.zip").write_bytes(data())
    (row,) = rows(run, "in.zip", "--run")
    assert row["verdict"] == "unreadable" and why in row["detail"]


def test_one_pupils_bad_zip_costs_the_others_nothing(run):
    files = {"a.zip": zipped({f"{n}": "" for n in range(2001)}), "b.zip": "no zip", "c.py": RIGHT}
    assert [kind for _, kind in verdicts(run, files)] == ["unreadable", "unreadable", "optimal"]


CLASS = [
    Person(str(n), name, pupil_id=f"70{n}")
    for n, name in enumerate(
        [
            "Ana Pérez García",
            "Ana Núñez",
            "Luis Gil",
            "Luis Gil Roca",
            "Zoë O'Neil",
            "Iker Torres Paz",
        ]
    )
]


@pytest.mark.parametrize(
    ("name", "path", "expected"),
    [
        ("PÉREZ GARCÍA, ANA", "", 0),
        ("Ana Perez", "", 0),
        ("pérezgarcíaana", "", 0),
        ("oneilzoë", "", 4),
        ("Luis Gil", "", 2),
        ("Luis Gil Roca", "", 3),
        ("Ana", "", None),
        ("Ana López", "", None),
        ("Participant", "", None),
        ("Ana García Pérez", "", None),
        ("María Ana Pérez García", "", None),
        (None, "maria_ana_nunez.py", None),
        (None, "ana y luis gil.py", None),
        (None, "ejercicio_3_1_zoe.py", 4),
        (None, "práctica 5 ana_nunez.py", 1),
        (None, "HanoiAnaPerez.py", 0),
        (None, "zoe/hanoi.py", 4),
        (None, "hanoi_zoe.py", 4),
        (None, "zoe_smith.py", None),
        (None, "roca.py", None),
        (None, "Iker torres de hanoi.py", 5),
        (None, "703.txt", 3),
        (None, "hanoi(1).py", None),
    ],
)
def test_a_file_is_matched_only_to_the_one_pupil_that_it_can_be(name, path, expected):
    assert matched([(name, path)], CLASS) == [None if expected is None else CLASS[expected]]


def test_two_files_for_one_pupil_are_asked_about_with_the_likeliest_first():
    assert matched([("Ana Núñez", ""), (None, "ana nunez.py"), ("Zoë", "")], CLASS) == [
        None,
        None,
        CLASS[4],
    ]
    assert likeliest_first("hanoi.py # by zoe", CLASS) == [CLASS[4], *CLASS[:4], CLASS[5]]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.sheets = [], [""]
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.sheets += [""] * (tag == "section")

    def handle_data(self, data):
        self.sheets[-1] += data


def test_the_feedback_has_a_sheet_a_pupil_in_their_own_words_and_as_text(run):
    wicked = "</pre><script>alert(1)</script>"
    own = SECOND_CALL.replace("spare", "apoyo").replace(
        '"A", "C", "B"', '"left", "right", "middle"'
    )
    work = {"<img src=x>": f"# {wicked}\n{own}", "Luis": SYNTAX_ERROR}
    from_moodle("in.zip", work | {"Zoë": program(move=f"print({wicked!r}, source, '->', target)")})
    assert run("check", "in.zip", "--run", "--feedback", "out.html")[0] == 2
    page = Page("out.html")
    _, first, luis, zoe = page.sheets
    assert not {"script", "img"} & {*page.tags} and page.tags.count("u") == 2
    assert wicked in first and "<img src=x>" in first and zoe.count(wicked) > 2
    assert "from “apoyo” to “target”" in first and "from middle to right" in first
    assert "SyntaxError: expected ':'" in luis


@pytest.mark.parametrize("flag", ["--feedback", "--output"])
def test_a_forgotten_file_name_does_not_cost_a_pupils_work(run, flag):
    for name in "ab":
        Path(f"{name}.py").write_text(RIGHT)
    assert run("check", "--run", flag, "a.py", "b.py")[0] == 2
    assert Path("a.py").read_text() == RIGHT


def test_the_projector_shows_no_signature_and_keeps_every_column():
    source = f'"""By someone,\nof 2A"""\n# Nena\n{RIGHT}print("# JOSE", hanoiNunez)  # 17\n'
    shown = anonymous(Work("josé.py", code=source, output="Hi, José"), "José Núñez")
    assert [*map(len, shown.code.split("\n"))] == [*map(len, source.split("\n"))]
    assert shown.code.strip() == f'{RIGHT}print("# ····", hanoi·····)'
    assert (shown.file, shown.output) == ("", "Hi, ····")
