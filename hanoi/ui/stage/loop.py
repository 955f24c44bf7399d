"""Drives the application with real events and a real clock."""

import gc
import sys
import time

import pygame

from hanoi.ui.stage.director import Director

# Both quicker than a 60 Hz screen, so that a key is drawn within one of its frames.
_BUSY_PERIOD = 1 / 100
_WATCHFUL_PERIOD = 1 / 66
# `event.wait` polls every millisecond, which costs far more than sleeping.
_IDLE_PERIOD = 1 / 20
# A press ends a busy wait at once. A board at rest is watched, but stepped only now and then.
_NAPS_WHEN_BUSY, _NAPS_WHEN_ALIVE, _NAPS_WHEN_STILL, _NAPS_AT_REST = 5, 3, 6, 3
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_INPUT = (*_PRESSES, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
_STAY_BUSY_SECONDS = 1.0
_ASLEEP_SECONDS = 3.0


def run(director: Director) -> None:
    # While another thread reads a large ranking, this one must not wait long for its turn.
    sys.setswitchinterval(0.0005)
    gc.freeze()  # or a full collection would go through all that the start loaded
    now = busy_until = watchful_until = director.now
    # Not `monotonic`, which ticks only every 15.6 ms on Windows before Python 3.13.
    last, last_date = time.perf_counter(), time.time()
    while director.stack.running:
        started, date = time.perf_counter(), time.time()
        # On macOS and Linux, only the date goes on while the computer sleeps.
        gap, slept = started - last, date - last_date > _ASLEEP_SECONDS
        last, last_date = started, date
        events = pygame.event.get()
        if slept or gap > _ASLEEP_SECONDS:  # which is not playing time
            events.append(pygame.event.Event(pygame.WINDOWFOCUSLOST))
        else:
            now += gap
        director.window.settle(now)
        if drew := director.step(events, now):
            watchful_until = now + _STAY_BUSY_SECONDS
        if events:
            busy_until = now + _STAY_BUSY_SECONDS
        director.after_frame()
        life = director.context.life
        if now < busy_until or director.context.background.busy or life.celebrating:
            _nap_until(_PRESSES, started, _BUSY_PERIOD / _NAPS_WHEN_BUSY, _NAPS_WHEN_BUSY)
        elif director.stack.top.urgent and not drew:
            naps = _NAPS_WHEN_ALIVE if life.awake else _NAPS_WHEN_STILL
            _nap_until(_INPUT, started, _WATCHFUL_PERIOD, naps)
        elif now < watchful_until:
            _sleep_until(started + _WATCHFUL_PERIOD)
        else:
            _nap_until(_INPUT, started, _IDLE_PERIOD, 1 if life.awake else _NAPS_AT_REST)


def _nap_until(kinds: tuple[int, ...], started: float, nap: float, naps: int) -> None:
    """Looks for an event of those kinds after each nap, which costs far less than a step."""
    for number in range(1, naps):
        if (due := started + number * nap) > time.perf_counter():  # or a slow frame took the nap
            _sleep_until(due)
        if pygame.event.peek(kinds):
            return
    _sleep_until(started + naps * nap)


def _sleep_until(moment: float) -> None:
    time.sleep(max(0.001, moment - time.perf_counter()))
