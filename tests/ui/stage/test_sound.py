import pygame

from hanoi.ui.stage.platform import sound
from hanoi.ui.widgets.rings import PLAIN


def crossings(tune):
    wave = sound.samples(tune)
    return sum(a < 0 <= b for a, b in zip(wave, wave[1:], strict=False))  # noqa: RUF007


def test_each_larger_disc_sounds_lower():
    pitches = [crossings(PLAIN.tune(disc)) for disc in range(1, 13)]
    assert pitches == sorted(set(pitches), reverse=True)


def test_sounds_are_short_and_soft():
    for tune in sound.TUNES.values():
        wave = sound.samples(tune)
        assert len(wave) < sound.RATE and 0 < max(map(abs, wave)) < 32767 / 2


def test_mute_and_no_sound_device(monkeypatch, capfd):
    speaker = sound.Speaker()
    for muted in (True, False):
        speaker.play(sound.TUNES["triumph"])
        speaker.flush(muted=muted)
        assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) != muted
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    speaker = sound.Speaker()
    speaker.play(sound.TUNES["triumph"])
    speaker.flush(muted=False)
    assert not pygame.mixer.get_init() and capfd.readouterr().err == ""
