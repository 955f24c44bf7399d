"""Bytes into text, however Notepad, Excel or PowerShell saved them. chardet names the encoding."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, filterfalse, islice
from typing import BinaryIO, NamedTuple

from hanoi.text.message import Problem

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
# Each further code page is one more way to misread an accent, so only class lists get more.
USUAL = (*_UNICODE.split(), "cp1252")
FROM_EXCEL = (*USUAL, "mac_roman", "cp850")  # its plain CSV on a Mac, and "CSV (MS-DOS)"

_CHUNK = 1 << 16
# A crash can leave a run of NULs in a file, with half a character on either side.
_HOLE = re.compile(rb"[\x80-\xff]{0,3}\0{4,}[\x80-\xbf]{0,3}")


class Decoded(NamedTuple):
    text: str  # with every line ending as "\n"
    code_page: str | None  # None for Unicode


def decode(data: bytes) -> str:
    return decode_file(data).text


def decode_file(
    data: bytes, candidates: Sequence[str] = USUAL, encoding: str | None = None
) -> Decoded:
    """Raises Problem if an `encoding` is given and cannot read the bytes."""
    name = encoding or _detect(data, candidates)
    text = "".join(_with_newlines(_decoded([data], name, strict=bool(encoding))))
    is_unicode = data.isascii() or codecs.lookup(name).name.startswith("utf")
    return Decoded(text.removesuffix("\x1a"), None if is_unicode else name)  # DOS ends on Ctrl-Z


def checked_encoding(name: str) -> str:
    try:
        "".encode(name)  # which also refuses codecs that are not for text, such as base64
    except (LookupError, ValueError):
        raise Problem("usage.encoding", value=name) from None
    return name


def text_chunks(stream: BinaryIO, encoding: str | None = None) -> Iterator[str]:
    """As `decode_file`, a piece at a time."""
    chunks = iter(partial(stream.read, _CHUNK), b"")
    return _with_newlines(_decoded(chunks, encoding, strict=True) if encoding else _guessed(chunks))


def _detect(data: bytes, candidates: Sequence[str]) -> str:
    import chardet

    sample = _clean_sample(data)
    found = chardet.detect(sample, include_encodings=candidates, max_bytes=len(sample) or 1)
    return found["encoding"] or "Windows-1252"  # it names none for a picture or a document


def _clean_sample(data: bytes) -> bytes:
    """chardet takes damage, terminal colours and a closing Ctrl-Z for signs of a binary file."""
    if b"\0\0\0\0" in data:
        data = next(filterfalse(_is_plain, _HOLE.split(data)), data)
    if b"\0" in data:  # UTF-32 that was cut must still end on a whole character
        data = data[: len(data) // 4 * 4]
    return data.replace(b"\x1b", b" ").replace(b"\x1a", b" ")


def _is_plain(data: bytes) -> bool:
    """Such bytes say nothing of the encoding: they read the same in any that they could be in."""
    return data.isascii() and b"\0" not in data


def _guessed(chunks: Iterator[bytes]) -> Iterator[str]:
    """The encoding is chosen once, at the first chunk for which it matters."""
    for chunk in chunks:
        if _is_plain(chunk):
            yield chunk.decode()
        else:
            sample = [chunk, *islice(chunks, 1)]  # the first may end inside its only accent
            yield from _decoded(chain(sample, chunks), _detect(b"".join(sample), USUAL))


def _decoded(chunks: Iterable[bytes], encoding: str, *, strict: bool = False) -> Iterator[str]:
    try:
        yield from codecs.iterdecode(chunks, encoding, "strict" if strict else "replace")
    except UnicodeError:
        raise Problem("file.not_in_encoding", encoding=encoding) from None


def _with_newlines(texts: Iterator[str]) -> Iterator[str]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    yield newlines.decode(next(texts, "").lstrip("\ufeff"))
    yield from map(newlines.decode, texts)
    yield newlines.decode("", final=True)


def folded(text: str) -> str:
    """Lower case and without accents, for matching words."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return text.lower()
