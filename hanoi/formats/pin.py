"""The desk's PIN, as it is stored: salted and hashed."""

import re
from functools import lru_cache
from os import urandom

from hanoi.text.message import Problem

_ROUNDS = 200_000
_STORED = r"pbkdf2-sha256:[1-9][0-9]{0,6}:[0-9a-f]{32}:[0-9a-f]{64}"


def checked_pin(text: str) -> str:
    """Empty is no PIN."""
    if not re.fullmatch(r"([0-9]{4,12})?", text.strip()):
        raise Problem("pin.digits")
    return text.strip()


def hashed(pin: str) -> str:
    salt = urandom(16).hex()
    return f"pbkdf2-sha256:{_ROUNDS}:{salt}:{_digest(pin, salt, _ROUNDS)}"


def to_hash(stored: object) -> str | None:
    """Anything else is no PIN, so that any change by hand resets it."""
    return stored if isinstance(stored, str) and re.fullmatch(_STORED, stored) else None


def opens(pin: str, stored: str) -> bool:
    _, rounds, salt, digest = stored.split(":")
    return bool(pin) and _digest(pin, salt, int(rounds)) == digest


@lru_cache(maxsize=32)
def _digest(pin: str, salt: str, rounds: int) -> str:
    import hashlib  # which is slow to load

    return hashlib.pbkdf2_hmac("sha256", pin.encode(), bytes.fromhex(salt), rounds).hex()
