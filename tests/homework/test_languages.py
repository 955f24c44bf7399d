"""Java, C, C++ and JavaScript get the causes, lines and marks that Python gets."""

import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from hanoi import solve
from hanoi.homework.anonymous import masked
from hanoi.homework.assignment import Assignment
from hanoi.homework.marking import Marker
from hanoi.homework.performance import perform_again
from hanoi.homework.pile import File
from hanoi.homework.platforms import Submission
from hanoi.homework.run import answer
from hanoi.homework.work import Work

BODY = """
    if ({base}) return;
    {first};
    {move};
    {second};
}}
"""
# In each, the function's head is on line 2.
SHELLS = {
    "java": (
        "class Towers {{\nstatic void hanoi(int n, char from, char to, char via) {{"
        + BODY
        + "public static void main(String[] args) {{ {call}; }}\n}}\n",
        'System.out.println("Disc " + n + ": " + from + " -> " + to)',
    ),
    "c": (
        "#include <stdio.h>\nvoid hanoi(int n, char from, char to, char via) {{"
        + BODY
        + "int main(void) {{ {call}; }}\n",
        'printf("Disc %d: %c -> %c\\n", n, from, to)',
    ),
    "c++": (
        "#include <iostream>\nvoid hanoi(int n, char from, char to, char via) {{"
        + BODY
        + "int main() {{ {call}; }}\n",
        'std::cout << "Disc " << n << ": " << from << " -> " << to << std::endl',
    ),
    "javascript": (
        "'use strict';\nfunction hanoi(n, from, to, via) {{" + BODY + "{call};\n",
        "console.log(`Disc ${n}: ${from} -> ${to}`)",
    ),
}
FIRST, SECOND = "hanoi(n - 1, from, via, to)", "hanoi(n - 1, via, to, from)"
ENDINGS = {"java": "java", "c": "c", "c++": "cpp", "javascript": "js"}


def written(language, **changes):
    shell, move = SHELLS[language]
    parts = {"base": "n == 0", "first": FIRST, "move": move, "second": SECOND}
    changes = {part: text.replace("MOVE", move) for part, text in changes.items()}
    return shell.format(**parts | {"call": "hanoi(3, 'A', 'C', 'B')"} | changes)


@pytest.fixture
def judge(box, monkeypatch):
    monkeypatch.setattr(answer, "_PATIENCE", 60)
    return lambda source, language: answer.try_program(source, Assignment(4), box, language)


def checked(run, *files):
    _, out, _ = run("check", "--run", "--json", *files)
    return [json.loads(row) for row in out.splitlines()]


@pytest.mark.parametrize("language", SHELLS)
@pytest.mark.parametrize(
    ("changes", "cause", "line", "score"),
    [
        ({}, None, None, 10),
        ({"call": ""}, None, None, 10),
        ({"first": "hanoi(n - 1, from, to, via)"}, "first_call", 4, 6),
        ({"second": "hanoi(n - 1, via, from, to)"}, "second_call", 6, 6),
        ({"move": SECOND, "second": "MOVE"}, "move_last", 6, 6),
        ({"base": "n == 1"}, "base_case_early", 3, 6),
        ({"first": "hanoi(n, from, via, to)"}, "no_base_case", 4, 6),
        ({"second": "hanoi(n - 1, spare, to, from)"}, "crashed", 6, 6),
        ({"first": f"{FIRST} +"}, "crashed", 4, None),
        ({"call": "hanoi(3, 'A', 'C', 'B'); hanoi(discs, 'A', 'C', 'B')"}, None, None, 8),
    ],
)
def test_each_slip_has_its_cause_line_and_mark(judge, language, changes, cause, line, score):
    found = judge(written(language, **changes), language)
    assert (found.verdict.cause, found.source_line, found.score) == (cause, line, score)


