"""Version 2 codes, which carry own questions, points and grading. Version 1 is the catalogue's."""

import base64
import hashlib
import re
import zlib
from collections import Counter
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from svm_core.exercises.catalogue import (
    KINDS,
    LEVELS,
    MAX_PROBLEMS,
    CodeError,
    ExerciseSet,
    ProblemId,
    drawn,
    student_number,
)
from svm_ui.exercises.items import Digest, Generated, Item, Own, Paper, Seed
from svm_ui.server.endpoints import MAX_CODE, Message, Token

MAX_UNPACKED = 200_000

T = TypeVar("T")


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:32]


def inflate(data: bytes, kind: type[T]) -> T:
    """Raises `CodeError`. zlib's own checksum gives away a slip or a cut."""
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(data, MAX_UNPACKED)
        if stream.eof and not stream.unused_data:
            return msgspec.json.decode(text, type=kind)
    except (zlib.error, msgspec.DecodeError, UnicodeError):
        pass
    raise CodeError("damaged")


def deflate(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value), 9)


def pack(prefix: str, value: Message) -> str:
    code = prefix + base64.urlsafe_b64encode(deflate(value)).decode().rstrip("=")
    if len(code) > MAX_CODE or len(msgspec.json.encode(value)) > MAX_UNPACKED:
        raise CodeError("too_long")
    return code


def unpack(prefix: str, code: str, kind: type[T]) -> T:
    body = code.removeprefix(prefix)
    if (
        len(code) > MAX_CODE
        or body == code
        or len(body) % 4 == 1
        or not re.fullmatch(r"[\w-]+", body, re.ASCII)
    ):
        raise CodeError("damaged")
    return inflate(base64.urlsafe_b64decode(body + "=="), kind)


def without_key(item: Item) -> Item:
    return replace(item, key=None) if isinstance(item, Own) else item


class ProblemRef(Message, frozen=True):
    """One problem. `seed` is for a generated one that is not graded; the last four are for any that is."""

    item: Item
    seed: Seed = 0
    id: Digest = ""
    student: Token = ""
    place: Annotated[int, Meta(ge=0, lt=MAX_PROBLEMS)] = 0
    release: Digest = ""

    @classmethod
    def read(cls, code: str) -> "ProblemRef":
        if code.startswith("2-"):
            return unpack("2-p", code, cls)
        name = ProblemId.read(code)
        return cls(Generated(name.kind, name.level, 1), name.seed)

    @property
    def plain(self) -> ProblemId | None:
        item = self.item
        return (
            ProblemId(item.kind, item.level, self.seed)
            if isinstance(item, Generated) and not self.id
            else None
        )

    @property
    def kind(self) -> str:
        """A teacher's own question has none."""
        return self.item.kind if isinstance(self.item, Generated) else ""

    @property
    def code(self) -> str:
        return self.plain.code if self.plain else pack("2-p", self)

    @property
    def key(self) -> str:
        """What a browser keeps the student's answers under. Releasing the solutions does not change it."""
        if self.plain:
            return self.plain.code
        item = self.item
        kind = (
            f"{item.kind}-{item.level}"
            if isinstance(item, Generated)
            else "open-0"
            if item.how == "open"
            else "own-0"
        )
        name = digest(self.id, self.student, self.place) if self.id else digest(replace(item, points=1.0))
        return f"2-{kind}-{int(name[:12], 16)}"

    @property
    def sealed(self) -> bool:
        return bool(self.id) and digest(self.release) != self.id


class Assignment(Message, frozen=True):
    """A paper as a link carries it. A graded one has an id, and its keys only along with the release."""

    paper: Paper
    id: Digest = ""
    release: Digest = ""

    @classmethod
    def of(cls, paper: Paper, secret: str) -> "Assignment":
        """The teacher's own copy. Other problems get another release, so one never opens the next set."""
        paper = replace(paper, exam=None)
        if not paper.graded:
            return cls(paper).checked()
        if not secret:
            raise CodeError("sealed")
        posed = [replace(without_key(item), points=1.0) for item in paper.items]
        release = digest(secret, paper.seed, posed)
        return cls(paper, digest(release), release).checked()

    @classmethod
    def read(cls, code: str) -> "Assignment":
        if code.startswith("2-"):
            return unpack("2-s", code, cls).checked()
        old = ExerciseSet.read(code)
        items = tuple(Generated(kind, level, 1) for kind, level in old.order)
        return cls(Paper("", items, old.seed, old.personal, graded=False))

    def checked(self) -> "Assignment":
        generated = [item for item in self.paper.items if isinstance(item, Generated)]
        if not self.paper.items:
            raise CodeError("empty")
        known = all(item.kind in KINDS and item.level in LEVELS for item in generated)
        if not known or self.paper.graded != bool(self.id):
            raise CodeError("damaged")
        return self

    @property
    def for_students(self) -> "Assignment":
        items = tuple(map(without_key, self.paper.items))
        return Assignment(replace(self.paper, items=items), self.id) if self.id else self

    @property
    def sealed(self) -> bool:
        return bool(self.id) and digest(self.release) != self.id

    @property
    def personal(self) -> bool:
        return self.paper.personal or self.paper.graded

    @property
    def code(self) -> str:
        """In version 1 where that can say it, since it is far shorter."""
        paper = self.paper
        order = [(item.kind, item.level) for item in paper.items if isinstance(item, Generated)]
        if order:
            kinds, levels = (frozenset(column) for column in zip(*order, strict=True))
            try:
                old = ExerciseSet(kinds, levels, order.count(order[0]), paper.seed, paper.personal).code
                if Assignment.read(old) == self:
                    return old
            except CodeError:
                pass
        return pack("2-s", self)

    def refs(self, student: str) -> list[ProblemRef]:
        whose = student_number(student) if self.personal else ""
        copies: Counter[tuple[str, int]] = Counter()
        found = []
        for place, item in enumerate(self.paper.items):
            if self.id:
                found.append(ProblemRef(item, 0, self.id, whose, place, self.release))
            elif isinstance(item, Generated):
                kind = item.kind, item.level
                found.append(ProblemRef(item, drawn(self.paper.seed, whose, *kind, copies[kind]).seed))
                copies[kind] += 1
            else:
                found.append(ProblemRef(item))
        return found
