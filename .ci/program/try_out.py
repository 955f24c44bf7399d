"""Uses a built folder as a player would, and fails if it does not work. Needs no packages."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import dispatcher

ROOT = Path(__file__).resolve().parent.parent.parent
PATIENCE = 60
PUPIL = "Zoë Núñez"
TITLE = "Torres de Hanói"
# How a program or a library begins on Linux, on Windows and on macOS.
NATIVE = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


class Build:
    """A copy of the folder, far from the checkout, with user's folders of its own."""

    def __init__(self, source: Path, place: Path, *, wine: bool) -> None:
        self.place, self.home, self.wine = place, place / "home", wine
        self.folder = shutil.copytree(source, place / "Año 5 B", symlinks=True)
        suffix = ".exe" if wine or sys.platform == "win32" else ""
        inside = "Towers of Hanoi.app/Contents/MacOS" if sys.platform == "darwin" else ""
        self.console = self.folder / f"hanoi{suffix}"
        self.windowed = self.folder / inside / f"Towers of Hanoi{suffix}"
        self.assets = next(self.folder.rglob("journey.json")).parent
        own = ("HANOI_", "SDL_", "PYTHON", "WINEPATH", "WAYLAND_", "LD_LIBRARY_PATH")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(own)}
        self.env |= {"HANOI_HOME": "home", "LANGUAGE": "en", "SDL_AUDIODRIVER": "dummy"}
        # It must not reach the user's menu, screen reader or voice.
        if sys.platform == "linux" and not wine:
            self.env |= {
                "XDG_DATA_HOME": str(place / "data"),
                "DBUS_SESSION_BUS_ADDRESS": f"unix:path={place}/no-bus",
                "SPEECHD_ADDRESS": f"unix_socket:{place}/speech",
            }

    def run(self, *words: str, code: int = 0) -> str:
        done = subprocess.run(
            [*(["wine"] if self.wine else []), str(self.console), *words],
            cwd=self.place,
            env=self.env | {"SDL_VIDEODRIVER": "dummy"},
            input=b"",
            capture_output=True,
            timeout=PATIENCE,
        )
        said = (done.stderr if code else done.stdout).decode(errors="replace")
        require(done.returncode == code, f"exit code {code} from {done}")
        return said

    @contextmanager
    def opened(self, *words: str, **variables: str) -> Iterator["subprocess.Popen[bytes]"]:
        def close_streams() -> None:  # as a double-click on Windows leaves them
            os.closerange(0, 3)

        # Wine's "start" opens it as Explorer does. Plain "wine" would lend it streams.
        in_wine = ["wine", "start", "/wait", "Z:" + str(self.windowed).replace("/", "\\")]
        with subprocess.Popen(
            [*(in_wine if self.wine else [str(self.windowed)]), *words],
            cwd=self.place,
            env=self.env | variables,
            preexec_fn=close_streams if sys.platform == "linux" else None,
        ) as game:
            try:
                yield game
            finally:
                game.kill()
                if self.wine:  # that ended only "start"; this ends the rest of our WINEPREFIX
                    subprocess.run(["wineserver", "--kill"], check=False)
                    subprocess.run(["wineserver", "--wait"], check=False)


def require(fact: object, expected: str) -> None:
    if not fact:
        sys.exit(f"FAILED. Expected {expected}")


