"""Bytes into text, however Notepad, Excel or PowerShell saved them."""

import codecs
import io
import unicodedata
from collections.abc import Iterator
from typing import BinaryIO

_CHUNK = 1 << 16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# Byte by byte, so that a few stray bytes in a UTF-8 file do not garble every accent in it.
codecs.register_error("hanoi-windows-1252", _as_windows_1252)


def _encoding(head: bytes) -> tuple[str, str]:
    for mark, name in _MARKS:
        if head.startswith(mark):
            return name, "replace"
    even, odd = head[0:200:2], head[1:200:2]
    for high, low, name in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 8:
            return name, "replace"
    return "utf-8", "hanoi-windows-1252"


def is_unicode(data: bytes) -> bool:
    """UTF-16, UTF-32, or UTF-8 that is marked as such or has no stray byte."""
    if _encoding(data)[0] != "utf-8" or data.startswith(codecs.BOM_UTF8):
        return True
    return data.decode(errors="ignore").encode() == data


def text_chunks(stream: BinaryIO) -> Iterator[str]:
    """The stream's text a piece at a time, with every line ending as "\\n"."""
    data = stream.read(_CHUNK)
    name, errors = _encoding(data)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(name)(errors), True)
    yield decoder.decode(data).lstrip("\ufeff")
    while data := stream.read(_CHUNK):
        yield decoder.decode(data)
    yield decoder.decode(b"", final=True)


def decode(data: bytes) -> str:
    # Old Windows tools end a file with Ctrl-Z.
    return "".join(text_chunks(io.BytesIO(data))).removesuffix("\x1a")


def folded(text: str) -> str:
    """Lower case and without accents, for matching words."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return text.lower()
