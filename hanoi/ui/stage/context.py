"""All that a scene may use of the program around it."""

from collections.abc import Callable
from typing import Any, Protocol

from hanoi.storage.people import People
from hanoi.storage.settings import Settings, SettingsStore, ThemeName
from hanoi.storage.stores import Stores
from hanoi.text.message import Message, Problem
from hanoi.text.translator import Translator
from hanoi.ui.stage.background import Background
from hanoi.ui.stage.input.actions import Action, Question
from hanoi.ui.stage.input.keys import Keyboard
from hanoi.ui.stage.platform.sound import Speaker


class Navigator(Protocol):
    @property
    def room(self) -> Stores | None: ...
    def push(self, destination: object) -> None: ...
    def replace(self, destination: object) -> None: ...
    def pop(self) -> None: ...
    def push_on_first(self, destination: object) -> None: ...


class Display(Protocol):
    fullscreen: bool

    def toggle_fullscreen(self) -> None: ...
    def set_title(self, title: str) -> None: ...


class Context:
    def __init__(
        self,
        tr: Translator,
        settings: SettingsStore,
        people: People,
        notices: list[Message],
        display: Display,
        navigator: Navigator,
    ) -> None:
        self.tr, self.display, self._people, self._navigator = tr, display, people, navigator
        self.speaker, self.keyboard = Speaker(), Keyboard()
        self.go, self.replace, self.back = navigator.push, navigator.replace, navigator.pop
        self.go_from_first = navigator.push_on_first
        self.background = Background()
        self.by_mouse = False  # whether the last press was a click
        self.double_click = False  # and the second of two on one spot
        self.pin = ""  # as the teacher typed it, for as long as the desk is theirs
        self.tell = notices.append
        self._settings = settings
        display.set_title(tr("title"))

    @property
    def room(self) -> Stores | None:
        """The class that the open scenes are in."""
        return self._navigator.room

    @property
    def people(self) -> People:
        return room.people if (room := self.room) else self._people

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def change_settings(self, **changes: Any) -> None:
        self._settings.change(**changes)

    def switch_language(self) -> None:
        self.tr.language = self.tr.next_language
        self.change_settings(language=self.tr.language)
        self.display.set_title(self.tr("title"))

    def switch_theme(self) -> None:
        self.change_settings(
            theme=ThemeName.LIGHT if self.settings.theme == ThemeName.DARK else ThemeName.DARK
        )

    def switch_sound(self) -> None:
        self.change_settings(muted=not self.settings.muted)

    def write_later(self, write: Callable[[], list[Message]]) -> None:
        """On the other thread. Tells what it returns, or what went wrong."""

        def job() -> None:
            try:
                notices = write()
            except Problem as problem:
                notices = [problem.message]
            for notice in notices:
                self.tell(notice)

        self.background.later(job)

    def confirm(self, topic: str, answer: str, then: Callable[[], object]) -> None:
        """Asks `ask.<topic>`. Enter gives the action named `answer`, which runs `then`."""
        title, body = self.tr(f"ask.{topic}"), self.tr(f"ask.{topic}.note")
        self.go(Question(title, body, [Action(answer, ("enter",), then)]))
