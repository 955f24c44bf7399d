import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi import solve
from hanoi.formats import class_list
from hanoi.formats.decoding import decode_file
from hanoi.storage.roster import parse_roster
from hanoi.text.message import Problem
from hanoi.text.translator import Translator

NAMES = ["Iñaki Ríos", "Zoë de la Peña", "Iñaki Ríos"]
PUPILS = [("Iñaki", "Ríos"), ("Zoë", "de la Peña"), ("Iñaki", "Ríos")]


def table(head, row, foot=""):
    rows = [row.format(n=n, f=first, l=last) for n, (first, last) in enumerate(PUPILS, 1)]
    return "\n".join([head, *rows, foot])


def names_in(text, column=None):
    return [pupil.text for pupil in class_list.parse(text, "list.csv", column).pupils]


@pytest.mark.parametrize(
    "text",
    [
        table("", "{f} {l}"),
        table("", "  {f}\u00a0 {l} \n"),
        table("", "{n}. {f} {l}"),
        table("", "{f} {l},,"),
        table("Name", "{f} {l}", "Total: 3"),
        table("Class 5B", "{f} {l}"),
        table("Matemáticas 2º ESO\n", "{f} {l}"),
        table("Lista de clase\nAlumno/a", "{f} {l}"),
        table("Students\n\nFirst name,Last name", "{f},{l}"),
        table("Surname, Forename, Email", "{l}, {f}, x{n}@example.org"),
        table("Surname, Name", "{l}, {f}"),
        table("last_name\tfirst_name", "{l}\t{f}"),
        table("Ciencias, tarde;;\n;;\nNº;APELLIDOS;NOMBRE", "{n};{l};{f}", ";;\nTotal;3;"),
        table("Title\nTerm one\nRoom 4\nBy someone\nNombre;Apellidos", "{f};{l}"),
        table("sep=;\nNombre del alumno;Nota", '"{f} {l}";7,5'),
        table("Student ID,Student name,Parent name", "{n},{f} {l},Someone Else"),
        table("", "{n};{f} {l};2B"),
        table("Nº;Nombre;Apellidos", "#N/A;{f};{l}"),
        table("Who,Mark", "{f} {l},{n}"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_lists_as_teachers_have_them(text, encoding):
    assert names_in(decode_file(text.replace("\n", "\r\n").encode(encoding)).text) == NAMES


def test_terminal_colours_are_no_part_of_a_name():
    assert names_in(decode_file(table("", "\x1b[1m{f}\x1b[0m {l}").encode()).text) == NAMES


def test_two_surnames_and_commas_in_names():
    assert names_in("Primer apellido;Segundo apellido;Nombre\nRíos;Gil;Eva") == ["Eva Ríos Gil"]
    for text in ("Pérez, Ana\nRíos, Eva", 'Apellidos y nombre\n"Pérez, Ana"\n"Ríos, Eva"'):
        assert names_in(text) == ["Ana Pérez", "Eva Ríos"]
    assert names_in('Name\n"Tom Lee, Jr."') == ["Tom Lee, Jr."]


@pytest.mark.parametrize("name", ["Anna List", "Grace Class", "Lista Ríos", "Player 1", "Nota Gil"])
def test_a_pupil_is_not_mistaken_for_a_title(name):
    assert names_in(f"Eva Gil\n{name}\nZoë Ríos") == ["Eva Gil", name, "Zoë Ríos"]


def test_an_ambiguous_column_says_how_to_choose():
    text = table("", "{l},{f}")
    with pytest.raises(Problem) as refusal:
        names_in(text)
    said = Translator("en").say(refusal.value.message)
    assert "1 (Ríos), 2 (Iñaki)" in said and "--name-column" in said
    assert names_in(text, "2+1") == NAMES
    assert names_in(table("Nick;Town", "{f} {l};Lugo"), "nick") == NAMES


@pytest.mark.parametrize(
    ("text", "column", "key"),
    [
        ("", None, "roster.empty"),
        ("Group\n2B\n2B", None, "roster.empty"),
        ("Name\n", None, "roster.empty"),
        ("Eva\0junk", None, "roster.not_text"),
        ("Eva\n" * 41, None, "roster.too_many"),
        ("Eva\n" + "x" * 81, None, "at_line"),
        ("Name,Alumno\nEva,Ana", None, "roster.ambiguous"),
        ("Eva,Gil", "3", "roster.no_column"),
    ],
)
def test_refusals_name_their_cause(text, column, key):
    with pytest.raises(Problem) as refusal:
        names_in(text, column)
    assert refusal.value.message.key == key


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Eva\nMedia\nTotal", "Eva|Media|Total"),
        ("Total Gil\nMedia Ríos", "Total Gil|Media Ríos"),
        ("Nombre;Apellidos;Nota\nEva;Gil;7\nMedia;Ríos;8\nMedia;;7,5", "Eva Gil|Media Ríos"),
        ("Nombre;Nota\nMedia;7\nEva;8\nMedia;7,5\nTotal;15", "Media|Eva"),
        ("Nombre;NIA\nEva;1001\nMedia;1002\nTotal;2", "Eva|Media"),
        ("Name,Mark\nEva Gil,7\nTotal,7\nZoë Ríos,8\nClass average,7.5", "Eva Gil|Zoë Ríos"),
        ("Eva Gil\nZoë Ríos\nTotal", "Eva Gil|Zoë Ríos"),
        ("Eva\nZoë\nTotal alumnos: 2", "Eva|Zoë"),
        ("Name,Surname,1\nEva,Gil,7\nJames,Last,absent", "Eva Gil|James Last"),
        ("Eva\nZoë\nNombre\nLuis", "Eva|Zoë|Nombre|Luis"),
        ("Eva,Absent\nZoë,7\nLuis,8", "Eva|Zoë|Luis"),
        ("Eva,viaje\nZoë,7", "Eva|Zoë"),
        ("Eva Gil,Viaje\nZoë Ríos,7", "Eva Gil|Zoë Ríos"),
        ("Wer,Punkte\nZoë,7", "Zoë"),
        ("Team Member,Score\nZoë,7", "Zoë"),
    ],
)
def test_pupils_stay_while_headings_and_totals_go(text, names):
    assert names_in(text) == names.split("|")


@pytest.mark.parametrize(
    "text",
    [
        'Student,ID\n  Points Possible,\n"Gil Rey, Eva",1\n"Student, Test",2',
        'Estudiante,ID\nPuntos posibles,\n"Gil Rey, Eva",1\n"prueba, Estudiante de",2',
        "Last Name,First Name,Quiz\nDate,,5 Oct\nPoints,,10\nGil Rey,Eva,7",
        "Last Name\tFirst Name\nLee_PreviewUser\tTom\nGil Rey\tEva",
        "Apellido1;Apellido2;Nombre\nGil;Rey;Eva",
    ],
)
def test_a_platforms_own_rows_are_no_pupils(text):
    assert names_in(text) == ["Eva Gil Rey"]


def test_the_columns_that_were_used_are_named():
    found = class_list.parse("NIA;Apellidos;Nombre;Pueblo\n01;Gil;Eva;Lugo", "list.csv").columns
    assert found == (
        ["Nombre", "Apellidos"],
        "NIA",
        [(2, "Apellidos"), (3, "Nombre"), (4, "Pueblo")],
    )


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n1 0 obj", "a PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        (b"PK\3\4\0\0word/document.xml", "a document"),
        (b"def hanoi(n):\n    if n == 1:\n        print('A', 'C')", "a program"),
        (
            "".join(f"Move disc {d} from {a} to {b}\n" for d, a, b in solve(3)).encode(),
            "a program's",
        ),
        (b'{"version": 1, "results": []}', "a ranking"),
        (b"<!DOCTYPE html>\n<p>Eva</p>", "a web page"),
        (b"Dear families, we go to the museum on Monday and will be back by four.", "running text"),
    ],
)
def test_what_is_no_list_is_called_what_it_seems_to_be(data, kind):
    with pytest.raises(Problem) as refusal:
        parse_roster(data, "dropped")
    assert f"seems to be {kind}" in Translator("en").say(refusal.value.message)


