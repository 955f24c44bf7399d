"""All that a scene may use of the program around it."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from hanoi.storage.people import People
from hanoi.storage.settings import Settings, ThemeName
from hanoi.storage.stores import Room, Stores
from hanoi.text.message import Message, Problem
from hanoi.text.translator import KeyNames, Translator
from hanoi.ui.stage.background import Background
from hanoi.ui.stage.input.actions import Action, Question
from hanoi.ui.stage.input.keys import LEFT_HAND, PLACE_KEYS, Keyboard
from hanoi.ui.stage.life import Life

_SIGNS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "backspace": "⌫", "-": "−"}
_WORDS = ("enter", "escape", "space", "tab", "delete", "pageup", "pagedown", "home", "end")


class Navigator(Protocol):
    @property
    def room(self) -> Room | None: ...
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
        self, tr: Translator, home: Stores, display: Display, navigator: Navigator
    ) -> None:
        self.tr, self.display, self._home, self._navigator = tr, display, home, navigator
        settings = home.settings
        self.keyboard = Keyboard(lambda: settings.current.keys)
        self.life = Life(lambda: settings.current)
        self.happened = self.life.happened
        self.go, self.replace, self.back = navigator.push, navigator.replace, navigator.pop
        self.go_from_first = navigator.push_on_first
        self.background = Background()
        self.by_mouse = False  # whether the last press was a click
        self.double_click = False  # and the second of two on one spot
        self.pin = ""  # as the teacher typed it, for as long as the desk is theirs
        self.tell = home.notices.append
        self.clear_news: Callable[[], None] = home.notices.clear
        self.speech, self.speech_as_text = settings.current.speech, False
        self._speech_chosen = False
        self.to_say: list[str] = []
        self.read_all = False  # the whole screen, as when it opened
        self._settings, self.include = settings, settings.include
        tr.key_names = KeyNames(lambda name, key: self.key_of(Action(name, (key,), lambda: None)))
        tr.code_language = lambda: (
            (self.people.book if self.in_class else settings.current).code_language
        )
        display.set_title(tr("title"))

    @property
    def room(self) -> Room | None:
        """The class that the open scenes are in."""
        return self._navigator.room

    @property
    def in_class(self) -> bool:
        return bool(self.room) or self.people.book.is_class

    @property
    def stores(self) -> Room:
        return self.room or self._home

    @property
    def people(self) -> People:
        return self.stores.people

    @property
    def settings(self) -> Settings:
        return self._settings.current

    @property
    def name(self) -> Callable[[Any], str]:
        """Of a player, as it is now."""
        return self.people.label

    def key_label(self, key: str) -> str:
        if key in PLACE_KEYS:
            return self.keyboard.labels[key]
        if key.startswith(("shift+", "ctrl+")):
            held, _, key = key.partition("+")
            return f"{self.tr(f'key.{held}')}+{self.key_label(key)}"
        return self.tr(f"key.{key}") if key in _WORDS else _SIGNS.get(key, key.title())

    def key_of(self, action: Action) -> str:
        """What is printed on its key, if it has one."""
        return "".join(map(self.key_label, self.keyboard.keys_of(action)[:1]))

    def peg_keys(self, hand: Sequence[str] = LEFT_HAND) -> list[str]:
        return [self.key_label(self.keyboard.at(place)) for place in hand]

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

    def switch_speech(self) -> None:
        self.speech = not self.speech
        self._speech_chosen = not self.speech_as_text  # text is for one run
        if not self.speech:
            self.remember_speech()

    def remember_speech(self) -> None:
        """Once it has been survived: a voice that crashes must not do so at every start."""
        if self._speech_chosen:
            self.change_settings(speech=self.speech)

    def say(self, sentence: str) -> None:
        """What happened, where no words on the screen tell it."""
        if self.speech:
            self.to_say.append(sentence)

    def read_again(self) -> None:
        self.read_all = True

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
