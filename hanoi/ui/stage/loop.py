"""Drives the application with real events and a real clock."""

import sys
import time

import pygame

from hanoi.ui.stage.director import Director

# Both quicker than a 60 Hz screen, so that a key is drawn within one of its frames.
_BUSY_PERIOD = 1 / 100
_WATCHFUL_PERIOD = 1 / 68
# `event.wait` polls every millisecond, which costs far more than sleeping.
_IDLE_PERIOD = 1 / 20
_STAY_BUSY_SECONDS = 1.0
_ASLEEP_SECONDS = 3.0


def run(director: Director) -> None:
    # While another thread reads a large ranking, this one must not wait long for its turn.
    sys.setswitchinterval(0.0005)
    now = busy_until = watchful_until = 0.0
    last = time.monotonic()
    while director.stack.running:
        started = time.monotonic()
        gap, last = started - last, started
        events = pygame.event.get()
        if gap > _ASLEEP_SECONDS:  # the laptop was closed, which is not playing time
            events.append(pygame.event.Event(pygame.WINDOWFOCUSLOST))
        else:
            now += gap
        if director.step(events, now):
            watchful_until = now + _STAY_BUSY_SECONDS
        if events:
            busy_until = now + _STAY_BUSY_SECONDS
        director.after_frame()
        urgent = director.stack.top.urgent
        period = _WATCHFUL_PERIOD if urgent or now < watchful_until else _IDLE_PERIOD
        if now < busy_until:
            period = _BUSY_PERIOD
        time.sleep(max(0.001, started + period - time.monotonic()))
