"""The files as the mixer decodes them, and the speaker that plays them."""

import cmath
import math
import shutil
import subprocess
import sys
from array import array
from collections import Counter
from functools import cache
from importlib import import_module
from operator import mul, sub
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from hanoi.resources import asset_path
from hanoi.ui.stage.platform import speaker as speaker_module
from hanoi.ui.stage.platform.speaker import Speaker

mixer = import_module("pygame.mixer")  # which the game's start may have hidden

FOLDER = Path(asset_path("sounds"))
RATE, FULL, FRAME = 44100, 32767, 1 / 60
DISCS = range(1, 11)
PLACES = ["lake", "forest", "river", "snow", "temple"]
VOICES = ["plain", *PLACES]
NOTES = [f"{voice}-{disc}" for voice in VOICES for disc in DISCS]
LANDINGS = [f"land-{disc}" for disc in DISCS]
STARS = ["star-1", "star-2", "star-3"]
PHRASES = ["refuse", "handover", "home", "solved", "round", "won", *STARS]
EFFECTS = ["lift", *LANDINGS, *NOTES, *PHRASES]
MUSIC = [f"music-{place}" for place in PLACES]
SCALE = {0, 2, 4, 7, 9}  # semitones above C
BLOCK = 256  # samples


@cache
def wave(name):
    mixer.init(RATE, -16, 1, 256, allowedchanges=0)
    return array("h", mixer.Sound(FOLDER / f"{name}.ogg").get_raw())


@pytest.fixture(autouse=True)
def own_mixer():
    mixer.quit()
    yield
    mixer.quit()


def peak(samples):
    return max(max(samples), -min(samples))


def level(samples):
    return math.hypot(*samples) / math.sqrt(len(samples))


def pieces(samples, size):
    return [samples[start : start + size] for start in range(0, len(samples), size)]


