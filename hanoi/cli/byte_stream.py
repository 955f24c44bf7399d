"""Writing very many bytes to the standard output."""

import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache

Writer = Callable[[bytes], None]

_PIPE_BYTES = 1 << 20
_LARGE_BLOCK = 1 << 16


def write_bytes(data: bytes) -> None:
    view = memoryview(data)
    while view:  # unbuffered output may take only a part
        view = view[sys.stdout.buffer.write(view) :]


def is_pipe() -> bool:
    with suppress(OSError):
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return False


def fastest_writer(*, repeats: bool) -> Writer:
    """`repeats` promises that the large chunks are the same few, over and over."""
    if sys.platform == "linux" and is_pipe():
        import fcntl

        with suppress(OSError):  # a wider pipe is filled less often
            fcntl.fcntl(sys.stdout.fileno(), fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        if repeats and hasattr(os, "memfd_create"):
            return _lend_to_pipe
    return write_bytes


def _lend_to_pipe(data: bytes) -> None:
    """Linux can pass the pages of a file to a pipe without copying them."""
    sent = 0
    if len(data) >= _LARGE_BLOCK:
        sys.stdout.flush()
        with suppress(OSError):  # the plain write below goes on, or meets the same fault
            block, pipe = _in_memory_file(data), sys.stdout.fileno()
            while count := os.sendfile(pipe, block, sent, len(data) - sent):
                sent += count
    write_bytes(data[sent:])


@cache
def _in_memory_file(data: bytes) -> int:
    descriptor: int = os.memfd_create("hanoi")
    os.write(descriptor, data)
    return descriptor