@pytest.mark.parametrize("language", SHELLS)
def test_the_mend_is_shown_in_the_pupils_own_line_and_names(judge, language):
    source = written(language, second="hanoi(n-1, via, from, to) /* señal */")
    found, line = judge(source, language), source.split("\n")[5]
    assert [line[start:end] for start, end in found.culprits] == ["from", "to"]
    assert found.mended == "hanoi(n-1, via, to, from) /* señal */;"
    assert found.pegs == ("from", "to", "via")


@pytest.mark.parametrize("language", ["java", "c", "c++"])
def test_a_missing_semicolon_is_blamed_on_its_own_line(judge, language):
    found = judge(written(language).replace(f"{FIRST};", FIRST), language)
    assert (found.verdict.cause, found.source_line) == ("crashed", 4)


@pytest.mark.parametrize("language", SHELLS)
def test_what_is_not_understood_is_neither_skipped_nor_marked(judge, language):
    strange = "Strange.thing(n)" if language.startswith("java") else "strange_thing(n)"
    found = judge(written(language, move=f"MOVE; {strange}"), language)
    assert (found.verdict.cause, found.source_line, found.score) == ("unsupported", 5, None)
    assert judge(written(language, call=strange.replace("(n)", "()")), language).score == 10


def test_a_fault_that_no_mend_proves_is_not_marked_beside_a_gap(judge):
    twice = {"move": "MOVE; MOVE"}
    assert judge(written("javascript", **twice), "javascript").score == 2
    beside = written("javascript", **twice, call="Strange.thing(); hanoi(3, 'A', 'C', 'B')")
    assert judge(beside, "javascript").verdict.cause == "unsupported"


def test_a_space_that_is_missing_in_one_message_costs_nothing(judge):
    base = 'n == 1) { printf("Move disc 1 from peg %c to peg%c\\n", from, to); return; } if (0'
    move = 'printf("Move disc %d from peg %c to peg %c\\n", n, from, to)'
    assert judge(written("c", base=base, move=move), "c").score == 10


def test_a_method_may_have_the_name_of_its_class(judge):
    assert judge(written("java").replace("hanoi", "Towers"), "java").score == 10


@pytest.mark.parametrize("name", ["hanoi.{}", "hanoi.{}.txt"])
@pytest.mark.parametrize("language", SHELLS)
def test_the_row_names_the_language_and_says_that_nothing_was_compiled(run, language, name):
    path = Path(name.format(ENDINGS[language]))
    path.write_bytes(written(language).replace("\n", "  \r\n").encode("utf-8-sig"))
    (row,) = checked(run, str(path))
    assert (row["language"], row["mark"], row["recursive"]) == (language, 10, True)
    assert row["detail"].endswith("the file was not compiled.")


def test_java_classes_in_several_files_are_one_program(run):
    wrong = written("java", move="Screen.show(from, to)", second="hanoi(n - 1, via, from, to)")
    shows = 'class Screen { static void show(char a, char b) { System.out.println(a + ">" + b); } }'
    with ZipFile("class.zip", "w") as pile:
        for name, text in (("Towers", wrong), ("Screen", f"package homework;\n{shows}")):
            pile.writestr(f"Ana Pérez_1_assignsubmission_file/{name}.java", text)
    (row,) = checked(run, "class.zip")
    assert (Path(row["file"]).name, row["cause"], row["source_line"]) == (
        "Towers.java",
        "second_call",
        6,
    )


@pytest.mark.parametrize("language", SHELLS)
def test_a_blank_that_is_left_is_the_pupils_error(judge, language):
    found = judge(written(language, first="hanoi(n - 1, from, ___, to)"), language)
    assert (found.verdict.cause, found.source_line, found.score) == ("crashed", 4, None)


@pytest.mark.parametrize("language", SHELLS)
def test_an_undeclared_name_that_never_runs_counts_only_where_it_would_not_compile(judge, language):
    found = judge(written(language, move="MOVE; if (n > 99) hanoi(k, from, to, via)"), language)
    assert found.score == (10 if language == "javascript" else 8)


