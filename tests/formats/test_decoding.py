import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi.formats import ranking_json
from hanoi.formats.decoding import FROM_EXCEL, decode_file, text_chunks
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.storage.roster import read_roster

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
    assert [pupil.name for pupil in found.pupils] == names
    assert (found.code_page is None) == (encoding in UNICODE)


@pytest.mark.parametrize("name", [*NAMES.split(), "O’Brien", "Жанна", "李明", "Eva"])
def test_one_accent_is_enough_for_utf_8(name):
    assert decode_file(f"Ana\n{name}".encode(), FROM_EXCEL) == (f"Ana\n{name}", None)


def test_ctrl_z_ends_a_short_dos_file():
    text = "Ana Pérez\nJosé Muñoz\n"
    assert decode_file(f"{text}\x1a".encode("cp850"), FROM_EXCEL) == (text, "cp850")


def test_ascii_that_looks_binary_is_in_no_code_page():
    assert decode_file(b"\x1b[1mAna\x1b[0m").code_page is None


@given(st.binary())
def test_any_bytes_give_text(data):
    decode_file(data, FROM_EXCEL).text.encode()


@pytest.mark.parametrize(
    ("encoding", "before"),
    [("utf-8", 100), ("cp1252", 100), ("utf-16-le", 100), ("utf-8", 3 * CHUNK - 1)],
)
@pytest.mark.parametrize("line", ["A to C\n", "\x1b[32mA to C\x1b[0m\n"], ids=["plain", "colours"])
def test_a_streams_only_accent_is_read(encoding, line, before):
    text = f"{(line * CHUNK)[:before]}único\n"
    assert "".join(text_chunks(io.BytesIO(text.encode(encoding))))[before:] == "único\n"


@pytest.mark.parametrize("line", ["A -> C\n", "A → C\n"])
def test_a_stream_is_read_only_as_far_as_needed(line):
    stream = io.BytesIO(line.encode() * CHUNK)
    assert next(text_chunks(stream)).startswith(line)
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
@pytest.mark.parametrize("nuls", [0, 7, 4096])
def test_a_ranking_cut_at_any_byte_keeps_its_whole_results(encoding, nuls):
    text = ranking_of("José", "Iñaki")
    data, accent = text.encode(encoding), len(text[: text.index("ñ")].encode(encoding))
    assert names_in(data + bytes(nuls)) == ["José", "Iñaki"]
    for cut in range(accent - 2, accent + 5):
        assert names_in(data[:cut] + bytes(nuls)) == ["José"]


@pytest.mark.parametrize("encoding", NOTEPAD)
def test_a_hole_in_a_ranking_costs_only_the_result_that_it_hits(encoding):
    text = ranking_of("Ana", "Evangelina Muñoz Garrido", "José")
    data, accent = text.encode(encoding), len(text[: text.index("ñ")].encode(encoding))
    for end in range(accent, accent + 4):
        for start in (end - 9, end):
            names = names_in(data[:start] + bytes(9) + data[start + 9 :])
            assert (names[0], names[-1]) == ("Ana", "José")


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
        file.update(lambda document: 0)
    file.update(lambda document: document.add([{"id": "a"}]), backup=backup)
    file.update(lambda document: document.add([{"id": "b"}]))
    assert [copy.read_bytes() for copy in Path().glob("highscores.*-*")] == [original] * copies
    assert "José" in ranking.read_text(encoding="utf-8")
