"""Makes every file in assets/sounds, from models of wood, strings, bells, water and air.

Needs the `dev` extra. With the same libraries, every run writes the same bytes.
Pitches are degrees of one pentatonic scale (C D E G A): 0 is middle C, and 5 the C above.
"""

import io
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile  # type: ignore[import-untyped]
from numpy.random import Generator, default_rng
from numpy.typing import NDArray

Wave = NDArray[np.float64]

FOLDER = Path(__file__).parent.parent / "assets" / "sounds"
RATE = 44100
DISCS = range(1, 11)
LOOP_SECONDS = 48
BEAT = 0.75
# Root mean squares. A note's is of its first fifth of a second.
NOTE_LEVEL, TUNE_LEVEL, AMBIENCE_LEVEL = 0.06, 0.005, 0.0025


def hertz(degree: int) -> float:
    octave, step = divmod(degree, 5)
    return 440 * 2 ** (octave + ((0, 2, 4, 7, 9)[step] - 9) / 12)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def at_level(wave: Wave, level: float) -> Wave:
    return wave * (level / float(np.sqrt(np.mean(wave**2))))


def at_peak(wave: Wave, peak: float) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def eased(wave: Wave, attack: float, release: float) -> Wave:
    """From silence and back to it, so that neither end clicks."""
    t = times(len(wave) / RATE)
    edges = np.minimum(1, np.minimum(t / attack, t[::-1] / release))
    gain: Wave = np.sin(edges * np.pi / 2) ** 2
    return wave * gain


def noise(chance: Generator, seconds: float, low: float, high: float) -> Wave:
    """Filtered as a whole spectrum, so that its end runs into its start."""
    size = round(seconds * RATE)
    pitch = np.fft.rfftfreq(size, 1 / RATE) + 1e-9
    band = 1 / np.sqrt((1 + (low / pitch) ** 6) * (1 + (pitch / high) ** 6) * pitch)
    return at_level(np.fft.irfft(np.fft.rfft(chance.normal(size=size)) * band, size), 1)


def mix(seconds: float, parts: Iterable[tuple[float, Wave]]) -> Wave:
    """What rings past the end comes in at the start, as a loop needs."""
    whole = np.zeros(round(seconds * RATE))
    for start, wave in parts:
        whole[(round(start * RATE) + np.arange(len(wave))) % len(whole)] += wave
    return whole


# Instruments


class Mode(NamedTuple):
    """One way in which a body vibrates."""

    ratio: float  # to its lowest pitch
    strength: float
    damping: float  # how many times faster it dies


def ring(pitch: float, modes: Iterable[Mode], decay: float, seconds: float) -> Wave:
    t = times(seconds)
    wave = np.zeros(len(t))
    for ratio, strength, damping in modes:
        if pitch * ratio < 9000:  # higher ones only add an edge
            wave += strength * np.exp(-t * damping / decay) * np.sin(2 * np.pi * pitch * ratio * t)
    return wave


def string(plucked_at: float, softness: float, loss: float) -> list[Mode]:
    """Plucked nearer its end it is brighter, and its higher harmonics die first."""
    return [
        Mode(n, float(np.sin(np.pi * n * plucked_at)) / n**softness, 1 + loss * (n - 1))
        for n in range(1, 15)
    ]


class Voice(NamedTuple):
    modes: list[Mode]
    decay: float  # seconds, at the C above middle C
    attack: float = 0.003


BAR = [Mode(1, 1, 1), Mode(4, 0.4, 3.5), Mode(9.9, 0.12, 9)]  # hollowed out, as a marimba's
TINE = [Mode(1, 1, 1), Mode(2, 0.12, 1.5), Mode(6.27, 0.2, 5), Mode(17.55, 0.06, 8)]
# Tuned to the twelfth, as a handbell. No bell is quite round, so modes come in pairs that beat.
BELL = [Mode(1, 1, 1), Mode(1.004, 0.3, 1), Mode(2, 0.35, 1.3), Mode(3, 0.35, 1.8)]
BELL += [Mode(3.01, 0.14, 1.8), Mode(5.4, 0.14, 4), Mode(8.93, 0.05, 7)]
BLOCK = [Mode(1, 1, 1), Mode(1.58, 0.7, 1.3), Mode(2.57, 0.55, 1.8), Mode(4.1, 0.3, 2.6)]
VOICES = {
    "plain": Voice(string(0.22, 1.7, 0.6), 0.22),  # gut
    "lake": Voice(string(0.42, 1.9, 0.5), 0.28, attack=0.007),  # a harp
    "forest": Voice(BAR, 0.17),
    "river": Voice(string(0.13, 1.6, 0.3), 0.22),  # a zither
    "snow": Voice(TINE, 0.26, attack=0.002),  # a music box
    "temple": Voice(BELL, 0.3),
}


