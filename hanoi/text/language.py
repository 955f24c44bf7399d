"""Which language the system speaks."""

import os
import sys

LANGUAGES = ("en", "es")


def system_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wanted = next(filter(None, map(os.environ.get, variables)), None) or _desktop_language()
    codes = (name[:2].lower() for name in wanted.split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")


def _desktop_language() -> str:
    """Windows and macOS keep the language outside the environment."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import plistlib

        preferences = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
        try:
            with open(preferences, "rb") as file:
                return ":".join(plistlib.load(file).get("AppleLanguages", []))
        except (OSError, ValueError):
            return ""
    return ""
