from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi.formats.code_pages import decode_names
from hanoi.storage.roster import read_roster

PAGES = ["cp1252", "mac_roman", "cp850"]
SPANISH = "José María Díaz Muñoz Tomás Ramón Raúl Ángel Óscar Íñigo Núñez Agüero Álvarez Úrsula"
NAMES = f"{SPANISH} Zoë François João Inês Björn Müller Søren Hélène Adrià Èric Anaïs Gonçalves"


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("case", [str, str.upper, str.lower])
def test_a_class_list_in_an_old_code_page(page, case):
    names = case(NAMES).split()
    Path("class.csv").write_bytes("\r".join(["Nombre", *names]).encode(page))
    assert [pupil.name for pupil in read_roster(Path("class.csv")).pupils] == names


@pytest.mark.parametrize("page", PAGES)
def test_one_spanish_name_is_enough(page):
    lists = [f"Ana\n{name}\nEva\n" for name in SPANISH.split()]
    assert [text for text in lists if decode_names(text.encode(page)) != text] == []


@pytest.mark.parametrize(
    "line",
    [
        *("Sean O’Brien", "O’BRIEN", "Teacher’s list", "1º B – Lengua", "Nº", "Mª Luisa", "Gal·la"),
        *(
            "Ana\xa0Gil",
            "Ana\xa0",
            "Miloš",
            "Šimon",
            "Žan",
            "Åsa",
            "Þór",
            "Ana “Nita” Gil",
            "• Ana",
        ),
    ],
)
def test_windows_signs_and_rarer_letters_stay_as_they_are(line):
    assert decode_names(f"Eva\n{line}\n".encode("cp1252")) == f"Eva\n{line}\n"


def test_a_lone_accent_from_windows_is_never_taken_for_another():
    lists = [f"Ana\n{name}\n" for name in f"{NAMES} {NAMES.upper()}".split()]
    assert [text for text in lists if decode_names(text.encode("cp1252")) != text] == []


def test_a_stray_byte_does_not_garble_utf_8():
    text = "Iñaki\nЖанна\n李明\n"
    assert decode_names(text.encode() + b"Jos\xe9") == text + "José"


@given(st.binary())
def test_any_bytes_give_text(data):
    decode_names(data).encode()
