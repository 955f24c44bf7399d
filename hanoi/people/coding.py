"""The programming languages that the lesson can be given in."""

from enum import StrEnum


class CodeLanguage(StrEnum):
    PYTHON = "python"
    JAVA = "java"
    C = "c"
    CPP = "c++"
    JAVASCRIPT = "javascript"

    @property
    def label(self) -> str:
        return self.title().replace("script", "Script")

    @property
    def suffix(self) -> str:
        return {"python": ".py", "c++": ".cpp", "javascript": ".js"}.get(self, f".{self}")
