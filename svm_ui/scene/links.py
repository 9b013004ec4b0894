"""A scene as the `s=` of a share link. See docs/formats.md. A released version never changes."""

import base64
import re
import struct
import zlib
from collections.abc import Iterable, Sequence
from typing import cast

import msgspec

from svm_ui.scene import MAX_POINTS, Point, Scaling, Scene, units

# The largest scene, with every number stored as a float64, takes under 15,500 characters.
MAX_LENGTH = 16_000

# The links' own tables, apart from the scene's so that reordering those cannot change what a link means.
_KERNELS = ("linear", "polynomial", "rbf", "sigmoid")
_LABELS = (1, -1, 2, 3, 4)
_FIRST_LAYERS = ("regions", "margin", "alpha", "w", "slack", "probe", "snap")
_LAYERS = {
    "1": _FIRST_LAYERS,
    **dict.fromkeys("23", (*_FIRST_LAYERS, "test")),
    "4": (*_FIRST_LAYERS, "test", "bare"),
}
_EXTRAS = ("names", "scaling", "own_units")
_POPULATIONS = (None, "blobs", "overlap", "moons", "circles", "xor", "spirals")
_CONTROLS = ("points", "kernel", "C", "parameters", "data", "layers", "numbers", "solution")
_PARAMETERS = ("gamma", "r", "kappa", "theta")
_FLOAT64 = 7
# More would not fit the nine bytes of an integer.
_MAX_DIGITS = 2**58


class LinkError(ValueError):
    """A link that cannot be opened. `reason` is "damaged", "too_long", "version" or "range"."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"cannot open the link: {reason}")
        self.reason = reason


def _integer(value: int) -> bytes:
    out = bytearray()
    while value >= 128:
        value, low = divmod(value, 128)
        out.append(128 + low)
    return bytes([*out, value])


def _number(x: float) -> bytes:
    for places in range(_FLOAT64):
        digits = round(x * 10**places)
        if digits / 10**places == x and abs(digits) < _MAX_DIGITS:
            return _integer((2 * abs(digits) - (digits < 0)) * 8 + places)
    return _integer(_FLOAT64) + struct.pack(">d", x)


def _text(text: str) -> bytes:
    return _integer(len(text.encode())) + text.encode()


def _flags(chosen: Iterable[str], table: Sequence[str]) -> bytes:
    return _integer(sum(1 << table.index(name) for name in set(chosen)))


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)


def _standardised(points: Iterable[Point], scaling: Scaling) -> tuple[Point, ...]:
    (mean1, deviation1), (mean2, deviation2) = scaling
    return tuple(((x1 - mean1) / deviation1, (x2 - mean2) / deviation2, y) for x1, x2, y in points)


def _extras(scene: Scene, *, own_units: bool) -> bytes:
    """What version 4 adds."""
    has = scene.names, scene.scaling, own_units
    return b"".join(
        [
            _flags((name for name, there in zip(_EXTRAS, has, strict=True) if there), _EXTRAS),
            *map(_text, (*scene.names.axes, *scene.names.classes) if scene.names else ()),
            *(_number(x) for moments in scene.scaling or () for x in moments),
            _number(scene.aspect),
        ]
    )


def encode(scene: Scene) -> str:
    """The scene as URL-safe text, with every number exact. It is in the oldest version that can hold it."""
    version = "2" if scene.population or "test" in scene.layers else "1"
    version = version if scene.kernel in _KERNELS else "3"
    version = "4" if scene.names or scene.scaling or scene.aspect != 1 or "bare" in scene.layers else version
    # A table's own values have few digits, and standardised ones have seventeen.
    own = units.own_points(scene.points, scene.scaling)
    own_units = scene.scaling is not None and _standardised(own, scene.scaling) == scene.points
    points = own if own_units else scene.points
    numbers = [scene.C or 0.0, *(getattr(scene, name) for name in _PARAMETERS), *scene.view, *scene.probe]
    body = b"".join(
        [
            _text(scene.kernel) if version >= "3" else _integer(_KERNELS.index(scene.kernel)),
            _integer(scene.degree),
            *map(_number, numbers),
            _flags(scene.layers, _LAYERS[version]),
            _flags(scene.hidden, _CONTROLS),
            _flags(scene.locked, _CONTROLS),
            _text(scene.note),
            _integer(len(scene.points)),
            *(_number(x1) + _number(x2) + _integer(_LABELS.index(y)) for x1, x2, y in points),
        ]
    )
    if version != "1":
        name, noise = scene.population or (None, 0.0)
        body += _integer(_POPULATIONS.index(name)) + _number(noise)
    if version == "4":
        body += _extras(scene, own_units=own_units)
    return version + base64.urlsafe_b64encode(body + _checksum(body)).decode().rstrip("=")


class _Reader:
    """Reads back what the functions above write."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.place = 0

    def take(self, count: int) -> bytes:
        if self.place + count > len(self.data):
            raise LinkError("damaged")
        self.place += count
        return self.data[self.place - count : self.place]

    def integer(self) -> int:
        value = 0
        for shift in range(0, 63, 7):
            byte = self.take(1)[0]
            value |= (byte & 127) << shift
            if byte < 128:
                return value
        raise LinkError("damaged")

    def number(self) -> float:
        folded, places = divmod(self.integer(), 8)
        if places == _FLOAT64:
            return float(struct.unpack(">d", self.take(8))[0])
        digits = -(folded + 1) // 2 if folded % 2 else folded // 2
        return float(digits / 10**places)

    def text(self) -> str:
        return self.take(self.integer()).decode()

    def choice(self, table: Sequence[object]) -> object:
        index = self.integer()
        if index >= len(table):
            raise LinkError("range")
        return table[index]

    def flags(self, table: Sequence[str]) -> list[str]:
        mask = self.integer()
        if mask >> len(table):
            raise LinkError("range")
        return [name for bit, name in enumerate(table) if mask >> bit & 1]


