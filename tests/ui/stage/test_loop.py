from types import SimpleNamespace

import pygame
import pytest

from hanoi.ui.stage import loop
from hanoi.ui.stage.background import Background
from hanoi.ui.stage.draw.backdrop import SlowSprite
from hanoi.ui.stage.draw.geometry import Box


def test_a_press_ends_the_wait_between_frames_and_stays_in_the_queue(start, monkeypatch):
    start()
    naps = []

    def sleep(seconds):
        naps.append(seconds)
        if len(naps) == 2:
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_a))

    pygame.event.clear()
    monkeypatch.setattr(loop, "time", SimpleNamespace(perf_counter=lambda: 0, sleep=sleep))
    loop._nap_until((pygame.KEYDOWN,), 0, nap=0.002, naps=5)
    assert len(naps) == 2
    assert [event.key for event in pygame.event.get(pygame.KEYDOWN)] == [pygame.K_a]


@pytest.mark.parametrize("counter_stops", [False, True], ids=["Windows", "macOS and Linux"])
def test_a_sleeping_laptop_pauses_the_turn_and_is_not_playing_time(
    start, monkeypatch, counter_stops
):
    game = start().play("Ana")
    game.press("a")
    turn, naps, clock = game.scene.turn, [1, 1, 600, 1], SimpleNamespace(counter=0, date=0)

    def sleep(_):
        game.app.stack.running = bool(naps)
        nap = naps.pop(0) if naps else 0
        clock.date += nap
        clock.counter += 0.5 if counter_stops and nap == 600 else nap

    pygame.event.clear()
    time = SimpleNamespace(perf_counter=lambda: clock.counter, time=lambda: clock.date, sleep=sleep)
    monkeypatch.setattr(loop, "time", time)
    loop.run(game.app)
    assert (turn.seconds, game.screen) == (2, "Menu")


def test_the_background_is_busy_until_its_value_appears():
    background = Background()
    pending = background.later(lambda: 7)
    background.wait()
    assert background.busy and pending.value is None
    assert background.collect() and not background.busy and pending.value == 7


def test_a_turn_is_watched_closely_only_once_its_clock_runs(start):
    game = start().play("Ana")
    assert not game.scene.urgent
    game.press("a")
    assert game.scene.urgent


def test_a_slow_picture_stands_in_for_another_size_but_not_for_another_subject(start):
    canvas, background = start().app.painter.canvas, Background()
    sprite = SlowSprite(background)

    def drawn(width, subject):
        canvas.patches = []
        sprite.draw(canvas, Box(0, 0, width, 9), lambda *size: pygame.Surface(size), subject)
        background.wait()
        background.collect()
        return [picture.get_width() for _, picture in canvas.patches]

    orders = (9, "a"), (9, "a"), (20, "a"), (20, "b"), (20, "b")
    assert [drawn(*order) for order in orders] == [[], [9], [20], [], [20]]
