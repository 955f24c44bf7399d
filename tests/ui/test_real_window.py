"""The installed game in a real X window, played with xdotool."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest
from support import HANOI, peg_keys, private_folder, stored

from hanoi.storage.paths import settings_path

needs_x = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

needs_openbox = pytest.mark.skipif(not shutil.which("openbox"), reason="needs openbox")
OPENBOX = """<?xml version="1.0"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="F9"><action name="ToggleFullscreen"/></keybind></keyboard>
<mouse><context name="Client">
<mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
</context></mouse>
</openbox_config>
"""


def until(condition):
    deadline = time.monotonic() + 30
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return value


def without_display():
    hidden = ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    hidden += ("SDL_MOUSE_FOCUS_CLICKTHROUGH",)  # which an earlier test's window has set
    return {name: value for name, value in os.environ.items() if name not in hidden}


class Desktop:
    def __init__(self, display):
        self.env = without_display() | {"DISPLAY": display}
        self.game = None

    def xdotool(self, *words):
        done = subprocess.run(["xdotool", *words], env=self.env, capture_output=True, timeout=120)
        return done.stdout.decode().strip()

    def open(self, *words):
        self.game = subprocess.Popen([*HANOI, *words], env=self.env, stderr=subprocess.PIPE)
        self.focus()

    def focus(self):
        time.sleep(0.5)
        self.window = until(lambda: self.xdotool("search", "--onlyvisible", "--class", "hanoi"))
        self.xdotool("windowfocus", "--sync", self.window)
        time.sleep(0.5)

    def press(self, keys, delay=12):
        self.xdotool("key", "--delay", str(delay), *keys.split())

    def size(self):
        window = self.xdotool("search", "--onlyvisible", "--class", "hanoi")
        return window and self.xdotool("getwindowgeometry", window).rpartition(" ")[2]

    def place(self):
        return self.xdotool("getwindowgeometry", self.window).partition("\n")[2]

    def ending(self):
        messages = self.game.communicate(timeout=30)[1]
        return self.game.returncode, b"Traceback" in messages


@pytest.fixture
def desktop():
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", "1280x800x24", "-noreset"]
    server = subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL)
    os.close(writing)
    with open(reading) as pipe:
        desktop = Desktop(f":{pipe.readline().strip()}")
    yield desktop
    if desktop.game and desktop.game.returncode is None:
        desktop.game.kill()
        desktop.game.communicate()
    server.terminate()
    server.wait()


@pytest.fixture
def managed(desktop, tmp_path):
    """With a window manager, whose own key for the full screen is F9."""
    (config := tmp_path / "rc.xml").write_text(OPENBOX)
    command = ["openbox", "--config-file", config, "--startup", f"touch '{tmp_path}/ready'"]
    env = desktop.env | {"XDG_CACHE_HOME": str(tmp_path)}
    manager = subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL)
    until((tmp_path / "ready").exists)
    yield desktop
    manager.kill()
    manager.wait()


def remembered(name):
    return settings_path().exists() and json.loads(settings_path().read_bytes())[name]


@needs_x
def test_two_new_players_finish_a_round_and_are_in_the_top_five(desktop, run):
    desktop.open("--lang", "es")
    assert desktop.size() == "1280x800"
    desktop.press("Return")
    time.sleep(1)  # SDL makes no text of a key that arrives in the same poll as that Return
    desktop.press("A n a Return L u i s Return Next Return Return")
    desktop.press(f"a s s a {peg_keys(3)} x Caps_Lock {peg_keys(3)} Caps_Lock x Escape Return")
    desktop.press("Escape Return")
    assert desktop.ending() == (0, False)
    top = json.loads(run("scores", "--json")[1])
    assert [(row["rank"], row["name"], row["moves"]) for row in top] == [
        (1, "Luis", 7),
        (2, "Ana", 9),
    ]


@needs_x
@pytest.mark.exhaustive
def test_ten_discs_at_full_speed_across_a_kill_and_f11(desktop, ranking):
    saved, keys = private_folder(ranking) / "match.json", peg_keys(10)
    desktop.open("play", "--player", "Zoë", "--size", "800x500")
    desktop.press(keys[:400], delay=4)
    until(lambda: saved.exists() and len(json.loads(saved.read_bytes())["seats"][0]["log"]) == 200)
    desktop.game.kill()
    desktop.ending()
    desktop.open("--size", "800x500")
    for size in ("1280x800", "800x500"):
        desktop.press("F11")
        until(lambda size=size: desktop.size() == size)
        desktop.focus()
    desktop.press(f"Return {keys[400:]}", delay=4)
    assert [(row["name"], row["moves"]) for row in until(lambda: stored(ranking))] == [
        ("Zoë", 1023)
    ]


@needs_x
@pytest.mark.exhaustive
def test_a_window_returns_from_full_screen_to_where_it_was(desktop):
    desktop.open("--size", "800x500")
    desktop.xdotool("windowmove", "--sync", desktop.window, "37", "61")
    before = desktop.xdotool("getwindowgeometry", desktop.window)
    assert "37,61" in before
    desktop.press("ctrl+f")
    until(lambda: desktop.size() == "1280x800")
    desktop.focus()
    desktop.press("ctrl+f")
    until(lambda: desktop.xdotool("getwindowgeometry", desktop.window) == before)


@needs_x
@needs_openbox
def test_a_click_that_gives_the_focus_counts(managed):
    program = """
