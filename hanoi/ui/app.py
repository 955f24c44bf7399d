"""The application: the stage, joined to the game's scenes and to what is kept on disk."""

from collections.abc import Iterable

from pygame.event import Event

from hanoi.match.match import Terms
from hanoi.match.players import Player
from hanoi.storage.stores import Stores
from hanoi.text.choices import today
from hanoi.text.system import system_language
from hanoi.text.translator import Translator
from hanoi.ui.routes import route
from hanoi.ui.setup import starting
from hanoi.ui.stage.director import Director
from hanoi.ui.stage.platform.window import Window


class App(Director):
    def __init__(
        self, window: Window, stores: Stores, language: str | None = None, speak: str | None = None
    ) -> None:
        tr = Translator(language or stores.settings.current.language or system_language())
        super().__init__(window, tr, stores, route)
        self.stores, self._day = stores, today()
        self.context.speech |= bool(speak)
        self.context.speech_as_text = speak == "text"

    def start_match(self, players: list[Player], terms: Terms) -> None:
        starting.start_match(self.context, players, terms)

    def step(self, events: Iterable[Event], now: float) -> bool:
        yesterday, self._day = self._day, today()
        if self.stores.collect(now) or self._day != yesterday:
            self.painter.redraw()
        drew = super().step(events, now)
        self.stores.autosave(now)
        self.stores.sit(self.context.stores, lambda: getattr(self.stack.base, "sitting", ()))
        return drew

    def after_frame(self) -> None:
        self.stores.catch_up()
        super().after_frame()