@pytest.mark.parametrize(
    ("language", "old", "new", "cause", "score"),
    [
        ("java", "3, 'A', 'C', 'B'", '3, "A", "C", "B"', None, 8),
        ("c", "3, 'A', 'C', 'B'", '3, "A", "C", "B"', None, 8),
        ("c", "hanoi(3,", 'int n; scanf("%d", n); hanoi(n,', None, 8),
        ("c++", "std::cout", "cout", "crashed", None),
        ("java", "hanoi(3,", "Stack<Integer> s = null; hanoi(3,", "crashed", None),
        ("java", "hanoi(3,", "java.util.Stack<Integer> s = null; hanoi(3,", None, 10),
        ("java", "if (n == 0)", "final int k = 0; k++; if (n == 0)", "crashed", None),
        ("java", "static void hanoi", "static int k = 1 / 0; static void hanoi", None, 8),
        ("java", "static void hanoi", "static int hanoi", None, 8),
        ("java", "return;", "return; // \\u000a if (n == 2) return;", "unsupported", None),
        ("javascript", "'use strict';", "console.log = () => {};", "unsupported", None),
    ],
)
def test_what_would_not_work_gets_no_full_marks(judge, language, old, new, cause, score):
    found = judge(written(language).replace(old, new), language)
    assert (found.verdict.cause, found.score) == (cause, score)


@pytest.mark.parametrize(("language", "score"), [("java", 8), ("c", 10), ("javascript", 10)])
def test_unreachable_code_counts_only_where_it_would_not_compile(judge, language, score):
    source = written(language, second=f"{SECOND}; return; n = 0")
    assert judge(source, language).score == score


def test_a_table_of_moves_is_typed_out_even_if_it_uses_its_parameters(judge):
    names = {"A": "from", "B": "via", "C": "to"}
    cases = (
        f"case {n}: "
        + " ".join(f"show({names[move.source]}, {names[move.target]});" for move in solve(n))
        + " break;"
        for n in range(1, 7)
    )
    source = "const show = (a, b) => console.log(a + ' -> ' + b);\n"
    source += f"function hanoi(n, from, to, via) {{ switch (n) {{ {' '.join(cases)} }} }}\n"
    assert judge(source + "hanoi(3, 'A', 'C', 'B');", "javascript").score == 0


def test_a_report_that_quotes_the_program_costs_it_nothing(run):
    with ZipFile("class.zip", "w") as pile:
        for name in ("Towers.java", "report.txt", "README.md"):
            text = "My Towers:\n" * (name != "Towers.java") + written("java")
            pile.writestr(f"Ana Pérez_1_assignsubmission_file/{name}", text)
    assert [row["mark"] for row in checked(run, "class.zip")] == [10]


def test_work_in_several_files_plays_on_the_projector_with_no_name(box):
    towers = written("java", move="Screen.show(from, to)").replace("Towers", "APerez")
    screen = "package com.home.ana;\nclass Screen { static void show(char a, char b) {\n"
    screen += 'String by = "anaperez"; System.out.println(a + ">" + b); } }'
    texts = {"APerez.java": towers, "Screen.java": screen}
    files = [File((name,), text.encode) for name, text in texts.items()]
    with Marker(Assignment(4), run=True) as marker:
        work = Work.of(marker.submission(Submission(None, files)))
    shown = perform_again(work, Assignment(3), "Ana Pérez")
    assert shown.run and shown.work.score == 10
    assert "Screen" in shown.work.code and not re.search("(?i)perez|ana|home", shown.work.code)


def test_the_last_name_of_a_large_class_is_masked_too():
    names = "Maria Fernandez " * 39 + "Pia Zimmer"
    assert masked("PiaZimmer.hanoi, PZimmer2010", names) == "·········.hanoi, ·······2010"
