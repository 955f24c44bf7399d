import io
from contextlib import suppress
from pathlib import Path

import pytest
from handins import RIGHT
from hypothesis import given
from hypothesis import strategies as st
from support import book_of, entry, ranking_text, stored

from hanoi.formats import ranking_json
from hanoi.formats.decoding import FROM_EXCEL, decode_file
from hanoi.homework.read.printout import printed_text
from hanoi.people.changes import NewSeason, TakeIn
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.storage.roster import read_roster
from hanoi.text.message import Problem

NAMES = "José María Díaz Muñoz Tomás Ramón Raúl Ángel Óscar Íñigo Núñez Agüero Zoë François João"
WIDE = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
UNICODE = ["utf-8", "utf-8-sig", *WIDE]
NOTEPAD = [*UNICODE[:5], "cp1252"]
CHUNK = 1 << 16


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850", *UNICODE])
def test_a_class_list_as_excel_saves_it(encoding):
    names = NAMES.split()
    Path("class.csv").write_bytes("\r".join(["Nombre", *names]).encode(encoding))
    found = read_roster(Path("class.csv"))
    assert [pupil.text for pupil in found.pupils] == names
    assert (found.code_page is None) == (encoding in UNICODE)


@pytest.mark.parametrize("name", [*NAMES.split(), "O’Brien", "Жанна", "李明", "Eva"])
def test_one_accent_is_enough_for_utf_8(name):
    assert decode_file(f"Ana\n{name}".encode(), FROM_EXCEL) == (f"Ana\n{name}", None)


def test_ctrl_z_ends_a_dos_file():
    text = "\n".join(NAMES.split() * 2)
    assert decode_file(f"{text}\x1a".encode("cp850"), FROM_EXCEL) == (text, "cp850")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        ("group add --roster", "list.txt", "Ana Pérez\nJosé Muñoz\n\x1a"),
        ("check", "out.txt", "Agüero\nA -> B\nA -> C\nB -> C\n"),
        ("check --run --discs 3", "hanoi.py", f"# Agüero\n{RIGHT}"),
    ],
    ids=["list", "output", "program"],
)
def test_what_has_no_known_encoding_is_read_once_it_is_named(run, command, name, text, language):
    Path(name).write_bytes(text.encode("cp850"))
    code, *said = run(*command.split(), name, "--lang", language)
    assert code and "--encoding" in "".join(said)
    assert run(*command.split(), name, "--encoding", "cp850")[0] == 0


def test_a_picture_with_a_programs_name_is_called_a_picture(run):
    Path("hanoi.py").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert "This is an image" in "".join(run("check", "--run", "hanoi.py")[1:])


@given(st.binary())
def test_any_bytes_give_text_or_a_message(data):
    with suppress(Problem):
        decode_file(data, FROM_EXCEL).text.encode()


@pytest.mark.parametrize(
    ("encoding", "before"),
    [("utf-8", 100), ("cp1252", 100), ("utf-16-le", 100), ("utf-8", 3 * CHUNK - 1)],
)
@pytest.mark.parametrize("line", ["A to C\n", "\x1b[32mA to C\x1b[0m\n"], ids=["plain", "colours"])
def test_a_streams_only_accent_is_read(encoding, line, before):
    text = f"{(line * CHUNK)[:before]}único\n"
    assert "".join(printed_text(io.BytesIO(text.encode(encoding)), None))[before:] == "único\n"


@pytest.mark.parametrize("line", ["A -> C\n", "A → C\n"])
def test_a_stream_is_read_only_as_far_as_needed(line):
    stream = io.BytesIO(line.encode() * CHUNK)
    assert next(printed_text(stream, None)).startswith(line)
    assert stream.tell() == CHUNK


def ranking_of(*names):
    entries = [{"id": name, "name": name, "discs": 1, "moves": 1} for name in names]
    return ranking_json.serialise(ranking_json.Document(entries), "").decode()


def names_in(data):
    return [entry["name"] for entry in ranking_json.read(data, "").results]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_ranking_opens(encoding):
    assert names_in(ranking_of("José").encode(encoding)) == ["José"]


@pytest.mark.parametrize("encoding", NOTEPAD)
def test_a_ranking_cut_at_any_byte_keeps_its_whole_results(encoding):
    text = ranking_of("José", "Iñaki")
    data, accent = text.encode(encoding), len(text[: text.index("ñ")].encode(encoding))
    for cut in range(accent - 2, accent + 5):
        assert names_in(data[:cut]) == ["José"]


@pytest.mark.parametrize("encoding", NOTEPAD)
@pytest.mark.parametrize("nuls", [1, 9, 4096])
def test_nuls_in_a_ranking_cost_only_the_result_that_they_hit_or_it_is_refused(encoding, nuls):
    text = ranking_of("Ana", "Evangelina Muñoz Garrido", "José")
    data, accent = text.encode(encoding), len(text[: text.index("ñ")].encode(encoding))
    for end in range(accent, accent + 4):
        for start in (end - 9, end):
            try:
                names = names_in(data[:start] + bytes(nuls) + data[start + nuls % 4096 :])
            except Problem as problem:
                assert problem.message.key == "ranking.not_text"
            else:
                assert (names[0], names[-1]) == ("Ana", "José")


@pytest.mark.parametrize(("name", "encoding"), [("Ana", "utf-8"), ("José", "cp1252")])
@pytest.mark.parametrize("nuls", [30, 4096])
def test_a_ranking_with_a_hole_is_repaired(run, ranking, name, encoding, nuls):
    text = ranking_text([entry("a", name), entry("b", name)])
    ranking.write_bytes(original := text.encode(encoding)[:-40] + bytes(nuls))
    assert run("group", "add", "Eva")[0] == 0
    assert [copy.read_bytes() for copy in Path().glob("*.damaged-*")] == [original]
    assert [result["name"] for result in stored(ranking)] == [name]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_large_files_only_accent_may_be_at_its_end(encoding):
    text = "Ana\n" * 100_000 + "José Gil"
    assert decode_file(text.encode(encoding)).text[-8:] == "José Gil"


@pytest.mark.parametrize(
    ("encoding", "lost", "backup", "copies"),
    [
        ("cp1252", 0, False, 1),
        ("cp1252", 0, True, 1),
        ("cp1252", 3, False, 1),
        ("utf-8", 0, False, 0),
        ("utf-16", 0, False, 0),
    ],
)
def test_a_ranking_in_a_code_page_is_copied_once(ranking, encoding, lost, backup, copies):
    original = ranking_of("José").encode(encoding)[: -lost or None]
    ranking.write_bytes(original)
    file = LockedFile(ranking)
    if not lost:
        file.submit()
    file.submit(TakeIn([book_of(entry("x"))]), *[NewSeason(1e9)] * backup)
    file.submit(TakeIn([book_of(entry("y"))]))
    assert [copy.read_bytes() for copy in Path().glob("highscores.*-*")] == [original] * copies
    assert "José" in ranking.read_text(encoding="utf-8")


def test_a_ranking_that_is_no_text_is_untouched_and_can_be_imported(run, ranking):
    original = ranking_text([entry("a"), entry("b")]).encode()[:-40] + b"\1\2" * 200
    ranking.write_bytes(original)
    code, _, said = run("group", "add", "Eva")
    assert code and "scores import --encoding" in said and ranking.read_bytes() == original
    assert run("scores", "import", "--encoding", "utf-8", ranking.rename("old.json"))[0] == 0
    assert [result["id"] for result in stored(ranking)] == ["a"]
