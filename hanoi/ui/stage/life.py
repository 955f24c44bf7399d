"""A scene says what happened. Only this decides how that sounds and looks, and when all rests."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from hanoi.storage.settings import VOLUMES, Settings
from hanoi.ui.stage.draw import ambience, shower
from hanoi.ui.stage.draw.backdrop import Scenery
from hanoi.ui.stage.draw.canvas import Canvas
from hanoi.ui.stage.draw.geometry import Box
from hanoi.ui.stage.draw.shower import Shower
from hanoi.ui.stage.platform.speaker import Speaker

REST_SECONDS, DOZE_SECONDS = 60.0, 30.0
_TICK = 0.044  # between two pictures of the scenery: just under the loop's slow paces
_DUCKED = 0.25  # of the music, under speech
_DEEPEST = 10  # the largest disc with a sound of its own

Mood = Literal["awake", "asleep", "happy", "wincing"]


class What(Enum):
    LIFTED = auto()
    LANDED = auto()
    REFUSED = auto()
    COUNTED = auto()  # a second, or a call
    ARRIVED = auto()  # a player, or a place
    HOME = auto()  # the largest disc
    STAR = auto()
    RIGHT = auto()  # an answer
    SOLVED = auto()
    ROUND = auto()
    WON = auto()  # a match, a place or a set of rings


class _Reaction(NamedTuple):
    sounds: str
    mood: Mood | None = None  # of the animal at that board
    seconds: float = 0  # that the mood lasts
    shower: Shower | None = None


_REACTIONS = {
    What.LIFTED: _Reaction("lift"),
    What.LANDED: _Reaction("land-{n} {voice}-{n}"),
    What.REFUSED: _Reaction("refuse", "wincing", 0.8),
    What.COUNTED: _Reaction("plain-{n}"),
    What.ARRIVED: _Reaction("handover"),
    What.HOME: _Reaction("home", "happy", 1.3),
    What.STAR: _Reaction("star-{n}"),
    What.RIGHT: _Reaction("solved"),
    What.SOLVED: _Reaction("solved", shower=Shower(1.5, sparkles=16)),
    What.ROUND: _Reaction("round", shower=Shower(2.8, sparkles=12, petals=44)),
    What.WON: _Reaction("won", shower=Shower(5.5, sparkles=12, petals=70, rockets=9)),
}


class Life:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings, self.speaker = settings, Speaker()
        self.seconds = 0.0  # for which the scenery has moved
        self.skips = 0  # the presses that have cut celebrations short
        self._now = self._flushed_at = self._idle = self._unshown = 0.0
        self._focused = True
        self._moods: WeakKeyDictionary[object, tuple[Mood, float]] = WeakKeyDictionary()
        self._shower: tuple[Shower, float] | None = None

    @property
    def still(self) -> bool:
        return self._settings().reduced_motion

    @property
    def awake(self) -> bool:
        return self._focused and self._idle < REST_SECONDS

    @property
    def celebrating(self) -> bool:
        return self._shower is not None

    @property
    def moods(self) -> list[Mood]:
        """Of the animals that have been drawn."""
        return [*map(self.mood_at, [*self._moods])]

    def happened(
        self, what: What, number: int = 1, voice: str = "plain", at: object = None
    ) -> None:
        """`number` is a disc's or a star's, `voice` that of the rings, and `at` the board."""
        sounds, mood, seconds, falling = _REACTIONS[what]
        self.speaker.play(*sounds.format(n=min(number, _DEEPEST), voice=voice).split())
        if mood and at:
            self._moods[at] = mood, self._now + seconds
        if falling and not self.still:
            self._shower = falling, self._now

    def mood_at(self, board: object) -> Mood:
        """It answers only what anyone can see, so it gives no wrong move away."""
        mood, until = self._moods.setdefault(board, ("awake", 0))
        if self._now < until:
            return mood
        return "asleep" if self._idle >= DOZE_SECONDS and not self.still else "awake"

    def touch(self, *, focused: bool | None = None) -> None:
        """Someone is there. The mouse alone leaves the focus as it was."""
        self._focused = self._focused if focused is None else focused
        self._idle = 0.0

    def skip(self) -> None:
        self.skips += 1
        self.clear_sky()

    def clear_sky(self) -> None:
        self._shower = None

    def update(self, seconds: float, *, busy: bool = False) -> bool:
        """Returns whether what `draw` draws has moved.

        The scenery waits while another thread is `busy`, or the two would hold a key up.
        """
        self._now, self._idle = self._now + seconds, self._idle + seconds
        if celebrating := self._shower:
            falling, began = celebrating
            self._shower = celebrating if self._now - began < falling.seconds else None
        self._unshown += seconds * (self.awake and not (self.still or busy))
        if ticked := self._unshown >= _TICK:
            self.seconds, self._unshown = self.seconds + self._unshown, 0.0
        return ticked or bool(celebrating and seconds)

    def draw(self, canvas: Canvas, area: Box, scenery: Scenery | None) -> None:
        """Between the backdrop and the scene."""
        if scenery:
            ambience.draw(canvas, area, scenery, self.seconds)
        if self._shower:
            shower.draw(canvas, area, self._shower[0], self._now - self._shower[1])

    def sound(self, place: str | None, *, speaking: bool) -> None:
        """Call once the frame is shown, with the place whose music suits it."""
        settings, seconds = self._settings(), self._now - self._flushed_at
        self._flushed_at = self._now
        # The ear hears a square as even steps.
        effects, music = (
            (volume / VOLUMES[-1]) ** 2 * (not settings.muted)
            for volume in (settings.volume, settings.music)
        )
        self.speaker.flush(
            seconds,
            loudness=effects,
            music={"sky": "temple"}.get(place, place) if place and self.awake else None,
            music_loudness=music * (_DUCKED if speaking else 1),
        )
