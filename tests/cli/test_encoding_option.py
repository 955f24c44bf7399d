import json
from pathlib import Path

import pytest

from hanoi.cli import demo, play

CLASS = "Ana Pérez\nJosé Muñoz\n"


@pytest.fixture(autouse=True)
def no_window(monkeypatch):
    for command in (play, demo):
        monkeypatch.setattr(command, "run_window", lambda *_, **__: 0)


@pytest.mark.parametrize(("language", "words"), [("en", "read as"), ("es", "se leyó como")])
def test_a_class_list_that_is_not_unicode_says_how_it_was_read(run, language, words):
    Path("dos.csv").write_bytes(CLASS.encode("cp850"))
    Path("new.csv").write_bytes(CLASS.encode())
    code, _, said = run("play", "--roster", "dos.csv", "--lang", language)
    assert code == 0 and f"{words} cp850" in said and "--encoding" in said
    assert run("play", "--roster", "new.csv") == (0, "", "")


def test_the_option_overrides_the_guess_for_a_class_list(run):
    Path("class.csv").write_bytes("# Список\nЖанна\nИван\n".encode("cp1251"))
    said = run("play", "--roster", "class.csv", "--encoding", "cp1251")[2]
    assert "# Список" in said and "--encoding" not in said


def test_the_option_overrides_the_guess_for_an_output(run):
    Path("out.txt").write_bytes("А -> Б\nА -> В\nБ -> В\n".encode("cp866"))
    facts = json.loads(run("check", "out.txt", "--json", "--encoding", "cp866")[1])
    assert (facts["verdict"], facts["from"], facts["to"]) == ("optimal", "А", "В")


@pytest.mark.parametrize("command", ["play --roster", "check", "demo --moves"])
@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *((name, "must name a text encoding") for name in ("klingon", "base64", "undefined", "")),
        *((name, f"cannot be read as {name}") for name in ("utf-8", "utf-16", "ascii")),
    ],
)
def test_a_wrong_encoding_is_named(run, command, encoding, words):
    Path("file.txt").write_bytes(CLASS.encode("cp1252"))
    code, out, said = run(*command.split(), "file.txt", "--encoding", encoding)
    assert code == 2 and words in out + said


@pytest.mark.parametrize(("command", "other"), [("play", "--roster"), ("demo", "--moves")])
def test_the_option_needs_a_file(run, command, other):
    code, _, said = run(command, "--encoding", "cp850")
    assert (code, said) == (2, f"hanoi: --encoding goes with {other}.\n")
