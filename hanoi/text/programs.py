"""The lesson's two programs. Python's are whole files; the others are templates that take texts."""

from pathlib import Path
from string import Template
from typing import Literal, NamedTuple

from hanoi.people.coding import CodeLanguage
from hanoi.resources import asset_path
from hanoi.text.translator import about, catalogue, text_path

Kind = Literal["lesson", "starter"]


class Handout(NamedTuple):
    kind: Kind
    language: str
    code: CodeLanguage = CodeLanguage.PYTHON

    def name(self, copy: int = 1) -> str:
        """A Java file is named as its class."""
        stem, number = self.python_file.stem, f"-{copy}" * (copy > 1)
        if self.code == CodeLanguage.JAVA:
            stem, number = stem.title().replace("_", ""), number[1:]
        return stem + number + self.code.suffix

    def text(self, copy: int = 1) -> str:
        if self.code == CodeLanguage.PYTHON:
            return self.python_file.read_text(encoding="utf-8")
        template = Path(asset_path("lesson", self.kind + self.code.suffix))
        words = {
            key.partition(".")[2]: text
            for key, text in catalogue(self.language).items()
            if key.startswith(("handout.", "role."))
        }
        name = Path(self.name(copy)).stem
        return Template(template.read_text(encoding="utf-8")).substitute(words, name=name)

    @property
    def python_file(self) -> Path:
        name = about(self.language)[f"language.{self.kind}_file"]
        return Path(text_path(self.language, name))
