"""The files that pupils really send, and how one pupil's several are judged."""

import io
import json
import tarfile
from pathlib import Path

import pytest
from handins import RIGHT, SECOND_CALL, SYNTAX_ERROR, TURTLE, program, zipped
from support import lesson_path, starter_path

from hanoi import solve
from hanoi.homework import platforms
from hanoi.homework.pile import File

OUTPUT = "".join(f"{move.source} -> {move.target}\n" for move in solve(4))
ANSWER, STARTER = (path("es").read_text(encoding="utf-8") for path in (lesson_path, starter_path))
JAVA = 'class Hanoi {\n  static void go(int n) {\n    System.out.println("x");\n  }\n}\n'
FUNCTION, CALL = program(call=""), 'hanoi(3, "A", "C", "B")\n'


def rows(run, files, *flags):
    Path("in.zip").write_bytes(zipped(files))
    return [json.loads(line) for line in run("check", "in.zip", "--json", *flags)[1].splitlines()]


def of_ana(run, files, folder="Ana Gil_1_assignsubmission_file/", flag="--run"):
    (row,) = rows(run, {folder + name: data for name, data in files.items()}, flag)
    return row


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def tarred(files):
    with tarfile.open(mode="w:gz", fileobj=(data := io.BytesIO())) as archive:
        for name, text in files.items():
            (entry := tarfile.TarInfo(name)).size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    return data.getvalue()


@pytest.mark.parametrize(
    ("files", "mark"),
    [
        ({"a.py.txt": RIGHT}, 10),
        ({"a.txt": RIGHT.encode("utf-16")}, 10),
        ({"a.py": notebook(RIGHT)}, 10),
        ({"a.ipynb": notebook("%%bash\nls -l | wc", RIGHT.replace("print", "display"))}, 10),
        ({"a.ipynb": notebook("for x in", RIGHT)}, 8),
        ({"a.ipynb": notebook(RIGHT, "break", "from __future__ import annotations")}, 8),
        ({"a.py": f"print('ñ'); from b import hanoi; {CALL[:-1]}; oops", "b.py": FUNCTION}, 8),
        (
            {
                "a.py": f"from b import *\nlow = 1\n{CALL}",
                "b.py": "low = 0\n" + program(base="n == low"),
            },
            None,
        ),
        ({"a.ipynb": notebook(SYNTAX_ERROR, CALL)}, None),
        ({"a.tar.gz": tarred({"p/a.py": SECOND_CALL, "p/.git/x.py": RIGHT})}, 6),
        ({"a.py": f"from b import hanoi\n{CALL}", "b.py": FUNCTION}, 10),
        (
            {"a.py": f"import b as c\nc.{CALL}", "b.py": FUNCTION + "if __name__ == '__main__': x"},
            10,
        ),
        ({"a.py": "from b import say as print\n" + RIGHT, "b.py": "def say(*a): pass"}, None),
        ({"a.py": SECOND_CALL, "torres.py": "# Ana\n" + ANSWER}, 6),
        ({"a.py": RIGHT, "plantilla.py": STARTER, "other.py": "print(1 +"}, 10),
        ({"a.py": f"from torres import hanoi\n{CALL}", "torres.py": ANSWER}, None),
        ({"torres.py": ANSWER}, None),
        ({"out.txt": OUTPUT}, None),
    ],
)
def test_each_kind_of_hand_in_has_its_mark(run, files, mark):
    assert of_ana(run, files)["mark"] == mark


