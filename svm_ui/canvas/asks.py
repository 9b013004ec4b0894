"""What any canvas may ask: a preset, typed points or a probe, standardising, a link, a program, a table."""

from collections.abc import Iterable
from typing import Annotated, Literal
from urllib.parse import urlencode

import numpy as np
import segno
from msgspec import Meta

from svm_core.experiments.populations import circles_test_set
from svm_core.presets import MAX_SEED, MIN_POINTS, PRESETS, fresh_points
from svm_ui.canvas.outcome import solve_points
from svm_ui.scene import (
    MAX_COORDINATE,
    MAX_MEASURE,
    MAX_POINTS,
    SIGNS,
    Names,
    Point,
    Population,
    Scene,
    View,
    as_points,
    links,
    preset_scene,
    units,
)
from svm_ui.scene.typed import IsTableError, PointsError, parse_points
from svm_ui.server.endpoints import Ask, Code, Message, RefusedError, Token, endpoint
from svm_ui.server.network import network_addresses
from svm_ui.text import Text
from svm_ui.text.locales import LOCALES, Language
from svm_ui.text.spreadsheet import Cell, as_csv
from svm_ui.view.form import MAX_ANSWER

MAX_TYPED = 50_000
# Past this a QR code is too dense for a phone at the back of the room.
MAX_QR_LENGTH = 1200

# A page's public address, which only the browser knows.
Base = Annotated[str, Meta(max_length=500, pattern=r"^https?://[!-~]+\Z")]


class AskPreset(Ask, frozen=True):
    name: Token
    n: Annotated[int, Meta(ge=MIN_POINTS, le=MAX_POINTS)] = 40
    noise: Annotated[float, Meta(ge=0, le=1)] | None = None
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] = 0


class NewScene(Message, frozen=True):
    scene: Scene


@endpoint("preset")
def preset(ask: AskPreset) -> NewScene:
    if ask.name not in PRESETS:
        raise RefusedError("refused")
    return NewScene(preset_scene(ask.name, ask.n, ask.noise, ask.seed))


class AskTestPoints(Ask, frozen=True):
    """None is the lecture's experiment on circles."""

    population: Population | None


class Sample(Message, frozen=True):
    points: tuple[Point, ...]


@endpoint("test_points")
def fresh(ask: AskTestPoints) -> Sample:
    return Sample(as_points(*(fresh_points(*ask.population) if ask.population else circles_test_set())))


class AskPoints(Ask, frozen=True):
    """A scene's `names` can be typed as classes, and a `standardised` one takes larger values."""

    text: Annotated[str, Meta(max_length=MAX_TYPED)]
    label: Literal[1, -1]
    names: Names | None = None
    standardised: bool = False


class TypedPoints(Message, frozen=True):
    """In the data's own units."""

    points: list[tuple[float, float, int]]


@endpoint("points")
def points(ask: AskPoints) -> TypedPoints:
    """The refusal "table" sends the text to `data.plot`, which has the memory and the queue for it."""
    classes, limit = (
        ask.names.classes if ask.names else (),
        MAX_MEASURE if ask.standardised else MAX_COORDINATE,
    )
    try:
        return TypedPoints(parse_points(ask.text, ask.label, classes, limit))
    except IsTableError:
        raise RefusedError("table") from None
    except PointsError as error:
        raise RefusedError(error.reason, line=error.line, text=error.text) from None


class AskProbe(Ask, frozen=True):
    """One of the probe's two values, in the data's own units."""

    scene: Scene
    axis: Literal[0, 1]
    text: Annotated[str, Meta(max_length=MAX_ANSWER)]
    lang: Language


class ProbePlace(Message, frozen=True):
    probe: tuple[float, float]
    view: View


@endpoint("probe")
def probe(ask: AskProbe) -> ProbePlace:
    """As on /your_data, 4.500 is whichever of its two readings lies among the data."""
    from svm_core.pipeline.new_rows import Measure  # It loads pandas, which a first visit does without.

    scene, own = ask.scene, list(units.own_place(ask.scene.probe, ask.scene.scaling))
    column = units.own_columns(scene)[:, ask.axis] if scene.points else np.array(own[ask.axis])
    own[ask.axis] = Measure(column.min(), column.max(), "", None).read(ask.text, LOCALES[ask.lang].decimal)
    place = units.as_seen(np.array(own), scene.scaling)
    if not units.fits_unscaled(place):
        raise RefusedError("bad_value")
    return ProbePlace((float(place[0]), float(place[1])), units.view_with(scene, place))