def loudest(samples):
    """The fifth of a second, which is about how long the ear takes to judge loudness."""
    return max(pieces(samples, RATE // 5), key=lambda piece: math.hypot(*piece[::7]))


@cache
def envelope(name):
    return [peak(piece) for piece in pieces(wave(name), BLOCK)]


@cache
def probe(semitones):
    turn = math.tau * 440 * 2 ** ((semitones - 9) / 12) / RATE
    return [cmath.rect(1, turn * n) for n in range(0, RATE // 5, 7)]


def pitch(samples):
    """The strongest at the start, in semitones above middle C, to the nearest half."""
    start = samples[: RATE // 5 : 7]
    pitches = [half / 2 for half in range(-40, 80)]
    return max(pitches, key=lambda semitones: abs(sum(map(mul, start, probe(semitones)))))


def test_the_files_are_small_vorbis_at_full_rate():
    files = list(FOLDER.glob("*.ogg"))
    assert {file.name for file in files} == {f"{name}.ogg" for name in EFFECTS + MUSIC}
    assert sum(file.stat().st_size for file in files) < 4_000_000
    for file in files:
        header = file.read_bytes()[28:44]
        assert header.startswith(b"\x01vorbis") and int.from_bytes(header[12:], "little") == RATE


def test_each_effect_is_audible_and_leaves_room():
    for name in EFFECTS:
        assert FULL / 12 < max(envelope(name)) < FULL / 2, name


def test_no_effect_clicks_at_an_edge():
    for name in EFFECTS:
        assert peak(wave(name)[:16] + wave(name)[-16:]) < FULL / 500, name


@pytest.mark.parametrize("name", MUSIC)
def test_a_loop_has_no_seam(name):
    loop = wave(name)
    assert 40 < len(loop) / RATE < 60
    before, after = loop[-2000:], loop[:2000]
    steps = list(map(sub, before[1:], before))
    assert abs(after[0] - before[-1]) < 4 * level(steps), "a click"
    assert 0.5 < level(before) / level(after) < 2, "a jump"
    assert level(before + after) > level(loop[::50]) / 10, "a gap"


def test_music_is_well_under_the_effects():
    softest = min(level(loudest(wave(name))) for name in NOTES + PHRASES)
    for name in MUSIC:
        assert softest / 30 < level(wave(name)[::50]) < softest / 6, name
        assert level(loudest(wave(name))) < softest / 2, name


@pytest.mark.parametrize("voice", VOICES)
def test_notes_are_on_the_scale_and_fall_as_discs_grow(voice):
    pitches = [pitch(wave(f"{voice}-{disc}")) for disc in DISCS]
    assert {each % 12 for each in pitches} == SCALE
    assert pitches == sorted(set(pitches), reverse=True)


def test_phrases_and_music_are_on_the_same_scale():
    for name in PHRASES + MUSIC:
        for piece in pieces(wave(name), 12 * RATE):
            assert pitch(loudest(piece)) % 12 in SCALE, name


def test_landings_deepen_and_stars_rise():
    for names in (LANDINGS[::-1], STARS):
        pitches = [pitch(wave(name)) for name in names]
        assert pitches == sorted(set(pitches))


def flush(speaker, seconds=FRAME, *, loudness=1, music=None, music_loudness=1):
    speaker.flush(seconds, loudness=loudness, music=music, music_loudness=music_loudness)


def wait(speaker, seconds, **how):
    """Gives the music's volume after each frame."""
    volumes = []
    for _ in range(round(seconds / FRAME)):
        flush(speaker, **how)
        volumes.append(mixer.music.get_volume() * mixer.music.get_busy())
    return volumes


def largest_step(volumes):
    return peak(list(map(sub, volumes[1:], volumes)))


@pytest.mark.parametrize("frames_a_move", [1, 3, 8])
def test_fast_play_does_not_clip(frames_a_move, monkeypatch):
    """Adds up peaks, as if every wave were in step with every other."""
    started = []

    def sound(path):
        return SimpleNamespace(set_volume=lambda gain: started.append((Path(path).stem, gain)))

    music = max(peak(loudest(wave(name))) for name in MUSIC)
    envelopes = {name: envelope(name) for name in EFFECTS}
    monkeypatch.setattr(mixer, "Sound", sound)
    monkeypatch.setattr(mixer, "find_channel", lambda _: SimpleNamespace(play=lambda _: None))
    for voice in VOICES:
        speaker, mix = Speaker(), Counter()
        for move in range(1, 32):
            disc = (move & -move).bit_length()
            speaker.play("lift", f"land-{disc}", f"{voice}-{disc}")
            speaker.play(*{16: ["home"], 31: ["won"]}.get(move, []))
            flush(speaker, frames_a_move * FRAME)
            now = round(move * frames_a_move * FRAME * RATE / BLOCK)
            while started:
                name, gain = started.pop()
                for block, height in enumerate(envelopes[name], now):
                    mix[block] += gain * height
        assert FULL / 4 < max(mix.values()) < FULL - music, voice


def sounding():
    channels = map(mixer.Channel, range(mixer.get_num_channels()))
    return [channel.get_sound().get_volume() for channel in channels if channel.get_busy()]


def test_sounds_wait_for_the_flush_and_play_together_once():
    speaker = Speaker()
    speaker.play("won", "round")
    speaker.play("won")
    assert not mixer.get_init()
    flush(speaker, loudness=0.5)
    flush(speaker, loudness=0.5)
    assert mixer.get_init()[0] == RATE and sounding() == [0.5, 0.5]


def test_the_speaker_accepts_every_file():
    speaker = Speaker()
    for name in EFFECTS:
        speaker.play(name)
        flush(speaker, 10)
        assert sounding(), name
        mixer.stop()
    for place in PLACES:
        flush(speaker, 10, music=place)
        assert mixer.music.get_busy(), place
        flush(speaker, 10)


def test_a_new_sound_plays_when_every_channel_is_busy():
    speaker = Speaker()
    speaker.play(*NOTES)
    flush(speaker)
    speaker.play("won")
    flush(speaker, 10)
    assert 1 in sounding()


def test_mute_opens_no_device_and_keeps_nothing_for_later():
    speaker = Speaker()
    speaker.play("won")
    flush(speaker, loudness=0, music="lake", music_loudness=0)
    assert not mixer.get_init()
    flush(speaker)
    assert not sounding()


def test_effects_and_music_are_muted_apart():
    speaker = Speaker()
    speaker.play("won")
    assert wait(speaker, 0.1, music="lake", music_loudness=0)[-1] == 0 and sounding()
    speaker.play("round")
    assert wait(speaker, 1.1, loudness=0, music="lake")[-1] == 1 and not sounding()
    wait(speaker, 0.3, music="lake", music_loudness=0)
    assert not mixer.music.get_busy()


def test_music_fades_in_changes_place_through_silence_and_stops(monkeypatch):
    speaker, loaded, repeats = Speaker(), [], []
    load, play = mixer.music.load, mixer.music.play
    monkeypatch.setattr(mixer.music, "load", lambda path: (loaded.append(path), load(path)))
    monkeypatch.setattr(mixer.music, "play", lambda loops: (repeats.append(loops), play(loops)))
    rise = wait(speaker, 1.1, music="lake")
    change = wait(speaker, 2.2, music="snow")
    fall = wait(speaker, 1.1)
    assert (rise[-1], min(change), change[-1]) == (1, 0, 1) and not mixer.music.get_busy()
    back = wait(speaker, 1.1, music="snow")
    assert back[-1] == 1 and largest_step([0, *rise, *change, *fall, *back]) < 0.03
    assert [Path(path).stem for path in loaded] == ["music-lake", *["music-snow"] * 2]
    assert repeats == [-1] * 3


def test_music_ducks_quickly_but_not_at_once():
    speaker = Speaker()
    wait(speaker, 1.1, music="lake")
    down = wait(speaker, 0.25, music="lake", music_loudness=0.25)
    up = wait(speaker, 0.25, music="lake")
    assert (down[-1], up[-1]) == (0.25, 1) and largest_step([1, *down, *up]) < 0.1


def test_the_lowest_volume_is_not_silence():
    speaker = Speaker()
    speaker.play("won")
    assert wait(speaker, 1.1, loudness=0.001, music="lake", music_loudness=0.001)[-1] > 0
    assert sounding()[0] > 0


def test_with_no_device_all_is_silent_and_it_is_tried_once(monkeypatch, capfd):
    speaker = Speaker()
    for driver in ("none such", "dummy"):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        speaker.play("won")
        flush(speaker, music="lake")
    assert not pygame.mixer.get_init() and capfd.readouterr().err == ""


DAMAGE = {
    "missing": None,
    "empty": lambda data: b"",
    "headers alone": lambda data: data[: data.index(b"OggS", 100)],  # which would crash SDL
    "a hole": lambda data: data[:-2000] + bytes(100) + data[-1900:],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_bad_file_silences_only_itself(damage, tmp_path, monkeypatch, capfd):
    for name in ("won.ogg", "music-snow.ogg", "checksums.txt"):
        shutil.copy(FOLDER / name, tmp_path)
    if damage:
        for name in ("round.ogg", "music-lake.ogg"):
            (tmp_path / name).write_bytes(damage((FOLDER / name).read_bytes()))
    monkeypatch.setattr(speaker_module, "asset_path", lambda _, name: str(tmp_path / name))
    speaker = Speaker()
    speaker.play("round", "won")
    assert wait(speaker, 1.1, music="snow")[-1] == 1 and len(sounding()) == 1
    assert wait(speaker, 2.2, music="lake")[-1] == 0
    assert wait(speaker, 1.1, music="snow")[-1] == 1 and capfd.readouterr().err == ""


def test_music_can_come_and_go_while_sounds_end():
    """Pygame calls back into Python under the mixer's lock, so some of its calls deadlock."""
    script = """
import pygame
from hanoi.ui.stage.platform import speaker
speaker._BUFFER = 128
music, blip = speaker._Music(), speaker._open_mixer() and pygame.mixer.Sound(buffer=bytes(400))
for _ in range(150):
    blip.play()
    for _ in range(3):
        music.follow(9, "lake", 1)
        sum(range(20_000))
        music.follow(9, None, 1)
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
