"""Which old code page a list of names is in: the one in which its accents read as names."""

import re

from hanoi.formats.decoding import decode, is_unicode

# Excel's plain CSV on Windows and on a Mac, and its "CSV (MS-DOS)".
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_SAMPLE = 1 << 16
_HEAD_START = 1
_SPANISH = "áéíóúñ"
_WESTERN = "àãäçèêëïòöøüš"
_INIGO = re.compile(rb"\xd6[\xa4\xa5][iI]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
# Signs where a list would have them. In "Mar’a" and "Mu–oz" they are misread letters.
_SIGN_IN_PLACE = re.compile(
    r"[’´](?=[A-ZÀ-Þ])|(?<=\w{4})’(?=s\b)|(?<=[\dNnM.])[ºª°]|(?<=[lL])·(?=[lL])"
    r"|(?<![A-Z])\xa0(?![a-z])"
    r"|(?<![^\W\d])[–—•·€…](?![^\W\d])|(?<!\w)[“‘«](?=[A-Z])|(?<=\w)[”»](?!\w)"
)
_LETTER_OUT_OF_PLACE = re.compile(
    r"ç(?=[b-df-hj-np-tv-z])|(?<=[b-df-hj-np-tv-z])[šž](?=[b-df-hj-np-tv-z])|\b\w\b"
)


def decode_names(data: bytes) -> str:
    # In code page 850, the "Íñ" of Íñigo happens to be valid UTF-8.
    if is_unicode(data) and not _INIGO.search(data):
        return decode(data)
    sample = data[:_SAMPLE]
    page = min(_CODE_PAGES, key=lambda page: _oddness(sample.decode(page, "replace")))
    # `decode` reads Windows-1252, which is by far the commonest, and UTF-8 with stray bytes.
    if _oddness(decode(sample)) <= _oddness(sample.decode(page, "replace")) + _HEAD_START:
        return decode(data)
    return decode(data.decode(page, "replace").encode())


def _oddness(text: str) -> int:
    return sum(_oddness_at(text, found.start()) for found in _NOT_ASCII.finditer(text))


def _oddness_at(text: str, at: int) -> int:
    before, char, after = text[at - 1 : at], text[at], text[at + 1 : at + 2]
    if _SIGN_IN_PLACE.match(text, at):
        return 0
    if not char.isalpha() or char in "ºªµƒˆˇ":
        return 5
    rarity = 0 if char.lower() in _SPANISH else 1 if char.lower() in _WESTERN else 2
    if char.isupper():
        wrong_case = before.islower() or (before.isupper() and after.islower())
    else:
        in_capitals = at > 1 and before.isupper() and text[at - 2].isupper()
        wrong_case = after.isupper() or in_capitals or not before.isalpha()
    return rarity + 3 * wrong_case + 3 * bool(_LETTER_OUT_OF_PLACE.match(text, at))
