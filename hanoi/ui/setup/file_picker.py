"""Asks for a file or a folder: in the system's dialog, by dropping it, or by typing its path."""

import os
from functools import partial
from pathlib import Path

from hanoi.storage.paths import documents_folder
from hanoi.ui import destinations as to
from hanoi.ui.stage.draw.theme import GAP, SNUG, TIGHT, Size
from hanoi.ui.stage.input.actions import Question
from hanoi.ui.stage.platform.file_dialog import FileDialog
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.text_field import TextField

_LONGEST_PATH = 1000


class PickFileScene(Scene):
    overlay = typing = True

    def __init__(self, ctx: Context, asked: to.PickFile) -> None:
        super().__init__(ctx)
        self._asked, self._title = asked, self.tr(f"file.for.{asked.purpose}")
        self._folder = documents_folder() if documents_folder().is_dir() else Path.home()
        self._field = TextField(str(self._folder / asked.name) if asked.name else "", _LONGEST_PATH)
        self._offered = self._field.text
        self._fault = ""
        options: dict[str, object] = {"title": self._title, "initialdir": str(self._folder)}
        if asked.mode != "folder":
            kinds = (asked.patterns, asked.patterns.split()), (self.tr("file.any"), "*")
            options |= {"filetypes": kinds, "initialfile": asked.name}
        if asked.mode == "save":
            options["defaultextension"] = Path(asked.name).suffix
        self._dialog = FileDialog(asked.mode, options)

    def actions(self) -> list[Action]:
        return [
            Action("accept", ("enter",), self._accept, bool(self._field.text.strip())),
            Action("cancel", ("escape",), self.back),
            *self._field.actions(),
        ]

    def update(self, seconds: float) -> bool:
        closed = self._dialog.update()
        if closed and self._dialog.answer:
            self._choose(Path(self._dialog.answer))
        elif closed and self._dialog.answer == "" and self._field.text == self._offered:
            self.back()
        return closed

    def on_text(self, text: str) -> None:
        self._field.type(text)
        self._fault = ""

    def on_file(self, path: str) -> None:
        self._take(Path(path))

    def back(self) -> None:
        self._dialog.close()
        self.ctx.back()

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, theme = self.tr, canvas.theme
        body, footer = dialog(canvas, area, self._title, 680, 316)
        note, rest = body.cut_top(66, TIGHT)
        how, rest = rest.cut_top(26, SNUG)
        field, fault = rest.cut_top(42, TIGHT)
        canvas.text(
            tr(f"file.for.{self._asked.purpose}.note"), note, Size.LEAD, align="centre", wrap=True
        )
        words = tr("file.dialog_open" if self._dialog.is_open else f"file.how.{self._asked.mode}")
        canvas.text(words, how, Size.BODY, theme.muted, align="centre")
        self._field.draw(canvas, field)
        canvas.text(
            self._fault, fault.inset(GAP, 0), Size.BODY, theme.bad, align="centre", elide=True
        )
        draw_actions(self.ctx, canvas, footer, self.pick("accept", "cancel"), main="accept")

    def _accept(self) -> None:
        # "Copy as path" puts quotes round it.
        path = Path(os.path.expanduser(self._field.text.strip().strip("\"'")))
        here = self._asked.mode != "save" and os.path.exists(path)
        self._take(path.absolute() if here else self._folder / path)

    def _take(self, path: Path) -> None:
        """Checks what the system's dialog would have."""
        mode, name = self._asked.mode, self._asked.name
        if mode == "save" and os.path.isdir(path):
            path /= name
        elif mode == "save" and not path.suffix:
            path = path.with_suffix(Path(name).suffix)
        folder = path if mode == "folder" else path.parent
        if not os.path.isdir(folder):
            self._fault = self.tr("file.no_folder", path=folder)
        elif mode == "open" and not (os.path.exists if self._asked.or_folder else os.path.isfile)(
            path
        ):
            self._fault = self.tr("file.not_there", path=path.name)
        elif mode == "save" and os.path.exists(path):
            self._dialog.close()
            replace = Action("replace", ("y",), partial(self._choose, path))
            note = self.tr("file.exists", path=path.name)
            self.ctx.go(Question(self.tr("action.replace"), note, [replace]))
        else:
            self._choose(path)

    def _choose(self, path: Path) -> None:
        self.back()
        self._asked.then(path)