@pytest.mark.parametrize("name", ["Player {}", "<b>Eva {}</b>", "=1+{}", "Equipo {}"])
def test_odd_names_are_still_a_list(name):
    names = [name.format(n) for n in (1, 2, 3, 4, 5)]
    assert [p.text for p in parse_roster("\n".join(names).encode(), "list").pupils] == names


def test_letter_grades_are_no_moves():
    data = b"Eva Gil;A;C\nLuis Rey;A;B\nTom Lee;C;B"
    with pytest.raises(class_list.AmbiguousColumn):
        parse_roster(data, "list.csv")


def test_a_surname_is_not_a_heading():
    assert names_in("Eva;Gil\nLuis;Nombre\nZoë;Ríos", "1+2")[1:] == ["Luis Nombre", "Zoë Ríos"]


def ids_in(text):
    return [pupil.pupil_id for pupil in class_list.parse(text, "list.csv").pupils]


@pytest.mark.parametrize(
    "heading",
    ["ID", "student_id", "ID number", "N.I.A.", "Nº de expediente", "Matrícula"],
)
def test_ids_are_text(heading):
    assert ids_in(f"Nº;{heading};Nombre\n1;007;Eva\n2;;Luis\n3;X-1;Eva") == ["007", None, "X-1"]


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("Nº;Nombre\n4;Eva\n9;Luis", [None, None]),
        ("Student no;Name\n1;Eva\n2;Luis", [None, None]),
        ("Student no;Name\n401;Eva\n2;Luis", ["401", "2"]),
        ("DNI/NIE;Nombre\n1Z;Eva", [None]),
        ("DNI;NIA;Nombre\n1Z;01;Eva", ["01"]),
        ('ID;Name\n="007";Eva\n1,2E+11;Luis\n-;Zoë', ["007", None, None]),
        ("ID;Name\n7;Eva\n7;Eva", ["7", None]),
        ("Who,ID\nEva,07", ["07"]),
        ("ID;Name\n12345678Z;Eva\nX-1234567-L;Luis\nPAB123456;Zoë\n40;Tom", [*[None] * 3, "40"]),
        ("ID;NIA;Name\neva@example.org;01;Eva\nlgil;02;Luis", ["01", "02"]),
        ("Student ID;Username;Name\ns41;s41;Eva", [None]),
        ("OrgDefinedId,Username,Name\n#007,#egil,Eva", ["007"]),
        ("Nombre;Nº Id. Escolar;DNI/Pasaporte\nEva;9100;1Z", ["9100"]),
    ],
)
def test_what_is_not_an_id(text, ids):
    assert ids_in(text) == ids


PIECES = ["Name", "Apellidos", "Eva", "1", ",", ", ", ";", "\t", '"', "\n", "\n", "sep=", "#", "=1"]


@given(
    st.binary(max_size=200) | st.lists(st.sampled_from(PIECES)).map(lambda p: "".join(p).encode()),
    st.sampled_from([None, "1", "name", "2+1", "+", "²"]),
)
def test_any_bytes_give_names_or_a_clear_error(data, column):
    try:
        names = names_in(decode_file(data).text, column)
    except Problem as problem:
        assert Translator("en").say(problem.message)
    else:
        assert names and all(0 < len(name) <= 40 for name in names)


def test_a_row_of_totals_that_sums_the_ids_is_no_pupil():
    assert names_in(table("First name,Surname,ID number", "{f},{l},10{n}", "Total,,306")) == NAMES
