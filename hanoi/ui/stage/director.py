"""Runs a stack of scenes: gives them time and events, and draws them only when they change."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from pygame.event import Event

from hanoi.storage.stores import Stores
from hanoi.text.translator import Translator
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.draw.backdrop import Backdrop
from hanoi.ui.stage.draw.painter import Banner, Painter
from hanoi.ui.stage.input.controls import Controls
from hanoi.ui.stage.platform.window import Window
from hanoi.ui.stage.scene import Scene, SceneStack

if TYPE_CHECKING:
    from hanoi.ui.stage.input.scanner import Scanner
    from hanoi.ui.stage.narrator import Narrator


class Director:
    def __init__(
        self,
        window: Window,
        tr: Translator,
        stores: Stores,
        route: Callable[[Context, object], Scene],
    ) -> None:
        self.now = 0.0
        self.window = window
        self.stack = SceneStack(lambda place: route(self.context, place), self._scene_changed)
        self.context = Context(tr, stores, window, self.stack)
        self._banner = Banner(tr, stores.notices)
        self.context.clear_news = self._banner.clear
        self.backdrop = Backdrop(self.context.background)
        self.painter = Painter(window, self.stack, self._banner, self.backdrop, self.context)
        self._moods = self.context.life.moods  # as last drawn
        self.controls = Controls(self.stack, self.painter, self.context)
        # Each is loaded only for those who use it.
        self.scanner: Scanner | None = None
        self.narrator: Narrator | None = None

    def step(self, events: Iterable[Event], now: float) -> bool:
        """Let time reach `now`, handle the events, and draw if need be.

        Returns whether it drew more than the scenery's own motion.
        """
        seconds, self.now = max(0.0, now - self.now), now
        scene = self.stack.top
        scene.age += seconds
        if self.context.life.update(seconds, busy=self.context.background.busy):
            self.painter.stir()
        changed = self.context.background.collect() | (self._moods != self.context.life.moods)
        changed |= self.backdrop.update(seconds, still=self.context.settings.reduced_motion)
        changed |= self.scanner is not None and self.scanner.update(seconds)
        if changed | scene.update(seconds) | self._banner.update(seconds):
            self.painter.redraw()
        for event in events:
            if self.stack.running:
                self.controls.handle(self.window.see(event), now)
        self.controls.repeat(now)
        self._follow_switch()
        drew = self.stack.running and self.painter.show()
        self._moods = self.context.life.moods if drew else self._moods
        if drew and self.narrator:
            self.narrator.stale = True
        return drew

    def after_frame(self) -> None:
        """The work that would hold a frame up."""
        self.context.background.start()
        self._speak()
        ctx, scenery = self.context, self.stack.shown_scenery
        at_school = ctx.room or ctx.stores.ranking.is_notice or ctx.people.book.is_class
        speaking = self.narrator is not None and self.narrator.voice.speaking
        ctx.life.sound(scenery.place if scenery and not at_school else None, speaking=speaking)

    def _follow_switch(self) -> None:
        if self.context.settings.one_switch != (self.scanner is not None):
            from hanoi.ui.stage.input.scanner import Scanner

            scanner = None if self.scanner else Scanner(self.stack, self.painter, self.context)
            self.scanner = scanner
            self.controls.switch = scanner.take if scanner else None
            self.painter.overlay = scanner.draw if scanner else None
            self.painter.redraw()

    def _speak(self) -> None:
        if self.context.speech and not self.narrator:
            from hanoi.ui.stage.narrator import Narrator

            self.narrator = Narrator(self.stack, self.painter, self.context)
        if self.narrator and not self.context.speech:
            self.narrator.stop()
            self.narrator = None
        elif self.narrator and self.stack.running:
            self.narrator.speak(
                self.now, self.controls.presses, self.scanner.lit if self.scanner else None
            )

    def _scene_changed(self) -> None:
        self.context.life.clear_sky()
        self.controls.let_go()
        self.window.set_typing(self.stack.top.typing)
        self.window.keep_awake(any(scene.keeps_awake for scene in self.stack.scenes))
        self.painter.redraw()
