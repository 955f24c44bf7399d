"""Asking the class: takes a guess at the next move, then makes the move and says who was right."""

from functools import partial

from hanoi.rules.towers import PEGS
from hanoi.text.message import Message, message
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.sound import TUNES, Speaker
from hanoi.ui.widgets.playback import Playback

_KEYS = {"A": ("a", "1"), "B": ("b", "2", "s"), "C": ("c", "3", "d")}


class Quiz:
    def __init__(self, playback: Playback, speaker: Speaker) -> None:
        self._playback, self._speaker = playback, speaker
        self.on = False
        self._picked: str | None = None
        self._answer: tuple[str, Message] | None = None
        self._asked_at: object = None

    @property
    def awaiting(self) -> bool:
        return self.on and self._playback.moves_done < self._playback.moves

    @property
    def picked(self) -> str | None:
        """The peg that the guess starts from."""
        return self._picked if self._is_current else None

    @property
    def verdict(self) -> tuple[str, Message] | None:
        """The tone (right, wrong or shown) and the words, until the playback moves on."""
        return self._answer if self._is_current else None

    def toggle(self) -> None:
        self.on = not self.on
        self._asked_at = None
        if self.awaiting:
            self._stop_before_move(self._playback.moves_done + 1)

    def actions(self) -> list[Action]:
        if not self.awaiting:
            return []
        return [
            *(Action(f"guess_{peg}", _KEYS[peg], partial(self.pick, peg)) for peg in PEGS),
            Action("step", ("right", "pagedown"), self._reveal),
            Action("play", ("space", "f5"), self._reveal),
            Action("step_back", ("left", "pageup"), self._ask_again),
        ]

    def pick(self, peg: str) -> None:
        playback, source = self._playback, self.picked
        if source and source != peg:
            self._reveal((source, peg))
            return
        self._asked_at, self._picked, self._answer = self._place, None, None
        if not playback.track.towers_at(playback.moves_done)[peg]:
            self._answer = "wrong", message("illegal.empty_peg", peg=peg)
        elif not source:
            self._picked = peg

    @property
    def _place(self) -> object:
        return self._playback.track, self._playback.position

    @property
    def _is_current(self) -> bool:
        return self.on and self._asked_at == self._place

    def _reveal(self, guess: tuple[str, str] | None = None) -> None:
        k = self._playback.moves_done + 1
        move = self._playback.track.move_at(k)
        tone = "shown" if guess is None else "right" if guess == move[1:] else "wrong"
        self._stop_before_move(k + 1)
        self._answer = tone, message(f"quiz.{tone}", move=move)
        if guess:
            self._speaker.play(TUNES["solved" if tone == "right" else "refuse"])

    def _ask_again(self) -> None:
        self._stop_before_move(max(1, self._playback.moves_done))

    def _stop_before_move(self, k: int) -> None:
        playback = self._playback
        if k > playback.moves:
            playback.seek_move(k)
        else:
            playback.seek(playback.track.position_of(k) - 1)
        self._asked_at, self._picked, self._answer = self._place, None, None
