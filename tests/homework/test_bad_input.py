"""Crashes, files that are no output, and programs that never stop."""

import io
import itertools
import json
import os
import random
import subprocess
import zipfile
from pathlib import Path

import pytest
from support import HANOI
from test_check import brief, lines, verdict_on

from hanoi import solve
from hanoi.homework.assignment import Assignment
from hanoi.homework.examine import mark
from hanoi.homework.read import move_list
from hanoi.text.translator import Translator

ECHO = "Move disk 1 from A to C"
REPORTS = [
    (
        f'Traceback (most recent call last):\n  File "h.py", line 3, in go\n    print("{ECHO}")\n'
        "RecursionError: maximum recursion depth exceeded",
        "no_base_case",
    ),
    (f'  File "h.py", line 1\n    print "{ECHO}"\n    ^\nSyntaxError: invalid syntax', "crashed"),
    (
        'Exception in thread "main" java.lang.StackOverflowError\n\tat H.go(H.java:3)',
        "no_base_case",
    ),
    (f"H.java:3: error: ';' expected\nSystem.out.println(\"{ECHO}\")\n   ^\n1 error", "crashed"),
    (f"h.c:4:5: error: expected ';'\n    4 | puts(\"{ECHO}\")\n      |     ^", "crashed"),
    ("bash: line 1:  213 Segmentation fault      (core dumped) ./a.out", "crashed"),
    (
        f'/home/ana/h.js:2\nconsole.log("{ECHO}");\n^\n\n'
        "RangeError: Maximum call stack size exceeded\n    at go (/home/ana/h.js:2:3)",
        "no_base_case",
    ),
]


@pytest.mark.parametrize(("report", "cause"), REPORTS)
def test_an_error_report_is_never_read_as_moves(report, cause):
    alone = verdict_on(report)
    assert (alone.kind, alone.detail.key, alone.cause) == (
        "unreadable",
        "check.only_a_crash",
        cause,
    )
    assert brief(verdict_on([ECHO, report])) == ("unfinished", 1, None)
    for written in ([*lines(), report], [report, *lines()]):
        assert brief(verdict_on(written, discs=4)) == ("optimal", 15, None)
        assert (verdict_on(written).kind, verdict_on(written).cause) == ("unfinished", cause)


def test_a_complaint_about_the_input_is_no_crash():
    assert verdict_on(["Error: enter a number", *lines()]).cause is None


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n\r\n", "empty"),
        (b"%PDF-1.4\n1 3\n", "pdf"),
        (b"\x89PNG\r\n\x1a\n\nA C\n", "picture"),
        (b"\xff\xd8\xff\xe0\nA C\n", "picture"),
        (b"PK\x03\x04\nA C\n", "document"),
        (f'def go(n):\n    if n == 1:\n        print("{ECHO}")\n'.encode(), "source"),
        (f'#include <stdio.h>\nint main() {{\n  puts("{ECHO}");\n}}'.encode(), "source"),
        ("\n# ".join(["def go(n):\n    print('go')", *lines()]).encode(), "source"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_output_is_named(data, key):
    verdict = verdict_on(data)
    assert (verdict.kind, verdict.detail.key) == ("unreadable", f"check.{key}")


def test_a_binary_file_is_no_text():
    assert verdict_on(random.Random(1).randbytes(3000) + b"\nA C\n").detail.key == "file.not_text"


def test_output_pasted_under_its_source_is_read():
    assert verdict_on(["def go(n):", f'    print("{ECHO}")', *lines()]).kind == "optimal"


class Pipe(io.RawIOBase):
    """It fails the test instead of going on for ever."""

    def __init__(self, texts):
        self._lines, self.count = iter(texts), 0

    def read(self, size):
        self.count += 1
        assert self.count < 100
        return "".join(f"{line}\n" for line in itertools.islice(self._lines, 1000)).encode()


def test_a_runaway_is_answered_once_it_is_illegal():
    pipe = Pipe(itertools.repeat(ECHO))
    assert brief(mark(pipe, Assignment(3))) == ("illegal", 1, 2)
    assert pipe.count < 5


def test_discs_below_zero_mean_no_base_case():
    pipe = Pipe(f"Move disk {n} from A to C" for n in itertools.count(3, -1))
    assert mark(pipe, Assignment(3)).cause == "no_base_case"


def test_long_runs_in_a_pipe_are_not_taken_for_a_runaway():
    written = [line for n in range(1, 14) for line in lines("{s} {t}", moves=solve(n))]
    assert brief(mark(Pipe(written), Assignment(13))) == ("optimal", 8191, None)


@pytest.mark.parametrize(
    ("limit", "texts", "key"),
    [
        ("MOST_MOVES", ["A -> B", "B -> A"], "moves"),
        ("MOST_CHARACTERS", ["A -> B", "B -> A"], "size"),
        ("MOST_WITHOUT_A_MOVE", ["How many discs?"], "idle"),
    ],
)
def test_a_runaway_that_breaks_no_rule_is_refused_at_a_limit(monkeypatch, limit, texts, key):
    monkeypatch.setattr(move_list, limit, 20_000)
    verdict = mark(Pipe(itertools.cycle(texts)), Assignment(3))
    assert (verdict.kind, verdict.detail.key) == ("unreadable", f"check.limit.{key}")


@pytest.mark.parametrize("copies", [1, 300])
def test_a_closed_pipe_keeps_the_exit_code(tmp_path, copies):
    (tmp_path / "wrong.txt").write_text("A C\nA C\n")
    reader, writer = os.pipe()
    os.close(reader)
    command = [*HANOI, "check", "--json", *[str(tmp_path / "wrong.txt")] * copies]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_class_folder_becomes_a_table(run):
    Path("Year 9 [B]").mkdir()
    Path("Year 9 [B]/ana.txt").write_text("A C\n")
    code, out, _ = run("check", "Year 9 [B]/*.txt", "--json", "--output", "marks.csv")
    assert (code, json.loads(out)["verdict"]) == (0, "optimal")
    assert "ana.txt,optimal" in Path("marks.csv").read_text(encoding="utf-8")
    run("check", "Year 9 [B]/*.txt", "--output", "marks.xlsx")
    assert zipfile.is_zipfile("marks.xlsx")


@pytest.mark.parametrize("words", ["ana.out --output ana.out", "--output luis.txt ana.out"])
def test_the_table_never_replaces_a_pupils_work(run, words):
    for name in ("ana.out", "luis.txt"):
        Path(name).write_text("A C\n")
    assert run("check", *words.split())[0] == 2
    assert Path("ana.out").read_text() == Path("luis.txt").read_text() == "A C\n"


@pytest.mark.parametrize("language", ["en", "es"])
def test_source_code_is_pointed_to_the_flag_that_runs_it(language):
    verdict = verdict_on(f'def go(n):\n    print("{ECHO}")\n')
    assert "--run" in Translator(language).say(verdict.detail)
