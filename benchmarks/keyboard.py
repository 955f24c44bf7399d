"""Runs the real loop, and presses keys at it from another thread."""

import threading
import time
from collections.abc import Callable, Iterable
from queue import SimpleQueue

import pygame
from pygame.event import Event

from hanoi.ui.app import App
from hanoi.ui.stage import loop

_PATIENCE = 10  # seconds


class Keyboard:
    def __init__(self, app: App) -> None:
        self._step = app.step
        self._shown_at: SimpleQueue[float] = SimpleQueue()
        app.step = self._timed_step  # type: ignore[method-assign]

    def press(self, event: Event, does: Callable[[], object] = lambda: None) -> float:
        """Milliseconds from posting the key to the end of its frame. The loop first runs `does`."""
        posted = time.perf_counter()
        pygame.event.post(Event(event.type, key=event.key, does=does))
        return 1000 * (self._shown_at.get(timeout=_PATIENCE) - posted)

    def _timed_step(self, events: Iterable[Event], now: float) -> bool:
        events = list(events)
        ours = [event for event in events if hasattr(event, "does")]
        for event in ours:
            event.does()
        drew = self._step(events, now)
        if ours and drew:
            self._shown_at.put(time.perf_counter())
        return drew


def beside_the_loop(app: App, work: Callable[[], object], rest: float = 3) -> None:
    """Prints the result of `work`, which begins after `rest` seconds."""

    def run() -> None:
        try:
            time.sleep(rest)
            print(work())
        finally:
            app.stack.running = False

    threading.Thread(target=run).start()
    loop.run(app)