@pytest.mark.parametrize(
    "folder", ["Ana Gil/", "gilana_12_3345_", "Ana Gil_1_assignsubmission_file_"]
)
def test_a_fault_in_an_imported_file_has_that_file_and_its_line(run, folder):
    files = {
        "main.py": f"# mine\nfrom b import hanoi\n{CALL}",
        "b.py": SECOND_CALL.replace(CALL, ""),
    }
    files = {folder + name: text for name, text in files.items()} | {"z/z.txt": ""}
    row = rows(run, {k.replace("3345_b", "3346_b"): v for k, v in files.items()}, "--run")[0]
    assert (row["file"][-4:], row["source_line"], row["mark"]) == ("b.py", 6, 6)


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": SECOND_CALL, "b.py": RIGHT},
        {"a.py": SYNTAX_ERROR, "b.py": RIGHT},
        {"Hanoi.java": JAVA, "out.txt": OUTPUT},
        {"a.py": TURTLE, "out.txt": OUTPUT},
    ],
)
def test_files_that_disagree_or_prove_nothing_are_named_and_not_marked(run, files):
    row = of_ana(run, files)
    assert (row["verdict"], row["mark"]) == ("unreadable", None)
    assert all(name in row["detail"] for name in files)


def test_without_run_an_output_is_judged_whatever_lies_beside_it(run):
    row = of_ana(run, {"Hanoi.java": JAVA, "out.txt": OUTPUT}, flag="--discs=4")
    assert (row["verdict"], row["language"], row["mark"]) == ("optimal", None, None)
    assert of_ana(run, {"Hanoi.java": JAVA})["language"] == "java"


@pytest.mark.parametrize("start", [b"Rar!\x1a\x07\x01\0", b"7z\xbc\xaf\x27\x1c"])
def test_rar_and_7z_are_named(run, start):
    assert ".rar or .7z" in of_ana(run, {"work.bin": start + bytes(40)})["detail"]


def test_only_the_very_same_text_is_remarked_on_and_never_a_starter(run):
    filled = STARTER.replace("___", "1", 1)
    texts = RIGHT, RIGHT, RIGHT + "# mine", filled, filled
    found = rows(run, {f"{n}.py": text for n, text in enumerate(texts)}, "--run")
    assert [row["same_as"] for row in found] == ["in.zip/1.py", "in.zip/0.py", None, None, None]
    assert [row["mark"] for row in found[:3]] == [10] * 3


def test_an_environment_counts_against_no_limit(run, monkeypatch):
    monkeypatch.setattr("hanoi.homework.pile.MOST_BYTES", 100_000)
    libraries = {f"{env}/lib/{n}.py": "x" * 200 for n in range(1100) for env in (".venv", "env3")}
    project = zipped(libraries | {"env3/pyvenv.cfg": "", "a.py": RIGHT})
    assert [row["mark"] for row in rows(run, {f"{n}.zip": project for n in "abc"}, "--run")] == [
        10
    ] * 3


def test_one_pupils_files_are_each_looked_at_a_fixed_number_of_times(monkeypatch):
    def looks(count):
        seen = []
        monkeypatch.setattr(platforms, "folded", lambda text: seen.append(text) or text)
        platforms.submissions(
            [File(("A B_1_assignsubmission_file", f"{n}"), bytes) for n in range(count)]
        )
        return len(seen)

    assert looks(200) == 10 * looks(20)


@pytest.mark.parametrize("name", ["ejercicio_3_1_{1}.py", "tema_3_1234_{1}.py", "tema_3_{}_{}.py"])
def test_numbers_in_a_name_do_not_make_it_canvass(run, name):
    found = rows(
        run, {name.format(11, "ana"): RIGHT, name.format(12, "luis"): SECOND_CALL}, "--run"
    )
    assert [(row["pupil"], row["mark"]) for row in found] == [(None, 10), (None, 6)]


@pytest.mark.parametrize("apart", ["     ", "\n"])
@pytest.mark.parametrize("words", ["Take a disc from tower {} to tower {}", "Von {} nach {} legen"])
def test_a_menu_of_moves_is_no_solution(run, words, apart):
    options = [
        f"{n}) {words.format(*p)}" for n, p in enumerate(["12", "13", "21", "23", "31", "32"], 1)
    ]
    menu = "".join(f"{a}{apart}{b}\n" for a, b in zip(options[::2], options[1::2], strict=True))
    assert (
        rows(run, {"a.txt": f"Choose:\n{menu}Your choice:\n\n" * 3})[0]["verdict"] == "unreadable"
    )