def note(voice: str, degree: int, held: float = 1) -> Wave:
    modes, decay, attack = VOICES[voice]
    decay *= held * (hertz(5) / hertz(degree)) ** 0.25
    wave = eased(ring(hertz(degree), modes, decay, 4.5 * decay), attack, 1.5 * decay)
    return wave * (NOTE_LEVEL / float(np.sqrt(np.mean(wave[: RATE // 5] ** 2))))


def knock(degree: int, decay: float, peak: float) -> Wave:
    seconds = 0.03 + 7 * decay
    scrape = noise(default_rng(degree + 10), seconds, hertz(degree), 7 * hertz(degree))
    wave = ring(hertz(degree), BLOCK, decay, seconds)
    wave += 0.5 * scrape * np.exp(-times(seconds) / (decay / 3))
    return at_peak(eased(wave, 0.0015, 0.03), peak)


# Effects


def landing(disc: int) -> Wave:
    """The disc, the base that it shakes, and a small second touch as it settles."""
    decay, degree = 0.011 + 0.0016 * disc, 7 - disc
    parts = [
        (0.0, knock(degree, decay, 1)),
        (0.002, knock(degree - 5, 1.3 * decay, 0.05 * disc)),
        (0.034 + 0.004 * disc, knock(degree, 0.6 * decay, 0.1 + 0.012 * disc)),
    ]
    return at_peak(phrase(parts), 0.15 + 0.01 * disc)


def phrase(parts: list[tuple[float, Wave]]) -> Wave:
    return mix(max(start + len(wave) / RATE for start, wave in parts) + 0.005, parts)


def run(
    voice: str, degrees: Iterable[int], gap: float, start: float = 0, held: float = 1
) -> list[tuple[float, Wave]]:
    return [(start + gap * n, note(voice, degree, held)) for n, degree in enumerate(degrees)]


def effects() -> Iterator[tuple[str, Wave]]:
    yield "lift", knock(9, 0.01, 0.12)
    for disc in DISCS:
        yield f"land-{disc}", landing(disc)
        # Discs 1 2 1 3 1 2 1 4 are G E G D G E G C: a phrase that comes home.
        for voice in VOICES:
            yield f"{voice}-{disc}", note(voice, 9 - disc)
    for star, degree in enumerate((7, 8, 10), 1):
        parts = [(0.0, note("snow", degree, 1.1)), (0.012, 0.45 * note("lake", degree - 5))]
        yield f"star-{star}", phrase(parts)
    solved = run("plain", (5, 7, 8), 0.1) + run("plain", (0, 10), 0.015, 0.32, 1.2)
    won_round = run("plain", (3, 5, 7, 8, 7, 8), 0.11) + run("lake", (0, 3, 7), 0.02, 0.72, 1)
    won_round += run("snow", (10,), 0, 0.77, 1.3)
    won = run("lake", range(8), 0.055) + run("plain", (8, 8, 9), 0.15, 0.5)
    won += run("forest", (-2, 3, -1, 4), 0.15, 0.5) + run("plain", (8, 9, 11), 0.13, 1.02)
    won += run("river", (-5, 0, 3, 7, 10), 0.022, 1.45, 1) + run("temple", (5, 10), 0.03, 1.5, 1.1)
    won += [(start, 0.5 * wave) for start, wave in run("snow", (12, 13, 15), 0.11, 1.85)]
    for name, parts, peak in [
        ("refuse", run("forest", (1, -1), 0.12, held=0.4), 0.2),
        ("handover", run("lake", (3, 5), 0.15), 0.2),
        ("home", run("forest", (7, 8, 10), 0.07, 0.08), 0.2),  # lets the landing speak first
        ("solved", solved, 0.27),
        ("round", won_round, 0.32),
        ("won", won, 0.42),
    ]:
        yield name, at_peak(phrase(parts), peak)


# Places. All is made on a circle of LOOP_SECONDS, so there is no seam to hide.


def swell(chance: Generator, seconds: float) -> Wave:
    """Wanders between 0 and 1, turning about that often."""
    wave = noise(chance, LOOP_SECONDS, 0.4 / seconds, 1 / seconds)
    bounded: Wave = np.tanh(0.8 * wave)
    return (1 + bounded) / 2


def moments(chance: Generator, count: int) -> Wave:
    """Uneven, but with no crowd and no long gap."""
    slots: Wave = np.arange(count) + chance.uniform(0, 0.7, count)
    return slots * (LOOP_SECONDS / count)


def bubbles(chance: Generator, count: int, low: float, high: float) -> Wave:
    """Each rings at a pitch set by its size, which rises as it nears the surface."""
    parts = []
    for start in chance.uniform(0, LOOP_SECONDS, count):
        pitch = low * (high / low) ** chance.random()
        decay = 11 / pitch
        t = times(6 * decay)
        wave = np.sin(2 * np.pi * pitch * t * (1 + 0.05 * t / decay)) * np.exp(-t / decay)
        parts.append((start, eased(wave, 0.002, decay) * chance.uniform(0.3, 1) ** 2))
    return at_level(mix(LOOP_SECONDS, parts), 1)


def lapping(chance: Generator) -> Wave:
    shape = times(4) ** 2 * np.exp(-times(4) / 0.35)
    laps = [(start, shape * chance.uniform(0.5, 1)) for start in moments(chance, 15)]
    height = at_peak(mix(LOOP_SECONDS, laps), 1)
    foam = noise(chance, LOOP_SECONDS, 900, 2600) * np.roll(height, RATE // 3) ** 2
    water = noise(chance, LOOP_SECONDS, 140, 650) * (0.15 + height)
    return water + 0.3 * foam + 0.3 * bubbles(chance, 260, 350, 1100) * height


def birdsong(chance: Generator) -> Wave:
    """Two to four whistles, each sliding onto a note of the scale."""
    t, degree, slide = times(0.11), int(chance.integers(15, 19)), chance.choice([-0.2, 0.15])
    parts = []
    for n in range(chance.integers(2, 5)):
        pitch = hertz(degree - n % 2) * (1 + slide * np.exp(-t / 0.02))
        parts.append((0.17 * n, eased(np.sin(2 * np.pi * np.cumsum(pitch) / RATE), 0.03, 0.06)))
    return phrase(parts) * chance.uniform(0.5, 1)


def leaves(chance: Generator) -> Wave:
    gusts = 0.15 + swell(chance, 5) ** 2
    rustle = noise(chance, LOOP_SECONDS, 1200, 4200) * gusts * (0.5 + swell(chance, 0.08))
    birds = mix(LOOP_SECONDS, [(start + 2, birdsong(chance)) for start in moments(chance, 7)])
    return 0.6 * rustle + 0.6 * noise(chance, LOOP_SECONDS, 150, 600) * gusts + 3.5 * birds


def stream(chance: Generator) -> Wave:
    rush = noise(chance, LOOP_SECONDS, 250, 1800) * (0.7 + 0.3 * swell(chance, 3))
    return 0.7 * rush + bubbles(chance, 2600, 450, 2400) * (0.5 + 0.5 * swell(chance, 1))


def wind(chance: Generator) -> Wave:
    """A stronger gust whistles higher."""
    gusts = swell(chance, 6)
    wave = 0.35 * noise(chance, LOOP_SECONDS, 110, 450)
    for n, pitch in enumerate((260, 350, 470, 630, 850)):
        near = np.exp(-(((gusts - 0.2 - 0.17 * n) / 0.16) ** 2))
        wave += noise(chance, LOOP_SECONDS, pitch, 1.2 * pitch) * near * gusts
    return wave


def bells(chance: Generator) -> Wave:
    parts = [(start, 35 * note("temple", -5, 6)) for start in (0.4, 24.4)]
    for start in moments(chance, 4):  # a breeze finds the chimes
        for delay in np.cumsum(chance.uniform(0.12, 0.5, 4)):
            chime = note("temple", int(chance.integers(12, 17)), 2)
            parts.append((start + 5 + delay, chime * chance.uniform(4, 9)))
    air = noise(chance, LOOP_SECONDS, 130, 600) * (0.3 + swell(chance, 7))
    return 0.4 * air + mix(LOOP_SECONDS, parts)


class Place(NamedTuple):
    ambience: Callable[[Generator], Wave]
    roots: tuple[int, ...]  # a low note for each line
    lines: tuple[str, ...]  # a degree or a rest on each beat; a line has 16, and ends in rests


PLACES = {
    "lake": Place(lapping, (-5, -6, -4, -7), ("2.3.5..3", "4.3.2...0", "1.2.4..3", "3.2.1...0")),
    "forest": Place(leaves, (-5, -3, -6, -2), ("35.3..23", "57.5..43", "24.2..12..0", "13.21...0")),
    "river": Place(stream, (-4, -7, -6, -4), ("134.3.1", "346.4.3", "654.3.4..2", "431.0.1")),
    "snow": Place(wind, (-1, -3, 0, -1), ("9..7..8", "7..5...4", "5..7..6..5", "7..6..4")),
    "temple": Place(bells, (-2, -4, -2, -5), ("..3...5", "4...3...1", "..5...6..3", "2...1...0")),
}


def music(name: str) -> Wave:
    ambience, roots, lines = PLACES[name]
    chance = default_rng(list(name.encode()))
    parts = []
    for bar, (root, line) in enumerate(zip(roots, lines, strict=True)):
        start = (1 + 16 * bar) * BEAT
        parts.append((start, 0.6 * note("lake", root, 4)))
        parts.append((start + 12 * BEAT, 0.35 * note("lake", root + 5, 3)))
        for beat, sign in enumerate(line):
            if sign != ".":
                # A soft attack, so that nobody takes it for a disc.
                wave = eased(note(name, int(sign), 3), 0.025, 0.1) * chance.uniform(0.7, 1)
                parts.append((start + beat * BEAT + chance.uniform(0.02, 0.06), wave))
    dry = at_level(mix(LOOP_SECONDS, parts), 1)
    hall = eased(noise(chance, 3, 150, 3000) * np.exp(-times(3) / 0.5), 0.04, 0.5)
    echo = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(hall, len(dry)), len(dry))
    tune = at_level(dry + at_level(echo, 0.4), TUNE_LEVEL)
    return tune + at_level(ambience(chance), AMBIENCE_LEVEL)


# Files

_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def encode(wave: Wave) -> bytes:
    file = io.BytesIO()
    with soundfile.SoundFile(file, "w", RATE, 1, format="OGG", compression_level=0.5) as ogg:
        for start in range(0, len(wave), RATE):  # a whole loop at once overflows its stack
            ogg.write(wave[start : start + RATE])
    return b"".join(repeatable_pages(file.getvalue()))


def repeatable_pages(data: bytes) -> Iterator[bytes]:
    """The encoder gives each stream a random serial number, which every page's checksum covers."""
    while data:
        body = 27 + data[26]
        size = body + sum(data[27:body])
        page, data = bytearray(data[:size]), data[size:]
        page[14:18], page[22:26] = b"disc", bytes(4)
        # Ogg's checksum is zlib's, with the bits in the other order and none inverted.
        checksum = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = checksum.to_bytes(4, "big").translate(_MIRRORED)
        yield bytes(page)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    # The encoder smears an attack backwards, so each effect starts with a little silence.
    sounds = {name: phrase([(0.004, wave)]) for name, wave in effects()}
    sounds |= {f"music-{name}": music(name) for name in PLACES}
    files = {name: encode(wave) for name, wave in sounds.items()}
    size = sum((FOLDER / f"{name}.ogg").write_bytes(data) for name, data in files.items())
    # The game plays no file that differs from this list.
    sums = "".join(f"{zlib.crc32(data):08x} {name}\n" for name, data in files.items())
    (FOLDER / "checksums.txt").write_bytes(sums.encode())
    print(f"{len(sounds)} sounds, {size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