def wait_for(fact: Callable[[], object], expected: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not fact():
        require(time.monotonic() < deadline, expected)
        time.sleep(0.1)


def xdotool(*words: str) -> str:
    done = subprocess.run(["xdotool", *words], capture_output=True, text=True, timeout=PATIENCE)
    return done.stdout.strip()


def windows() -> list[str]:
    return xdotool("search", "--onlyvisible", "--class", "hanoi").split()


@contextmanager
def on_screen(build: Build, *words: str) -> Iterator["subprocess.Popen[bytes]"]:
    wait_for(lambda: not windows(), "the last window to close")
    with build.opened(*words) as game:
        wait_for(lambda: game.poll() is not None or windows(), "a window")
        time.sleep(4 if build.wine else 1.5)  # SDL may replace its first window
        require(game.poll() is None, f"a window, not exit code {game.returncode}")
        xdotool("windowfocus", "--sync", windows()[-1])
        time.sleep(1)
        yield game


def press(keys: str) -> None:
    xdotool("key", "--delay", "60", *keys.split())


def write_workbook(path: Path, name: str, doctype: str = "") -> None:
    """By hand, so that the library under test does not write its own input."""
    site = "http://schemas.openxmlformats.org"
    main, links = f"{site}/spreadsheetml/2006/main", f"{site}/officeDocument/2006/relationships"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"
    rows = "".join(
        f'<row><c t="inlineStr"><is><t>{text}</t></is></c></row>' for text in ("Name", name)
    )
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{site}/package/2006/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{kind}"/></Types>',
        "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{links}"><sheets>'
        '<sheet name="5B" sheetId="1" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{site}/package/2006/relationships">'
        f'<Relationship Id="a" Type="{links}/worksheet" Target="s.xml"/></Relationships>',
        "xl/s.xml": f'{doctype}<worksheet xmlns="{main}"><sheetData>{rows}</sheetData></worksheet>',
    }
    with zipfile.ZipFile(path, "w") as book:
        for part, text in parts.items():
            book.writestr(part, text)


def has_every_asset_and_the_licences(build: Build) -> None:
    for source in (ROOT / "assets").rglob("*.*"):
        copy = build.assets / source.relative_to(ROOT / "assets")
        require(copy.is_file() and copy.read_bytes() == source.read_bytes(), f"a copy of {source}")
    packages = ["pygame*/*", "et?xmlfile/*", "chardet/*", "pydantic-monty/*"]
    packages += ["pydantic-monty/*crates.txt", "standard/MIT.txt", "prismatoid/NOTICE", "cffi/*"]
    packages += ["[Pp]y[Nn]a[Cc]l/*", "msgspec/*"]
    for name in ("Hanoi.txt", "fonts/OFL.txt", "Python.txt", *packages):
        require(list(build.folder.glob(f"licences/{name}")), f"the licence {name}")


def has_a_licence_for_each_native_file(build: Build) -> None:
    """By what is in the folder, whatever the build believed that it had put there."""
    licences = build.folder / "licences"
    lines = (licences / "NOTICE.txt").read_text(encoding="utf-8").rpartition("\n\n")[2]
    listed = dict(line.split(": ") for line in lines.splitlines())
    for path in build.folder.rglob("*"):
        if path.is_file() and not path.is_symlink() and path.read_bytes().startswith(NATIVE):
            texts = listed.get(path.name) or listed.get(path.name.removesuffix(".exe"), "")
            for text in texts.split(", "):
                require((licences / text).is_file(), f"a licence for {path.name} ({text})")


def has_no_font_or_extras_of_pygame(build: Build) -> None:
    for name in ("freesansbold*", "pygame/docs", "pygame/examples", "pygame/tests"):
        require(not list(build.folder.rglob(name)), f"no {name}")


def says_which_build_it_is(build: Build) -> None:
    said = build.run("--version")
    pattern = r"hanoi \d\S+ \(commit \S+, built for \w+-\w+\), pygame\S* \d\S+, Python 3"
    require(re.match(pattern, said), f"a build's description, not {said!r}")
    source = (ROOT / "hanoi/cli/version.py").read_text(encoding="utf-8")
    require(f'VERSION = "{said.split()[1]}"' in source, f"this checkout's version, not {said!r}")
    print(said.strip())


def has_every_command(build: Build) -> None:
    commands = "play demo solve check scores group desk open print menu"
    for command in commands.split():
        require(f"uso: hanoi {command}" in build.run(command, "-h", "--lang", "es"), command)


def refuses_a_workbook_with_entities(build: Build) -> None:
    """Without defusedxml, this one would be read and the game would open."""
    write_workbook(build.place / "entity.xlsx", "&a;", '<!DOCTYPE worksheet [<!ENTITY a "Ana">]>')
    require("entity.xlsx" in build.run("play", "--roster", "entity.xlsx", code=2), "its name")


def reads_a_class_list_that_is_not_unicode(build: Build) -> None:
    """Telling this code page from the others takes chardet's models."""
    (build.place / "dos.csv").write_bytes(f"Ana Pérez\nJosé Muñoz\n{PUPIL}\n".encode("cp850"))
    # These options clash, which ends the command after it has read the list.
    said = build.run("play", "--roster", "dos.csv", "--practice", "--rounds", "1", code=2)
    require("read as cp850" in said, f"the list's encoding, not {said!r}")


