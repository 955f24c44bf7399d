"""Bytes into text, however Notepad, Excel or PowerShell saved them. chardet names the encoding."""

import codecs
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hanoi.text.message import Problem

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
# Each further code page is one more way to misread an accent, so only class lists get more.
USUAL = (*_UNICODE.split(), "cp1252")
FROM_EXCEL = (*USUAL, "mac_roman", "cp850")  # its plain CSV on a Mac, and "CSV (MS-DOS)"


class Decoded(NamedTuple):
    text: str  # with every line ending as "\n"
    code_page: str | None  # None for Unicode


def decode_file(
    data: bytes, candidates: Sequence[str] = USUAL, encoding: str | None = None
) -> Decoded:
    """Raises Problem if no candidate fits, or a given `encoding` cannot read the bytes."""
    name = encoding or encoding_of(data, candidates)
    text = "".join(filter(None, text_chunks([data], name, strict=bool(encoding))))  # with no copy
    is_unicode = codecs.lookup(name).name.startswith("utf")
    return Decoded(text.removesuffix("\x1a"), None if is_unicode else name)  # DOS ends on Ctrl-Z


def encoding_of(data: bytes, candidates: Sequence[str] = USUAL) -> str:
    """Raises Problem if none fits."""
    import chardet

    # A space loads chardet's models, which a new game would otherwise load in mid-play.
    data = data or b" "
    found = chardet.detect(
        data, include_encodings=candidates, max_bytes=len(data), no_match_encoding=None
    )
    if not found["encoding"]:
        raise Problem("file.not_text")
    return found["encoding"].replace("ascii", "utf-8")  # a stream may go on to other letters


def checked_encoding(name: str) -> str:
    try:
        "".encode(name)  # which also refuses codecs that are not for text, such as base64
    except (LookupError, ValueError):
        raise Problem("usage.encoding", value=name) from None
    return name


def text_chunks(chunks: Iterable[bytes], encoding: str, *, strict: bool) -> Iterator[str]:
    """Unless `strict`, a character that was cut in two is replaced."""
    texts = codecs.iterdecode(chunks, encoding, "strict" if strict else "replace")
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    try:
        yield newlines.decode(next(texts, "").lstrip("\ufeff"))
        yield from map(newlines.decode, texts)
    except UnicodeError:
        raise Problem("file.not_in_encoding", encoding=encoding) from None
    yield newlines.decode("", final=True)