import pygame, time
from hanoi.ui.stage.platform.window import Window
Window((300, 200), 0, fullscreen=False).surface
print(pygame.display.get_wm_info()["window"], flush=True)
while not pygame.event.get(pygame.MOUSEBUTTONDOWN):
    time.sleep(0.001)
"""
    command = [sys.executable, "-c", program]
    managed.game = subprocess.Popen(command, env=managed.env, stdout=subprocess.PIPE)
    first = managed.game.stdout.readline().decode().strip()
    until(lambda: managed.xdotool("getactivewindow") == first)
    other = "import pygame, time; pygame.display.set_mode((50, 50)); time.sleep(60)"
    with subprocess.Popen([sys.executable, "-c", other], env=managed.env) as rival:
        try:
            until(lambda: managed.xdotool("getactivewindow") not in ("", first))
            time.sleep(0.5)  # SDL is slow to believe that the focus has gone
            managed.xdotool("mousemove", "--window", first, "20", "20", "click", "1")
            assert managed.game.communicate(timeout=10) and managed.game.returncode == 0
        finally:
            rival.kill()


@needs_x
@needs_openbox
@pytest.mark.exhaustive
def test_a_window_comes_back_to_its_place_after_a_kill(managed):
    managed.open()
    managed.press("F11")
    until(lambda: managed.size() == "1024x720")
    managed.xdotool(
        "windowmove", managed.window, "37", "61", "windowsize", managed.window, "700", "500"
    )
    until(lambda: remembered("window") == [37, 61, 700, 500])
    before = managed.place()
    managed.game.kill()
    managed.ending()
    managed.open()
    assert managed.place() == before


@needs_x
@needs_openbox
@pytest.mark.exhaustive
def test_the_managers_full_screen_is_followed_and_keeps_the_place(managed):
    managed.open()
    managed.press("F9")
    until(lambda: managed.size() == "1024x720")
    before = managed.place()
    until(lambda: settings_path().exists() and not remembered("fullscreen"))
    for key, full in (("F9", True), ("F11", False), ("F11", True), ("F9", False), ("F11", True)):
        managed.press(key)
        until(lambda full=full: remembered("fullscreen") == full)
        assert managed.size() == "1280x800" if full else managed.place() == before
    managed.xdotool("windowminimize", "--sync", managed.window)
    time.sleep(0.8)
    assert remembered("fullscreen") and remembered("window") is None


@needs_x
@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@pytest.mark.parametrize(
    ("layout", "labels"), [("us", "ASDFJKL;"), ("fr", "QSDFJKLM"), ("ru", "ФЫВАОЛДЖ")]
)
def test_the_peg_keys_are_labelled_as_on_the_keyboard(desktop, layout, labels):
    subprocess.run(["setxkbmap", layout], env=desktop.env, check=True)
    program = (
        "import pygame; from hanoi.ui.stage.input.keys import Keyboard; pygame.display.init();"
        "print(ascii(''.join(Keyboard().labels.values())[:8]))"
    )
    done = subprocess.run([sys.executable, "-c", program], env=desktop.env, capture_output=True)
    assert done.stdout.decode().strip() == ascii(labels)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_line_and_an_error():
    done = subprocess.run(HANOI, env=without_display(), capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "no display" in done.stderr
