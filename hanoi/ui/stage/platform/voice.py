"""Speech, through the system's screen reader or voice, or as lines of text. No key waits for it."""

import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from math import inf
from queue import SimpleQueue
from threading import Thread
from time import monotonic, sleep
from typing import Any, NamedTuple

from hanoi.text.message import Message, message

_LETTERS_A_SECOND = 15
_SLOWEST = 10  # times the estimate, after which a voice that says it is still talking is stuck
_START_SECONDS = 0.3  # a voice may not admit to talking until its sound has begun
_POLL_SECONDS = 0.01


class Utterance(NamedTuple):
    sentences: list[str]
    language: str
    interrupts: bool


class Voice:
    def __init__(self, *, as_text: bool, tell: Callable[[Message], None]) -> None:
        self._as_text, self._tell = as_text, tell
        self._interruptions = 0  # so far: what was queued before the last one is dropped
        self._queue: SimpleQueue[tuple[int, Utterance] | None] = SimpleQueue()
        self._quiet_at = 0.0
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def speaking(self) -> bool:
        busy = not self._queue.empty() or monotonic() < self._quiet_at
        return busy and not self._as_text and self._thread.is_alive()

    def say(self, utterance: Utterance) -> None:
        if self._thread.is_alive():
            self._interruptions += utterance.interrupts
            self._queue.put((self._interruptions, utterance))

    def close(self, seconds: float = 0) -> None:
        self._queue.put(None)
        self._thread.join(seconds)

    def _run(self) -> None:
        if self._as_text:
            with suppress(OSError, ValueError):  # whoever was reading has gone
                for _, utterance in iter(self._queue.get, None):
                    print(*utterance.sentences, sep="\n", file=sys.stdout, flush=True)
            return
        try:
            prism = import_module("prism")  # which is optional, and has no types
        except (ImportError, OSError):
            self._tell(message("speech.not_installed"))
            return
        failures = (ValueError, RuntimeError, prism.PrismError)
        try:
            context = prism.Context()  # which must outlive its backend
            self._speak(context.create_best, failures)
        except failures:
            self._tell(message("speech.no_voice"))

    def _speak(self, open_best: Callable[[], Any], failures: tuple[type[Exception], ...]) -> None:
        backend, language = open_best(), None
        usual = backend.name
        for turn, utterance in iter(self._queue.get, None):
            if turn != self._interruptions:
                continue
            text = " ".join(map(_with_full_stop, utterance.sentences))
            backlog = 0 if utterance.interrupts else max(0, self._quiet_at - monotonic())
            self._quiet_at, seconds = inf, 0.0
            for failed in (False, True):
                with suppress(*failures):
                    # While a screen reader restarts, the system's voice only stands in for it.
                    if failed or backend.name != usual:
                        best = open_best()
                        if failed or best.name == usual:
                            backend, language = best, None
                    if utterance.language != language:
                        _choose_voice(backend, language := utterance.language)
                    backend.output(text, utterance.interrupts)
                    seconds = backlog + len(text) / _LETTERS_A_SECOND
                    break
            with suppress(*failures):
                if seconds and backend.features.supports_is_speaking:
                    self._wait_for(backend, turn, seconds)
                    seconds = 0
            self._quiet_at = monotonic() + seconds

    def _wait_for(self, backend: Any, turn: int, seconds: float) -> None:
        """Windows' own voice has no queue: whatever came next would cut this off."""
        start = monotonic()
        while turn == self._interruptions and (waited := monotonic() - start) < _SLOWEST * seconds:
            if waited > _START_SECONDS and not backend.speaking:
                return
            sleep(_POLL_SECONDS)


def _choose_voice(backend: Any, language: str) -> None:
    """A screen reader has its user's own, and so has a system whose voice speaks the language."""
    refusal = import_module("prism").PrismError

    def speaks(voice: int) -> bool:
        return bool(backend.get_voice_language(voice).lower().startswith(language))

    if backend.features.supports_set_voice:
        with suppress(refusal):
            if speaks(backend.voice):
                return
        with suppress(refusal, StopIteration):
            backend.voice = next(filter(speaks, range(backend.voices_count)))


def _with_full_stop(sentence: str) -> str:
    return sentence if sentence.endswith((".", "!", "?", "…", ":")) else f"{sentence}."
