"""The feedback pages of a class. They are in the documents folder, where any browser may look."""

import os
import re
from contextlib import suppress
from pathlib import Path

from hanoi.storage import files, paths
from hanoi.storage.owned import file_stem
from hanoi.text.translator import Translator, languages

_MARK_LENGTH = 6


def feedback_path(title: str, name: str, class_id: str | None) -> Path:
    """The start of the id leads back to the class, whatever it is renamed to."""
    mark = f" ({class_id[:_MARK_LENGTH]})" if class_id else ""
    return paths.documents_folder().absolute() / f"{file_stem(title, name)}{mark}.html"


def erase_feedback(name: str, class_id: str | None) -> None:
    """Also those of a release, which have only the class's name. Raises Problem."""
    titles = "|".join(re.escape(Translator(code)("homework.title")) for code in languages())
    endings = re.escape(file_stem("", name)), rf".* \({(class_id or '-')[:_MARK_LENGTH]}\)"
    with suppress(OSError):
        for page in os.listdir(paths.documents_folder()):
            if re.fullmatch(rf"({titles})( \d+)?({'|'.join(endings)})\.html", page):
                files.erase(paths.documents_folder() / page)
