"""A class's feedback, to print or hand back. It is in Documents, where any browser may look."""

import os
import re
from contextlib import suppress
from pathlib import Path

from hanoi.storage import files, paths
from hanoi.storage.owned import file_stem
from hanoi.text.translator import Translator, languages

HANDED_BACK = "marks.csv", "feedback.zip"
_MARK_LENGTH = 6


def feedback_path(title: str, name: str, class_id: str | None, suffix: str = "") -> Path:
    """Of a folder, or with a `suffix` of a page.

    The start of the id leads back to the class, whatever it is renamed to.
    """
    mark = f" ({class_id[:_MARK_LENGTH]})" if class_id else ""
    return paths.documents_folder().absolute() / f"{file_stem(title, name)}{mark}{suffix}"


def erase_feedback(name: str, class_id: str | None) -> None:
    """Also those of a release, which have only the class's name. Raises Problem."""
    titles = "|".join(re.escape(Translator(code)("homework.title")) for code in languages())
    endings = re.escape(file_stem("", name)), rf".* \({(class_id or '-')[:_MARK_LENGTH]}\)"
    with suppress(OSError):
        for page in os.listdir(paths.documents_folder()):
            path = paths.documents_folder() / page
            if re.fullmatch(rf"({titles})( \d+)?({'|'.join(endings)})\.html", page):
                files.erase(path)
            elif re.fullmatch(rf"({titles})( \d+)?{endings[1]}", page) and path.is_dir():
                for file in HANDED_BACK:
                    files.erase(path / file)
                with suppress(OSError):  # she has put something else there
                    path.rmdir()


def save_handed_back(folder: Path, marks: bytes, feedback: bytes) -> None:
    """Raises Problem."""
    for name, data in zip(HANDED_BACK, (marks, feedback), strict=True):
        files.write_atomically(folder / name, data, make_folder=True)
