"""Plays the files in assets/sounds. Without a sound device, or a good file, all is silent."""

import math
import zlib
from contextlib import suppress
from importlib import import_module

import pygame

from hanoi.resources import asset_path
from hanoi.ui.stage.platform.startup import quiet_libraries

RATE = 44100
# An idle mixer costs by how often it wakes. It stays open, since closing it blocks for frames.
_BUFFER = 2048
_CHANNELS = 32
_FAINTEST = 1 / 128  # SDL rounds anything less to silence
_FADE_SECONDS = 1.0
_GLIDE_SECONDS = 0.25
# The files leave room for this many sounds within that time. More are played softer.
_ROOM, _RING_SECONDS = 7, 0.3


class Speaker:
    def __init__(self) -> None:
        self._open: bool | None = None  # not tried yet
        self._queue: list[str] = []
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}
        self._crowd = 0.0
        self._music = _Music()

    def play(self, *names: str) -> None:
        """They are played by the next flush, after the frame is shown."""
        self._queue += names

    def flush(
        self, seconds: float, *, loudness: float, music: str | None, music_loudness: float
    ) -> None:
        """`seconds` have passed since the last flush, and `music` is the name of a place."""
        names, self._queue = dict.fromkeys(self._queue), []
        if self._open is None and (loudness or music_loudness):
            self._open = _open_mixer()
        if not self._open:
            return
        with suppress(pygame.error):
            self._crowd = self._crowd * math.exp(-seconds / _RING_SECONDS) + len(names)
            if loudness:
                for name in names:
                    self._start(name, loudness * min(1, _ROOM / self._crowd))
            elif pygame.mixer.get_busy():
                pygame.mixer.stop()
            self._music.follow(seconds, music, music_loudness)

    def _start(self, name: str, gain: float) -> None:
        if name not in self._sounds:
            self._sounds[name] = None
            with suppress(pygame.error, OSError):
                self._sounds[name] = pygame.mixer.Sound(_whole_file(name))
        if sound := self._sounds[name]:
            sound.set_volume(max(gain, _FAINTEST))
            pygame.mixer.find_channel(True).play(sound)  # the oldest sound gives way


class _Music:
    """Faded here, step by step, because SDL makes a new piece wait for the end of its own fade."""

    def __init__(self) -> None:
        self._place: str | None = None
        self._damaged: set[str] = set()
        self._fade = self._gain = 0.0

    def follow(self, seconds: float, place: str | None, gain: float) -> None:
        stream = pygame.mixer.music
        if not self._fade:
            if not (place and gain):
                return
            if place in self._damaged or not self._load(place):
                return
            self._place, self._gain = place, gain
        self._gain = _towards(self._gain, gain, seconds / _GLIDE_SECONDS)
        self._fade = _towards(self._fade, place == self._place, seconds / _FADE_SECONDS)
        if not self._gain:
            self._fade = 0
        stream.set_volume(max(self._gain, _FAINTEST) * self._fade)
        if not self._fade:
            stream.stop()  # not `pause`, which deadlocks with a sound that ends just then

    def _load(self, place: str) -> bool:
        try:
            pygame.mixer.music.load(_whole_file(f"music-{place}"))
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(-1)
        except (pygame.error, OSError):
            self._damaged.add(place)
        return place not in self._damaged


def _towards(value: float, goal: float, step: float) -> float:
    return min(max(goal, value - step), value + step)


def _whole_file(name: str) -> str:
    """Checked first, because some damaged files make SDL crash the process."""
    path = asset_path("sounds", f"{name}.ogg")
    with open(path, "rb") as file, open(asset_path("sounds", "checksums.txt"), "rb") as sums:
        if f"{zlib.crc32(file.read()):08x} {name}".encode() not in sums.read():
            raise OSError(f"{path} is damaged")
    return path


def _open_mixer() -> bool:
    with suppress(pygame.error, ImportError), quiet_libraries():
        import_module("pygame.mixer")  # hidden at the start
        pygame.mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(_CHANNELS)
        return True
    return False
