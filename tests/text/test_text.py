import ast
import string

import pytest
from support import ROOT

from hanoi.text.system import system_language
from hanoi.text.translator import Translator, catalogue, clock


def fields(entry):
    forms = [entry] if isinstance(entry, str) else entry
    return {name for form in forms for _, name, _, _ in string.Formatter().parse(form) if name}


def keys_in_the_source():
    for path in (ROOT / "hanoi").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not (isinstance(node, ast.Call) and node.args):
                continue
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            first = node.args[0]
            labelled = len(node.args) > 4 or any(word.arg == "label" for word in node.keywords)
            for text in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                if isinstance(text, ast.Constant) and name in ("tr", "_tr", "message", "Problem"):
                    yield text.value
                elif isinstance(text, ast.Constant) and name == "Action" and not labelled:
                    yield f"action.{text.value}"


def test_both_languages_have_every_text_with_the_same_fields():
    english, spanish = catalogue("en"), catalogue("es")
    assert english.keys() == spanish.keys()
    assert [key for key in english if fields(english[key]) != fields(spanish[key])] == []


def test_every_text_that_the_source_asks_for_exists():
    asked = set(keys_in_the_source())
    assert len(asked) > 200 and asked - catalogue("en").keys() == set()


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_ES", "LC_ALL": "en_GB"}, "en"),
        ({"LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "fr_FR"}, "en"),
        ({"LANG": "ca_ES.UTF-8@valencia"}, "es"),
        ({"LANGUAGE": "gl:en"}, "es"),
        ({"LANG": "eu_ES"}, "es"),
        ({"LANG": "cak_GT"}, "en"),
    ],
)
def test_the_language_comes_from_the_system(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


def test_numbers_and_times():
    english, spanish = Translator("en"), Translator("es")
    assert (english.span(2**64 - 1), spanish.span(2**20 - 1)) == ("585 billion years", "12 días")
    assert (spanish.stopwatch(59.97), clock(3725)) == ("1:00,0", "1:02:05")
    assert english("turn.next", name="{n}") == "Next: {n}"
