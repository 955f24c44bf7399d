"""Says what a screen shows: all of it when it opens, and after that only what changes.

The words are those that the scene draws, so a new screen speaks with no more work. A scene adds a
`Canvas.note` for what only a picture shows, and `Context.say` for what happens without words.
"""

import re
from collections.abc import Iterable, Sequence

from hanoi.printable import printable
from hanoi.text.spoken import operators_in_words
from hanoi.text.translator import catalogue
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.draw.canvas import Canvas, Heard
from hanoi.ui.stage.draw.geometry import Box
from hanoi.ui.stage.draw.painter import Painter
from hanoi.ui.stage.input.actions import Action
from hanoi.ui.stage.platform.voice import Utterance, Voice
from hanoi.ui.stage.scene import Scene, SceneStack

_LOOK_SECONDS = 0.3  # between two looks at a screen that changes by itself
_SIGNS = {"←": "left", "→": "right", "↑": "up", "↓": "down", "✓": "chosen", "✗": "wrong"}
_SIGNS |= {"+": "plus", "−": "minus", "⌫": "backspace"}
_SIGN = re.compile(f"[{''.join(_SIGNS)}]")
_ADORNMENT = re.compile(r"✓ (?=[\w¡¿])|[▾━]")
_STARS = re.compile(r"([\d/.,]+) ★")


class Narrator:
    def __init__(self, stack: SceneStack, painter: Painter, ctx: Context) -> None:
        self._stack, self._painter, self._ctx = stack, painter, ctx
        self.voice = Voice(as_text=ctx.speech_as_text, tell=ctx.tell)
        self._scene: Scene | None = None
        self._shown: list[str] = []
        self._control: object = None
        self._labels: dict[str, list[str]] = {}  # the words on each control, by its name
        self._actions: dict[str, Action] = {}
        self._switches = self._switches_now()
        self._presses, self._next_look = 0, 0.0
        self.stale = True  # the screen was drawn since the last look

    def speak(self, now: float, presses: int, lit: Box | None) -> None:
        """`lit` is what one switch would take."""
        ctx, scene = self._ctx, self._stack.top
        opened = scene is not self._scene or ctx.read_all
        pressed = presses != self._presses
        if not (opened or pressed or ctx.to_say or (self.stale and now >= self._next_look)):
            return
        canvas, heard = self._painter.listen()
        controls = [target.box for target in canvas.targets] + [*filter(None, [canvas.field])]
        shown = _lines([h for h in heard if not any(_is_in(h, box) for box in controls)], canvas)
        box, control = self._pointed_at(canvas, heard, lit)
        labels = {target.name: _words_in(target.box, heard) for target in canvas.targets}
        news = shown if opened else [line for line in shown if line not in self._shown]
        if pressed and not opened:  # a control can change by its key, with the focus elsewhere
            news += [
                ", ".join(dict.fromkeys(labels[each.name]))
                for each in canvas.targets
                if each.name != box
                and _has_gained(self._labels.get(each.name), labels[each.name], bool(each.adjust))
            ]
        if ctx.read_all or (opened and scene.overlay and not box):  # with its controls too
            news = _lines(heard, canvas)
        moved = opened or (box, "" if lit and not pressed else control) != self._control
        name = [self._name_of(scene)] * opened
        switches = self._switches_now()
        switched = [
            f"{ctx.tr(f'action.{what}')}, {ctx.tr(f'options.{state}')}"
            for what, state in switches.items()
            if state != self._switches[what]
        ]
        on_row = box is not None and box == canvas.cursor
        repeats = on_row and any(control in line for line in news)
        sentences = [*ctx.to_say, *switched, *name, *news, *[control] * (moved and not repeats)]
        if opened and on_row and canvas.main:
            sentences.append(self._words_of(canvas.main, canvas, heard, None)[1])
        actions = scene.actions_by_name()
        gone = [action for name, action in self._actions.items() if name not in actions]
        if pressed and len(gone) == 1 and not any(sentences):  # it gave way to its opposite
            sentences.append(self._label(gone[0]))
        if said := _once_each(map(self._sayable, sentences)):
            self.voice.say(
                Utterance(said, ctx.tr.language, pressed or bool(lit and moved and not news))
            )
        ctx.to_say.clear()
        ctx.read_all = self.stale = False
        self._scene, self._shown, self._presses = scene, shown, presses
        self._labels, self._actions, self._switches = labels, actions, switches
        self._control, self._next_look = (box, "" if lit else control), now + _LOOK_SECONDS

    def stop(self) -> None:
        tr = self._ctx.tr
        self.voice.say(Utterance([tr("speech.off")], tr.language, interrupts=True))
        self.voice.close()

    def _switches_now(self) -> dict[str, str]:
        """What a key changes on any screen, with no words to show for it."""
        settings, full = self._ctx.settings, self._ctx.display.fullscreen
        sound, fullscreen = "off" if settings.muted else "on", "on" if full else "off"
        return {"sound": sound, "theme": settings.theme, "fullscreen": fullscreen}

    def _label(self, action: Action) -> str:
        return action.label or self._ctx.tr(f"action.{action.name}")

    def _name_of(self, scene: Scene) -> str:
        """A dialog has none: its title is the first thing in it."""
        key = f"screen.{type(scene).__name__.removesuffix('Scene')}"
        return self._ctx.tr(key) if key in catalogue(self._ctx.tr.language) else ""

    def _pointed_at(
        self, canvas: Canvas, heard: list[Heard], lit: Box | None
    ) -> tuple[object, str]:
        """What one switch, the focus, a table's cursor or else Enter is on, and its words."""
        focused = (target.box for target in canvas.targets if target.name == self._stack.top.focus)
        box = lit or next(focused, None) or canvas.field or canvas.cursor or canvas.main
        return self._words_of(box, canvas, heard, lit) if box else (None, "")

    def _words_of(
        self, box: Box, canvas: Canvas, heard: list[Heard], lit: Box | None
    ) -> tuple[object, str]:
        tr, scene = self._ctx.tr, self._stack.top
        target = next((target for target in canvas.targets if target.box == box), None)
        action = scene.actions_by_name().get(target.name) if target else None
        # A stepper's button comes with its name and value, and the whole without its buttons.
        whole = next(
            (t.box for t in canvas.targets if t.adjust and t.box.contains(box.centre)), box
        )
        words = _words_in(whole, heard, lit)
        if action and not any(char.isalpha() for char in "".join(words)):
            words = [self._label(action)]
        if action and box == canvas.main and not (lit or scene.focus):
            words.append(self._ctx.key_of(action))
        if target and target.adjust and not lit:
            words.append(tr("speech.adjust"))
        if not target:  # two columns of a row may well hold the same
            return box, ", ".join(filter(None, words))
        return target.name, ", ".join(filter(None, dict.fromkeys(words)))

    def _sayable(self, sentence: str) -> str:
        tr = self._ctx.tr
        sentence = operators_in_words(tr, _ADORNMENT.sub("", sentence))
        sentence = re.sub("[★☆]{2,}", lambda row: f"{row[0].count('★')} ★", sentence)
        sentence = _STARS.sub(
            lambda m: f"{m[1]} {tr('speech.stars', n=int(m[1] == '1'))}", sentence
        )
        sentence = re.sub(r"(?<=\w)→(?=\w)", f" {tr('speech.to')} ", sentence)  # a move
        named = _SIGN.sub(lambda m: f" {tr(f'speech.{_SIGNS[m[0]]}')} ", sentence)
        return " ".join(printable(named).replace(" · ", ", ").split()).replace(" ,", ",")


