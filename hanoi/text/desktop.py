"""The settings of language and region that Windows and macOS keep outside the environment."""

import os
import sys
from typing import Any


def mac_preferences() -> dict[str, Any]:
    """Empty on other systems."""
    if sys.platform == "darwin":
        import plistlib
        from contextlib import suppress
        from xml.parsers.expat import ExpatError

        path = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
        with suppress(OSError, ValueError, ExpatError), open(path, "rb") as file:
            return dict(plistlib.load(file))
    return {}


def windows_language() -> str:
    """Empty on other systems."""
    language = ""
    if sys.platform == "win32":
        import ctypes
        import locale

        # The language's main dialect, because Python's table lacks some, such as Valencian.
        number = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF | 0x400
        language = locale.windows_locale.get(number, "")
    return language


def windows_regional_setting(number: int) -> str:
    """Empty on other systems."""
    setting = ""
    if sys.platform == "win32":
        import ctypes

        text = ctypes.create_unicode_buffer(16)
        ctypes.windll.kernel32.GetLocaleInfoEx(None, number, text, len(text))
        setting = text.value
    return setting
