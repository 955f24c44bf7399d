"""What lies in a lab's folder: a notice that the teacher signs, and turns and seats sealed to her.

A class has one secret. Its public key both checks the notice and seals what only she can open.
"""

import json
from functools import lru_cache
from hashlib import sha256
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from nacl.exceptions import CryptoError
from nacl.public import SealedBox
from nacl.signing import SigningKey, VerifyKey

from hanoi.formats import json_text, records, task_json
from hanoi.match.looks import Look
from hanoi.match.players import clean_name
from hanoi.people.book import Book
from hanoi.people.coding import CodeLanguage
from hanoi.people.copies import revision
from hanoi.people.who import Name, Person, Twin

NOTICE_VERSION = 2
NAME_LENGTH = 24  # of a turn's file, before anything that a sync may add
Sealed = TypeVar("Sealed")


class _Pupil(Struct, frozen=True):
    id: str
    name: str
    twin: Twin
    look: Look | None


class Notice(Struct, frozen=True):
    version: int
    id: records.Id
    name: str
    key: records.Key
    revision: float
    pupils: tuple[_Pupil, ...]
    forgotten: tuple[str, ...]  # ids, so that pupils' computers drop their names too
    tasks: tuple[dict[str, str | None], ...]
    signature: str = ""
    # Signed apart: a release that knows nothing of it must still find the rest signed.
    code_language: str = ""
    code_signature: str = ""

    @property
    def is_signed(self) -> bool:
        try:
            key = VerifyKey(bytes.fromhex(self.key))
            key.verify(self.content, bytes.fromhex(self.signature))
            if self.code_language:
                key.verify(self.with_code, bytes.fromhex(self.code_signature))
        except (CryptoError, ValueError):
            return False
        return True

    @property
    def content(self) -> bytes:
        fields = msgspec.to_builtins(replace(self, signature=""))
        del fields["code_language"], fields["code_signature"]
        return json_text.dumps(fields).encode()

    @property
    def with_code(self) -> bytes:
        return self.content + self.code_language.encode(errors="replace")

    @property
    def data(self) -> bytes:
        return f"{json_text.dumps(msgspec.to_builtins(self))}\n".encode()

    def to_book(self) -> Book:
        book = Book()
        book.name, book.tasks = clean_name(self.name), [*map(task_json.to_task, self.tasks)]
        book.code_language = records.or_none(self.code_language, CodeLanguage)
        book.gone = dict.fromkeys(self.forgotten)
        for number, pupil in enumerate(self.pupils, 1):
            book.put(Person(pupil.id, pupil.name, pupil.twin, look=pupil.look, number=number))
        return book


class Letter(Struct):
    """One turn. It has a name only if the notice does not list its player."""

    person: str | None  # or else a guest
    name: Name | None
    result: dict[str, Any]


class Sitter(Struct, frozen=True):
    person: str
    puzzle: str
    position: str | None  # None at Write the function
    idle: records.Seconds  # since they last got nearer


class Seat(Struct, frozen=True):
    at: float
    sitters: Annotated[tuple[Sitter, ...], Meta(max_length=2)]


def notice_of(book: Book, name: str, secret: str) -> Notice:
    signer = SigningKey(bytes.fromhex(secret))
    notice = Notice(
        NOTICE_VERSION,
        book.id or "",
        name,
        bytes(signer.verify_key).hex(),
        float(revision(book)),
        tuple(_Pupil(p.id, p.name, p.twin, p.look) for p in book.present),
        tuple(sorted(filter(book.is_forgotten, book.gone))),
        tuple(map(task_json.to_fields, book.tasks)),
        code_language=str(book.code_language or ""),
    )
    whole, code = (signer.sign(part).signature.hex() for part in (notice.content, notice.with_code))
    return replace(notice, signature=whole, code_signature=notice.code_language and code)


def to_notice(data: bytes) -> Notice | None:
    """It may yet be falsely signed."""
    try:
        notice = records.read(json.loads(data), Notice)
        notice.to_book()
    except (ValueError, RecursionError):
        return None
    return notice if notice.version == NOTICE_VERSION else None


@lru_cache(maxsize=1 << 16)
def name_of_turn(turn_id: str) -> str:
    """So the desk knows which turns it has without opening any."""
    return sha256(turn_id.encode(errors="replace")).hexdigest()[:NAME_LENGTH]


def id_of_unlisted(name: str, class_id: str) -> str:
    """Someone who is not on the list gets the same id on every computer."""
    return Book().new_id(Name(name), class_id)


def seal(content: Letter | Seat, key: str) -> bytes:
    box = SealedBox(VerifyKey(bytes.fromhex(key)).to_curve25519_public_key())
    return box.encrypt(json_text.dumps(msgspec.to_builtins(content)).encode())


def unseal(data: bytes, kind: type[Sealed], secret: str) -> Sealed | None:
    """None for a file that is cut short, another class's, or anything else."""
    try:
        return records.read(json.loads(_opener(secret).decrypt(data)), kind)
    except (CryptoError, ValueError, RecursionError):
        return None


@lru_cache(maxsize=16)
def _opener(secret: str) -> "SealedBox[Any]":
    return SealedBox(SigningKey(bytes.fromhex(secret)).to_curve25519_private_key())