def _read_extras(read: _Reader, points: object) -> dict[str, object]:
    has, fields = read.flags(_EXTRAS), dict[str, object]()
    if "names" in has:
        fields["names"] = {part: (read.text(), read.text()) for part in ("axes", "classes")}
    if "scaling" in has:
        fields["scaling"] = scaling = msgspec.convert([(read.number(), read.number()) for _ in "12"], Scaling)
        if "own_units" in has:
            fields["points"] = _standardised(cast(list[Point], points), scaling)
    return fields | {"aspect": read.number()}


def _fields(read: _Reader, version: str) -> dict[str, object]:
    fields = {
        "kernel": read.text() if version >= "3" else read.choice(_KERNELS),
        "degree": read.integer(),
        "C": read.number() or None,
        **{name: read.number() for name in _PARAMETERS},
        "view": [read.number() for _ in range(3)],
        "probe": [read.number() for _ in range(2)],
        "layers": read.flags(_LAYERS[version]),
        "hidden": read.flags(_CONTROLS),
        "locked": read.flags(_CONTROLS),
        "note": read.text(),
    }
    n = read.integer()
    if n > MAX_POINTS:
        raise LinkError("range")
    fields["points"] = [(read.number(), read.number(), read.choice(_LABELS)) for _ in range(n)]
    if version != "1":
        name, noise = read.choice(_POPULATIONS), read.number()
        fields["population"] = (name, noise) if name else None
    if version == "4":
        fields |= _read_extras(read, fields["points"])
    if read.place != len(read.data):
        raise LinkError("damaged")
    return fields


def decode(text: str) -> Scene:
    """The scene of a link, or `LinkError`."""
    if len(text) > MAX_LENGTH:
        raise LinkError("too_long")
    if not re.fullmatch(r"[1-9][\w-]{8,}", text, re.ASCII) or len(text) % 4 == 2:
        raise LinkError("damaged")
    if text[0] not in _LAYERS:
        raise LinkError("version")
    data = base64.urlsafe_b64decode(text[1:] + "==")
    body = data[:-4]
    if data[-4:] != _checksum(body):
        raise LinkError("damaged")
    try:
        return msgspec.convert(_fields(_Reader(body), text[0]), Scene)
    except UnicodeDecodeError as error:
        raise LinkError("damaged") from error
    except msgspec.ValidationError as error:
        raise LinkError("range") from error