def _once_each(sentences: Iterable[str]) -> list[str]:
    """Two that differ only in their punctuation sound the same."""
    return [*{tuple(re.findall(r"\w+", each)): each for each in sentences if each}.values()]


def _words_in(box: Box, heard: list[Heard], lit: Box | None = None) -> list[str]:
    told = (each for each in heard if _is_in(each, box) and _has_words(each.text))
    return _across([h for h in told if h.text not in ("+", "−") or (lit and _is_in(h, lit))])


def _has_gained(before: list[str] | None, now: list[str], is_stepper: bool) -> bool:
    """Only a stepper's numbers count, or a clock on a button would be read at every key."""
    gained = {*now} - {*(before or now)}
    return any(is_stepper or re.search(r"[^\W\d]|✓", word) for word in gained)


def _has_words(text: str) -> bool:
    return any(char.isalnum() or char in _SIGNS for char in text)


def _is_in(heard: Heard, box: Box) -> bool:
    return box.contains(heard.box.centre)


def _lines(heard: Sequence[Heard], canvas: Canvas) -> list[str]:
    """What is drawn together in one row, or on one line, is one sentence."""
    lines: list[list[Heard]] = []
    for each in (each for each in heard if _has_words(each.text)):
        last = lines[-1][-1] if lines else None
        row = canvas.hotspot_at(each.box.centre)
        in_row = last and row and not row.drag and _is_in(last, row.box)
        beside = last and last.box.y < each.box.centre[1] < last.box.bottom and last.box != each.box
        if in_row or beside:
            lines[-1].append(each)
        else:
            lines.append([each])
    sentences = (", ".join(_across(line)) for line in lines)
    # A bare number says nothing.
    return [line for line in sentences if re.search(r"[^\W\d]|★", line)]


def _across(heard: list[Heard]) -> list[str]:
    """In a wide row, from the left."""
    wide = heard and max(each.box.x for each in heard) - min(each.box.x for each in heard) > 150
    return [
        each.text
        for each in (sorted(heard, key=lambda h: (h.box.x // 30, h.box.y)) if wide else heard)
    ]
