"""Asking the class which move, or which call, comes next. Both are answered with two pegs."""

from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from hanoi.rules.towers import PEGS, Towers
from hanoi.solver.steps import Step, StepKind
from hanoi.solver.tracks import Stepped
from hanoi.text.advice import answer_to, question_about
from hanoi.text.message import Message
from hanoi.ui.stage.input.actions import Action
from hanoi.ui.stage.life import Life, What
from hanoi.ui.widgets.playback import Playback

_KEYS = {"A": ("a", "1"), "B": ("b", "2", "s"), "C": ("c", "3", "d")}


class Tone(StrEnum):
    ASKING = auto()
    RIGHT = auto()
    WRONG = auto()
    SHOWN = auto()  # the answer, with no guess made


class Said(NamedTuple):
    tone: Tone
    words: Message


class Quiz:
    """A question and its answer each have their own screen."""

    def __init__(self, playback: Playback, life: Life) -> None:
        self._playback, self._life = playback, life
        self.on = False
        self._picked: str | None = None
        self._answer: Said | None = None
        self._at: object = None  # where the playback stood when those two were set

    @property
    def awaiting(self) -> bool:
        return self.on and not self._answered and self._asked is not None

    @property
    def picked(self) -> str | None:
        """The peg that the guess starts from."""
        return self._picked if self.on and self._at == self._place else None

    @property
    def held(self) -> str | None:
        """A guess at a move lifts its disc."""
        if (peg := self.picked) and (asked := self._asked) and asked[1].kind == StepKind.MOVE:
            return peg if self._towers[peg] else None
        return None

    @property
    def said(self) -> Said | None:
        if self._answered:
            return self._answer
        if not (self.on and (asked := self._asked)):
            return None
        return Said(Tone.ASKING, question_about(asked[1], self.picked, self._solution.labels))

    def toggle(self) -> None:
        self.on, self._at = not self.on, None
        self._playback.playing = False

    def actions(self) -> list[Action]:
        if not (self.awaiting or self._answered):
            return []
        onward = self._reveal if self.awaiting else self._forget
        return [
            *(Action(f"guess_{peg}", _KEYS[peg], partial(self.pick, peg)) for peg in PEGS),
            Action("step", ("right", "pagedown"), onward),
            Action("play", ("space", "f5"), onward),
            Action("step_back", ("left", "pageup"), self._ask_again),
        ]

    def pick(self, peg: str) -> None:
        """Over an answer, it begins the guess at the next question."""
        if (source := self.picked) and source != peg:
            self._reveal((source, peg))
        else:
            self._at, self._picked, self._answer = self._place, None if source else peg, None

    @property
    def _solution(self) -> Stepped:
        assert isinstance(self._playback.track, Stepped)
        return self._playback.track

    @property
    def _towers(self) -> Towers:
        return self._solution.towers_at(self._playback.moves_done)

    @property
    def _place(self) -> object:
        return self._playback.track, self._playback.position

    @property
    def _answered(self) -> bool:
        return self.on and self._answer is not None and self._at == self._place

    @property
    def _asked(self) -> tuple[int, Step] | None:
        """The next step worth asking about, with its position."""
        solution = self._solution
        coming = range(self._playback.position + 1, solution.length + 1)
        return next(((n, step) for n in coming if _worth_asking(step := solution.step_at(n))), None)

    def _reveal(self, guess: tuple[str, str] | None = None) -> None:
        assert self._asked
        (position, step), towers = self._asked, self._towers
        tone = Tone.RIGHT if guess == step.call[1:3] else Tone.WRONG if guess else Tone.SHOWN
        self._playback.seek(position)
        self._at, self._picked = self._place, None
        self._answer = Said(tone, answer_to(step, towers, guess, self._solution.labels))
        if guess:
            self._life.happened(What.RIGHT if tone == Tone.RIGHT else What.REFUSED)

    def _forget(self) -> None:
        self._at = None

    def _ask_again(self) -> None:
        position, solution = self._playback.position, self._solution
        earlier = (n for n in range(position, 0, -1) if _worth_asking(solution.step_at(n)))
        self._playback.seek(next(earlier, 1) - 1)
        self._forget()


def _worth_asking(step: Step) -> bool:
    """A call for one disc would give its move away."""
    inner_call = step.kind == StepKind.CALL and len(step.stack) > 1 and step.stack[-2].discs > 0
    return step.kind == StepKind.MOVE or (inner_call and step.call.discs > 1)
