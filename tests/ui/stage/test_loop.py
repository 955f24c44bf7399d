from types import SimpleNamespace

import pygame

from hanoi.ui.stage import loop
from hanoi.ui.stage.background import Background


def test_a_press_ends_the_wait_between_frames_and_stays_in_the_queue(start, monkeypatch):
    start()
    naps = []

    def sleep(seconds):
        naps.append(seconds)
        if len(naps) == 2:
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_a))

    pygame.event.clear()
    monkeypatch.setattr(loop, "time", SimpleNamespace(monotonic=lambda: 0, sleep=sleep))
    loop._nap_until((pygame.KEYDOWN,), 0, nap=0.002, naps=5)
    assert len(naps) == 2
    assert [event.key for event in pygame.event.get(pygame.KEYDOWN)] == [pygame.K_a]


def test_the_background_is_busy_until_its_value_appears():
    background = Background()
    pending = background.later(lambda: 7)
    background.wait()
    assert background.busy and pending.value is None
    assert background.collect() and not background.busy and pending.value == 7
