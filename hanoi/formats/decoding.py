"""Bytes into text, however Notepad, Excel or PowerShell saved them. chardet names the encoding."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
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
    is_unicode = codecs.lookup(name).name.startswith("utf")
    return Decoded(text.removesuffix("\x1a"), None if is_unicode else name)  # DOS ends on Ctrl-Z


def checked_encoding(name: str) -> str:
    try:
        "".encode(name)  # which also refuses codecs that are not for text, such as base64
    except (LookupError, ValueError):
        raise Problem("usage.encoding", value=name) from None
    return name


def text_chunks(stream: BinaryIO, encoding: str | None = None) -> Iterator[str]:
    """As `decode_file`, a piece at a time. The first piece decides the encoding."""
    head = stream.read(_CHUNK)
    chunks = chain([head], iter(partial(stream.read, _CHUNK), b""))
    return _with_newlines(_decoded(chunks, encoding or _detect(head, USUAL), strict=bool(encoding)))


def _detect(data: bytes, candidates: Sequence[str]) -> str:
    import chardet

    # chardet takes a hole, terminal colours and DOS's closing Ctrl-Z for signs of a binary file.
    # Even an empty ranking loads its models, so that a new game does not load them in mid-play.
    sample = data.replace(b"\x1b", b" ").replace(b"\x1a", b" ") or b" "
    if b"\0\0\0\0" in sample:
        sample = _HOLE.sub(lambda hole: b" " * (len(hole[0]) % 4), sample)  # UTF-16 stays in step
    found = chardet.detect(sample, include_encodings=candidates, max_bytes=len(sample) or 1)
    # A picture has no encoding, and what opens as ASCII may go on to other letters.
    return (found["encoding"] or "cp1252").replace("ascii", "utf-8")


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
