"""The system's language, and its region: a spreadsheet reads CSV by that, not by its language."""

import locale
import os
import re
import sys
from contextlib import suppress
from typing import Any, NamedTuple

from hanoi.text.translator import about, languages

_FALLBACK_LANGUAGE = "en"
_WINDOWS_LIST_SEPARATOR, _WINDOWS_DECIMAL_SIGN = 0x0C, 0x0E
_WITH_POINT = (
    "419 AE AU BD BZ CA CH CN DO EG ET GB GH GT HK HN IE IL IN JM JP KE KR LI LK MT MX MY NG NI NP"
    " NZ PA PE PH PK PR SA SG SV TH TT TW TZ UG US ZW"
)
_WITH_COMMA = (
    "AD AL AM AO AR AT AZ BA BE BG BO BR BY CL CM CO CR CU CY CZ DE DK DZ EC EE ES FI FR GE GQ GR"
    " HR HU ID IS IT KZ LT LU LV MA MD ME MK MZ NL NO PL PT PY RO RS RU SE SI SK SN TN TR UA UY UZ"
    " VE VN ZA"
)
_LOCALE = re.compile(r"([a-z]+)(?:[-_][A-Z][a-z]{3})?(?:[-_]([A-Z]{2}|\d{3}))?")
_CHOSEN_REGION = re.compile(r"[@;]rg=([a-z]{2})")  # as in en_US@rg=eszzzz, on macOS


def mac_preferences() -> dict[str, Any]:
    """Empty on other systems."""
    if sys.platform == "darwin":
        import plistlib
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


def system_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wanted = next(filter(None, map(os.environ.get, variables)), None) or _desktop_language()
    codes = (re.split("[^a-z]", name)[0] for name in wanted.lower().split(":"))
    return next(filter(None, map(_nearest, codes)), _FALLBACK_LANGUAGE)


def _nearest(code: str) -> str | None:
    """Schools that teach in Catalan, say, read Spanish sooner than English."""
    near = (other for other in languages() if code in about(other)["language.also_for"].split())
    return code if code in languages() else next(near, None)


def _desktop_language() -> str:
    return windows_language() or ":".join(mac_preferences().get("AppleLanguages", []))


class CsvStyle(NamedTuple):
    decimal_comma: bool
    separator: str


def csv_style(fallback_decimal: str) -> CsvStyle:
    """`fallback_decimal` is the decimal sign to use where the region is unknown."""
    separator = ""
    if chosen := os.environ.get("LC_ALL") or os.environ.get("LC_NUMERIC"):
        decimal = _decimal_of(chosen)
    elif decimal := windows_regional_setting(_WINDOWS_DECIMAL_SIGN):
        separator = windows_regional_setting(_WINDOWS_LIST_SEPARATOR)
    else:
        decimal = _mac_decimal() or _decimal_of(os.environ.get("LANG", ""))
    comma = (decimal or fallback_decimal) == ","
    # Switzerland has semicolons with a decimal point.
    return CsvStyle(comma, ";" if comma or separator == ";" else ",")


def _mac_decimal() -> str:
    preferences = mac_preferences()
    customised: str = preferences.get("AppleICUNumberSymbols", {}).get("0", "")
    return customised or _decimal_of(preferences.get("AppleLocale", ""))


def _decimal_of(locale: str) -> str:
    """From a table, because the locale that is named is often not installed. Empty if unknown."""
    if not (parts := _LOCALE.match(locale)):
        return ""
    language, region = parts.groups()
    if chosen := _CHOSEN_REGION.search(locale):
        region = chosen[1].upper()
    if region in _WITH_COMMA.split() or (language, region) == ("fr", "CA"):
        return ","
    return "." if region in _WITH_POINT.split() else ""