def marks_a_program_in_the_sandbox(build: Build) -> None:
    with zipfile.ZipFile(build.place / "homework.zip", "w") as pile:
        pile.write(ROOT / "assets/text/en/towers.py", f"{PUPIL}_7_assignsubmission_file/a.py")
    row = json.loads(build.run("check", "--run", "--json", "homework.zip"))
    require((row["pupil"], row["moves"]) == (PUPIL, 15), f"the pupil's 15 moves, not {row}")


def marks_a_program_in_each_language(build: Build) -> None:
    """The grammars are loaded by name, so no import shows that they are needed."""
    typed = "void go(int n, int a, int b, int c)"
    body = "{ if (n > 0) { go(n - 1, a, c, b); SAY; go(n - 1, c, b, a); } }"
    in_c = typed + body.replace("SAY", r'printf("%d -> %d\n", a, b)')
    in_java = typed + body.replace("SAY", 'System.out.println(a + " -> " + b)')
    programs = {
        "a.c": in_c,
        "a.cpp": in_c,
        "A.java": f"class A {{ static {in_java} }}",
        "a.js": "function go(n, a, b, c)" + body.replace("SAY", 'console.log(a, "->", b)'),
    }
    for name, program in programs.items():
        (build.place / name).write_text(program, encoding="utf-8")
        row = json.loads(build.run("check", "--run", "--json", name))
        require(row["moves"] == 15, f"15 moves from {name}, not {row}")


def shares_a_class(build: Build) -> None:
    """Signing its notice takes PyNaCl's compiled library."""
    (build.place / "lab").mkdir()
    build.run("group", "task", "--scores", "shared.json")
    build.run("group", "share", "lab", "--scores", "shared.json")
    notice = json.loads((build.place / "lab" / "Hanoi shared.json").read_bytes())
    require(notice["signature"], "a signed notice")


def loads_its_speech_library(build: Build) -> None:
    """All that can be told of a voice where nothing listens to it."""
    require(int(build.run("--count-speech-backends")) > 0, "a way to speak")