class AskStandardise(Ask, frozen=True):
    scene: Scene
    on: bool


@endpoint("standardise")
def standardise(ask: AskStandardise) -> NewScene:
    if not ask.scene.points:
        raise RefusedError("empty")
    X = units.own_columns(ask.scene)
    if abs(X).max() > (MAX_MEASURE if ask.on else MAX_COORDINATE):
        raise RefusedError("too_large")
    return NewScene(units.switched(ask.scene, standardise=ask.on))


class AskLink(Ask, frozen=True):
    base: Base
    scene: Scene
    lang: Language
    projector: bool = False


class Link(Message, frozen=True):
    """`qr` is a picture of `url` as a data address, or None if it would be too dense."""

    url: str
    qr: str | None

    @classmethod
    def to(cls, base: str, /, **query: str) -> "Link":
        return cls.of(f"{base}?{urlencode(query)}")

    @classmethod
    def of(cls, url: str) -> "Link":
        if len(url) > MAX_QR_LENGTH:
            return cls(url, None)
        # Any mask is valid, and choosing the best one is most of the cost.
        return cls(url, segno.make_qr(url, error="L", mask=0).png_data_uri(scale=1, border=4))


@endpoint("link")
def link(ask: AskLink) -> Link:
    projector = {"projector": "true"} if ask.projector else {}
    return Link.to(ask.base, lang=ask.lang, **projector, s=links.encode(ask.scene))


class AskPageLink(Ask, frozen=True):
    base: Base
    query: Annotated[dict[Token, Code], Meta(max_length=3)]


@endpoint("page_link")
def page_link(ask: AskPageLink) -> Link:
    return Link.to(ask.base, **ask.query)


class Addresses(Message, frozen=True):
    addresses: list[str]


@endpoint("addresses", local=True)
def addresses(_: Ask) -> Addresses:
    """For links and QR codes, since "localhost" would lead each phone to itself."""
    return Addresses(network_addresses())


class AskProgram(Ask, frozen=True):
    scene: Scene
    lang: Language
    form: Literal["notebook", "script", "r", "short"]


class Download(Message, frozen=True):
    text: str


@endpoint("program")
def program(ask: AskProgram) -> Download:
    from svm_ui.export import program_for_scene

    scene = ask.scene
    if set(scene.y) != {-1, 1}:
        raise RefusedError("one_class")
    if ask.form == "r" and not scene.kernel_function.svc_kernel:
        raise RefusedError("not_in_r")
    return Download(program_for_scene(scene, ask.lang, ask.form))


class AskSceneTable(Ask, frozen=True):
    scene: Scene
    lang: Language
    solution: bool


@endpoint("scene_table")
def scene_table(ask: AskSceneTable) -> Download:
    """The points as CSV, in the data's own units, or with `solution` the α table."""
    scene, names = ask.scene, ask.scene.names or Names(("x1", "x2"))
    named, own = names.classes != SIGNS, units.own_points(scene.points, scene.scaling)
    word = Text(ask.lang, "canvas")
    head = [*names.axes, word("probe.class") if named else "y"]
    rows: list[list[Cell]] = [[x1, x2, names.of(y) if named else y] for x1, x2, y in own]
    if not ask.solution:
        return Download(as_csv([head, *rows], ask.lang))
    svm = solve_points(scene.X, scene.y, scene.kernel_function, scene.cost, None).svm
    if svm is None:
        raise RefusedError("unsolved")
    columns: list[tuple[str, Iterable[Cell]]] = [("y", svm.y)] * named
    columns += [("alpha", svm.alpha), ("yf", svm.functional_margin), ("xi", svm.slack), ("role", svm.roles)]
    if scene.scaling:
        columns += [(word("units.column", name=name), z) for name, z in zip(names.axes, svm.X.T, strict=True)]
    more, values = zip(*columns, strict=True)
    rows = [[*row, *rest] for row, *rest in zip(rows, *values, strict=True)]
    return Download(as_csv([[*head, *more], *rows], ask.lang))
