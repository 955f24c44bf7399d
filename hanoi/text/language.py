"""Which language the system speaks."""

import os
import re

from hanoi.text import desktop

LANGUAGES = ("en", "es")
# Schools that teach in Catalan, Galician or Basque read Spanish sooner than English.
_NEAREST = {"ca": "es", "gl": "es", "eu": "es"} | {code: code for code in LANGUAGES}


def system_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wanted = next(filter(None, map(os.environ.get, variables)), None) or _desktop_language()
    codes = (re.split("[^a-z]", name)[0] for name in wanted.lower().split(":"))
    return next((_NEAREST[code] for code in codes if code in _NEAREST), "en")


def _desktop_language() -> str:
    return desktop.windows_language() or ":".join(
        desktop.mac_preferences().get("AppleLanguages", [])
    )