def speaks_as_text(build: Build) -> None:
    with subprocess.Popen(
        [*(["wine"] if build.wine else []), str(build.console), "--speak", "text", "--lang", "es"],
        cwd=build.place,
        env=build.env | {"SDL_VIDEODRIVER": "dummy", "HANOI_HOME": "spoken"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as game:
        limit = threading.Timer(PATIENCE, game.kill)
        limit.start()
        spoke = any(line.decode(errors="replace").startswith(TITLE) for line in game.stdout or ())
        limit.cancel()
        game.kill()
    require(spoke, "the first screen's name")


def decodes_its_sounds(build: Build) -> None:
    """Without a decoder the game would only be silent, so this records what it plays."""
    heard = build.place / "heard.raw"
    recorder = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": heard.name, "HANOI_HOME": "heard"}
    with build.opened("play", "--player", "Ana", SDL_VIDEODRIVER="dummy", **recorder):
        wait_for(lambda: heard.exists() and any(heard.read_bytes()), "a sound as the turn begins")


def speaks_to_speech_dispatcher(build: Build) -> None:
    words = ("--speak", "voice", "--lang", "es")
    with (
        dispatcher.listening(build.place / "speech") as heard,
        build.opened(*words, SDL_VIDEODRIVER="dummy", HANOI_HOME="spoken"),
    ):
        wait_for(lambda: heard, "words to reach Speech Dispatcher (is libspeechd2 installed?)")
    require(heard[0].startswith(TITLE), f"the first screen's name, not {heard}")


def adds_itself_to_the_menu(build: Build) -> None:
    entry = build.place / "data/applications/hanoi-hotseat.desktop"
    build.run("menu")
    wanted = f'Exec="{build.windowed.resolve()}" %f'
    require(wanted in entry.read_text(encoding="utf-8").splitlines(), wanted)
    build.run("menu", "--remove")
    require(not entry.exists(), "the entry to be removed")


def reads_a_workbook_without_a_screen(build: Build) -> None:
    settings = build.home / "settings.json"
    with build.opened("play", "--roster", "class.xlsx", SDL_VIDEODRIVER="dummy"):
        wait_for(settings.exists, "the players to be remembered")
    require(PUPIL in str(json.loads(settings.read_bytes())), "the workbook's pupil")


def plays_a_turn_for_a_pupil_in_a_workbook(build: Build) -> None:
    with on_screen(build, "play", "--roster", "class.xlsx", "--discs", "2", "--windowed"):
        press("a s a d s d")
        wait_for((build.home / "highscores.json").exists, "the turn to be saved")
    ranking = [(row["name"], row["moves"]) for row in json.loads(build.run("scores", "--json"))]
    require(ranking == [(PUPIL, 3)], f"the turn in the ranking, not {ranking}")
    build.run("scores", "export", "out.xlsx")
    with zipfile.ZipFile(build.place / "out.xlsx") as book:
        require(any(PUPIL.encode() in book.read(part) for part in book.namelist()), "an export")


def opens_the_lesson(build: Build) -> None:
    saved = build.home / "torres.py"
    with on_screen(build, "demo", "--lesson", "--lang", "es"):
        press("Next Next n n n n s")  # through its parts, then save its program for the pupils
        wait_for(saved.exists, "the lesson to save its program")
    require(saved.read_bytes() == (ROOT / "assets/text/es/torres.py").read_bytes(), "that program")


def opens_a_list_in_the_file_dialog(build: Build) -> None:
    def dialogs() -> list[str]:
        return xdotool("search", "--onlyvisible", "--name", "Open a list").split()

    with on_screen(build, "desk", "--windowed", "--lang", "en"):
        game = xdotool("getwindowfocus").strip()
        press("o")
        wait_for(dialogs, "the file dialog")
        xdotool("windowfocus", "--sync", dialogs()[-1])
        time.sleep(1)
        xdotool("type", str(build.place / "class.xlsx"))
        press("Return")
        wait_for(lambda: not dialogs(), "the file dialog to close")
        time.sleep(2)
        xdotool("windowfocus", "--sync", game)
        time.sleep(1)
        press("Return")  # past the preview
        time.sleep(1)
        press("Return")  # and the name
        wait_for((build.home / "classes" / "Hanoi class.json").exists, "a class")


def shows_errors_in_a_window(build: Build) -> None:
    def shown(title: str, code: int, *words: str) -> None:
        with on_screen(build, *words) as game:
            name = xdotool("getwindowname", windows()[-1])
            require(name.startswith(title), f"the title {title}, not {name}")
            press("Return")
            wait_for(lambda: game.poll() is not None, "the message to close")
            require(game.returncode == code, f"exit code {code}, not {game.returncode}")

    shown("Torres de Han", 2, "play", "--roster", "missing.xlsx", "--lang", "es")
    shutil.rmtree(build.assets)
    shown("Hanoi", 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--window", action="store_true", help="play on DISPLAY, with xdotool")
    parser.add_argument("--wine", action="store_true", help="the folder is a Windows build")
    args = parser.parse_args()
    if args.wine and "WINEPREFIX" not in os.environ:
        parser.error("--wine needs a WINEPREFIX of its own, whose programs it may end")
    checks = [
        has_every_asset_and_the_licences,
        has_a_licence_for_each_native_file,
        has_no_font_or_extras_of_pygame,
        says_which_build_it_is,
        has_every_command,
        refuses_a_workbook_with_entities,
        reads_a_class_list_that_is_not_unicode,
        marks_a_program_in_the_sandbox,
        marks_a_program_in_each_language,
        shares_a_class,
        loads_its_speech_library,
        speaks_as_text,
        decodes_its_sounds,
    ]
    if sys.platform == "linux" and not args.wine:
        checks += [speaks_to_speech_dispatcher, adds_itself_to_the_menu]
    if args.window:
        # The last one breaks the copy.
        checks += [
            plays_a_turn_for_a_pupil_in_a_workbook,
            opens_the_lesson,
            *[opens_a_list_in_the_file_dialog] * (not args.wine),
            shows_errors_in_a_window,
        ]
    else:
        checks += [reads_a_workbook_without_a_screen]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as place:
        build = Build(args.folder, Path(place), wine=args.wine)
        write_workbook(build.place / "class.xlsx", PUPIL)
        for check in checks:
            check(build)
            print("ok:", check.__name__.replace("_", " "), flush=True)


if __name__ == "__main__":
    main()
