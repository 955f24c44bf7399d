"""The first wrong line, the move that belonged there, and the advice."""

import io
import json
from pathlib import Path

import pytest
from test_check import lines, verdict_on

from hanoi import Move, solve
from hanoi.homework.assignment import Assignment
from hanoi.homework.examine import examine
from hanoi.text.translator import Translator

# The second call leaves its pegs as they were.
SECOND_CALL = [(int(d), s, t) for d, s, t in ["1AC", "2AB", "1AB", "3AC", "1AB", "2AC", "1AC"]]


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_fields_the_sentence_and_the_table_name_the_bug(run, language):
    Path("ana.txt").write_text("\n".join(["Hanoi", *lines(moves=SECOND_CALL)]))
    words = ["check", "ana.txt", "--discs", 3, "--to", "C", "--lang", language]
    advice = Translator(language)("advice.second_call")
    assert list(json.loads(run(*words, "--json")[1]).items())[-11:-4] == [
        ("first_wrong_line", 4),
        ("expected", "Move disc 1 from C to B"),
        ("cause", "second_call"),
        ("advice", advice),
        ("runs", 1),
        ("source_line", None),
        ("pupil", None),
    ]
    expected = Translator(language)("check.first_wrong", line="4", move=Move(1, "C", "B"))
    for out in (run(*words)[1], run(*words, "ana.txt")[1]):
        assert advice in out and expected in out


def test_the_first_wrong_line_may_come_before_the_illegal_one():
    verdict = verdict_on("A B\nA B", discs=3, target="C")
    assert (verdict.first_wrong_line, verdict.line, verdict.expected) == (1, 2, (1, "A", "C"))
    assert verdict_on(lines()[:5], discs=4).first_wrong_line is None


def test_a_right_tower_on_the_wrong_peg_says_so():
    verdict = verdict_on(lines(moves=solve(4, "A", "B")), target="C")
    assert (verdict.detail.key, verdict.cause) == ("check.why.wrong_peg", "wrong_target")


def test_a_disc_0_is_a_bug_only_when_it_is_one_too_many():
    written = lines("Move disk {z} from {s} to {t}")
    assert (verdict_on(written, discs=4).kind, verdict_on(written).cause) == ("optimal", None)
    assert verdict_on(written, discs=3).cause == "base_case_late"


def test_the_projector_gets_the_pupils_own_lines():
    written = lines("{k}: \x1b[1mdisk {d}\x1b[0m {s} -> {t}\a", moves=solve(13))
    written[5000] = "oops: disk 1 B -> B"
    verdict, recording = examine(io.BytesIO("\n".join(written).encode()), Assignment())
    assert (recording.length, verdict.first_wrong_move, verdict.refused) == (5000, 5001, ("B", "B"))
    assert verdict.text_of(2000).startswith("2000: disk 5 ") and verdict.text_of(1).isprintable()
    assert verdict.text_of(5001) == verdict.fault_text == written[5000]
