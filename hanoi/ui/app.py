"""The application: a stack of scenes, advanced by `step` and drawn only when it changes."""

from collections.abc import Iterable
from typing import Any

from pygame.event import Event

from hanoi.storage.records import Records
from hanoi.storage.settings import Settings
from hanoi.text.language import system_language
from hanoi.text.translator import Translator
from hanoi.ui import keys
from hanoi.ui.canvas import Canvas
from hanoi.ui.controls import Controls
from hanoi.ui.scene import Action, Scene
from hanoi.ui.sound import Speaker
from hanoi.ui.theme import PROJECTOR_TEXT, THEMES
from hanoi.ui.widgets.banner import Banner
from hanoi.ui.window import Window


class App:
    def __init__(self, window: Window, records: Records, language: str | None = None) -> None:
        self.window, self.records = window, records
        self.tr = Translator(language or self.settings.language or system_language())
        self.speaker = Speaker()
        self.banner = Banner(self.tr, records.profile.notices)
        self.controls = Controls(self)
        self.scenes: list[Scene] = []
        self.running = True
        self.now = 0.0
        window.set_title(self.tr("title"))
        self.canvas = Canvas(window.surface.get_size(), THEMES[self.settings.theme])
        self._laid_out = self._shown = False
        # Another thread replaces `records.scores` at any moment, so scenes read this copy.
        self.scores = records.scores
        self._peg_keys: dict[str, str] | None = None

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def settings(self) -> Settings:
        return self.records.profile.settings

    @property
    def peg_keys(self) -> dict[str, str]:
        if self._peg_keys is None:
            self._peg_keys = keys.peg_key_labels()
        return self._peg_keys

    def forget_keyboard(self) -> None:
        self._peg_keys = None

    def change_settings(self, **changes: Any) -> None:
        self.records.profile.change(**changes)

    def switch_language(self) -> None:
        self.tr.language = "es" if self.tr.language == "en" else "en"
        self.change_settings(language=self.tr.language)
        self.window.set_title(self.tr("title"))

    def switch_theme(self) -> None:
        self.change_settings(theme="light" if self.settings.theme == "dark" else "dark")

    def switch_sound(self) -> None:
        self.change_settings(muted=not self.settings.muted)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._scene_changed()

    def replace(self, scene: Scene) -> None:
        self.scenes[-1] = scene
        self._scene_changed()

    def pop(self) -> None:
        """Leaving the first scene leaves the program."""
        if len(self.scenes) == 1:
            self.running = False
        else:
            self.scenes.pop()
            self._scene_changed()

    def actions_of(self, scene: Scene) -> list[Action]:
        mute_keys = ("ctrl+m",) if scene.typing else ("m",)
        return [
            *scene.actions(),
            Action("keys", ("f1",), self._show_keys),
            Action("fullscreen", ("f11",), self.window.toggle_fullscreen),
            Action("unmute" if self.settings.muted else "mute", mute_keys, self.switch_sound),
            Action("back", ("escape",), scene.back),
        ]

    def step(self, events: Iterable[Event], now: float) -> bool:
        """Let time reach `now`, handle the events, and draw if need be. Returns whether it drew."""
        seconds, self.now = max(0.0, now - self.now), now
        if self.records.scores is not self.scores:
            self.scores = self.records.scores
            self.redraw()
        self.scene.age += seconds
        changed = self.scene.update(seconds) | self.banner.update(seconds)
        for event in events:
            if self.running:
                self.controls.handle(event)
        self.controls.repeat()
        self.records.tick(now)
        if changed:
            self.redraw()
        if self._shown or not self.running:
            return False
        self.window.show(self.lay_out().patches)
        self._shown = True
        return True

    def redraw(self) -> None:
        self._laid_out = self._shown = False

    def lay_out(self) -> Canvas:
        """Bring the canvas, and so the hotspots, up to date. Nothing reaches the screen yet."""
        if self._laid_out:
            return self.canvas
        wanted = self.window.surface.get_size(), THEMES[self.settings.theme], self.banner.height
        if wanted != (self.canvas.size, self.canvas.theme, self.canvas.extra_height):
            self.canvas = Canvas(*wanted)
        canvas, (x, y) = self.canvas, self.controls.pointer
        self.scene.prepare()
        canvas.begin()
        strip, area = canvas.whole.cut_bottom(self.banner.height)
        base = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        canvas.least_text = PROJECTOR_TEXT if self.scenes[base].projector else 0
        canvas.pointer = (-1, -1)
        if self.scene.overlay:
            self.scenes[base].draw(canvas, area)
            canvas.veil()
        canvas.pointer = x / canvas.scale, y / canvas.scale
        self.scene.draw(canvas, area)
        canvas.least_text = 0
        self.banner.draw(canvas, strip)
        self._laid_out = True
        return canvas

    def _scene_changed(self) -> None:
        self.controls.let_go()
        self.window.set_typing(self.scene.typing)
        self.redraw()

    def _show_keys(self) -> None:
        from hanoi.ui.scenes.key_list import KeyListScene

        self.push(KeyListScene(self, self.scene))
