"""What the page asks and is told. Each step's question repeats the choices of the steps before it."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta

from svm_ui.scene import MAX_POINTS, KernelName, Point, Scaling, Scene
from svm_ui.scene import Names as SceneNames
from svm_ui.server.endpoints import Ask, Message, Token
from svm_ui.text.locales import Language
from svm_ui.view import Block

MAX_FILE = 20 * 2**20
# A workbook of this size takes about 150 MB to open.
MAX_WORKBOOK_CELLS = 1_000_000
# With more, reading 20 MB of text takes over 150 MB too. Excel stops at about as many.
MAX_LINES = 1_000_000
MAX_WIDER = 3

T = TypeVar("T")
Name = Annotated[str, Meta(max_length=150_000)]
Names = Annotated[tuple[Name, ...], Meta(max_length=1001)]
Place = Annotated[int, Meta(ge=0, le=1000)]
Steps = Annotated[int, Meta(ge=0, le=MAX_WIDER)]
Mark = Literal[".", ","]
SourceName = Literal["wine", "iris", "breast_cancer", "digits", "playground", "upload", "paste"]


class Reading(Message, frozen=True):
    """None leaves a guess to the reader."""

    encoding: Token | None
    separator: Token | None
    decimal: Mark | None
    header_line: Place | None
    sheet: Name | None
    column_decimals: Annotated[tuple[tuple[Name, Mark], ...], Meta(max_length=1000)]
    dashes: Literal["zero", "missing"] | None
    merge_spellings: bool


class Upload(Message, frozen=True):
    """A file, by the digest that `data.put` gave it."""

    digest: Token
    name: Annotated[str, Meta(max_length=300)]
    reading: Reading


class Source(Message, frozen=True, omit_defaults=True):
    """The last three fields are those of the playground's scene."""

    name: SourceName
    file: Upload | None
    points: Annotated[tuple[Point, ...], Meta(max_length=MAX_POINTS)]
    names: SceneNames | None = None
    scaling: Scaling | None = None


class Split(Message, frozen=True):
    """Names that the table lacks are ignored. `codes` are numeric columns to treat as categories."""

    label: Name | None
    without: Names
    predictors: Names | None
    codes: Names
    share: Annotated[float, Meta(ge=0.05, le=0.5)]
    seed: Annotated[int, Meta(ge=0, lt=2**32)]
    fill: bool


# What the page asks for until the student changes it, as in web/kept.js.
USUAL_SPLIT = Split(None, (), None, (), 0.25, 0, False)


class Tuning(Message, frozen=True):
    standardise: bool
    kernel: KernelName
    folds: Annotated[int, Meta(ge=2, le=10)]
    weighted: bool
    wider: tuple[Steps, Steps, Steps, Steps]


class AskTable(Ask, frozen=True):
    """`who` names the browser's tab, which holds one place in each queue."""

    who: Token
    source: Source


class AskSplit(AskTable, frozen=True):
    split: Split


class AskPlot(AskTable, frozen=True):
    """Of more than two `columns`, the best two are taken. `tool` is the class of rows that have none."""

    lang: Language
    label: Name | None = None
    columns: Names = ()
    classes: tuple[Name, Name] | None = None
    without: Names = ()
    tool: Literal[1, -1] = 1


class AskPicture(AskSplit, frozen=True):
    """With `apart`, the test rows are drawn as put away."""

    apart: bool
    lang: Language


class AskSketch(AskSplit, frozen=True):
    kernel: KernelName


class AskSearch(AskSplit, frozen=True):
    tuning: Tuning


class AskFit(AskSearch, frozen=True):
    cell: tuple[Place, Place]


class AskMachine(AskFit, frozen=True):
    """Without `axes` the picture is on the principal components. Equal ones ask for the most telling two."""

    machine: Place | None
    axes: tuple[Place, Place] | None
    lang: Language = "en"


class AskTest(AskFit, frozen=True):
    lang: Language = "en"


class AskTyped(AskFit, frozen=True):
    typed: Annotated[tuple[tuple[Name, Name], ...], Meta(max_length=1000)]
    lang: Language


class AskSecond(AskFit, frozen=True):
    second: Upload


class AskDownload(AskFit, frozen=True):
    what: Literal["notebook", "script", "r", "short", "alpha", "test", "second"]
    machine: Place | None
    second: Upload | None
    lang: Language


class Remark(Message, frozen=True):
    """A note or a refusal, as a label's name and its values."""

    code: str
    values: dict[str, str | int | float]
    warning: bool = False


class Turn(Message, Generic[T], frozen=True):
    """A result, a fault, or else how many are ahead in the queue and how much is done."""

    result: T | None = None
    fault: Remark | None = None
    ahead: int = 0
    share: float = 0.0


class Doubt(Message, frozen=True):
    column: str
    example: str
    with_point: float
    with_comma: float


class ReadAs(Message, frozen=True):
    """How a file was read. After a `refusal` it still has the sheets, since another may cure it."""

    notes: list[Remark]
    doubts: list[Doubt]
    sheets: tuple[str, ...]
    workbook: bool
    dashes: bool
    refusal: Remark | None = None


class Digit(Message, frozen=True):
    """A digit's 8 × 8 pixels, from 0 to 16."""

    pixels: list[int]
    caption: str


class Outline(Message, frozen=True):
    """`classes` has the values of each column with few, and `usual` omits identifiers and sparse ones."""

    read: ReadAs
    columns: tuple[str, ...] = ()
    head: tuple[list[str | float | None], ...] = ()
    rows: int = 0
    label: str = ""
    classes: tuple[tuple[str, list[str]], ...] = ()
    usual: tuple[str, ...] = ()
    sparse: tuple[str, ...] = ()
    codes: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()
    pictures: tuple[Digit, ...] = ()


class Partition(Message, frozen=True):
    """`counts` has a class's training and test rows. `weights` has shares of distance, raw and scaled."""

    counts: list[tuple[str, int, int]]
    unequal: bool
    one_hot: list[str]
    texts: list[str]
    words: int
    width: int
    gaps: list[tuple[str, int]]
    incomplete: int
    usable: int
    copies: int
    weights: list[tuple[str, float, float]]
    unscaled: int
    effect: tuple[float, float] | None


class Picture(Message, frozen=True):
    blocks: list[Block]


class PlotChoices(Message, frozen=True):
    """What else of a table could be plotted. Of the `rows` that have both columns, the scene has `drawn`.

    `others` counts the rows of other classes.
    """

    columns: list[str]
    labels: list[str]
    label: str
    classes: list[str]
    rows: int
    drawn: int
    others: int
    incomplete: int
    warnings: list[Remark]


class Plotted(Message, frozen=True):
    scene: Scene
    link: str
    choices: PlotChoices


class Searched(Message, frozen=True):
    """A row for each C. With no `scores` it is only the grid, and `best` is where to start."""

    costs: tuple[float, ...]
    parameter: str | None
    values: list[float]
    best: tuple[int, int]
    edges: tuple[bool, bool, bool, bool] = (False, False, False, False)
    scores: list[list[float | None]] | None = None
    spreads: list[list[tuple[float | None, float | None]]] | None = None
    stopped: list[list[bool]] | None = None
    refusal: Remark | None = None


class Figures(Message, frozen=True):
    support: int
    b: float
    objective: float
    errors: int


class Flat(Message, frozen=True):
    """Each point is its two coordinates, its sign and whether α > 0. With one axis, f is the second.

    `titles` name the `axes`, and the first of the `classes` is +1.
    """

    kind: Literal["model", "slice", "projection", "along_f", "curve"]
    axes: tuple[int, ...]
    share: float
    ticks: list[list[float]]
    f: list[float]
    points: list[tuple[float, float, int, bool]]
    titles: list[str]
    classes: tuple[str, str]


class SolvedDual(Message, frozen=True):
    """`listed` has the largest α, each with its line, class and y·f."""

    pairs: list[tuple[str, str]]
    machine: int
    support: int
    rows: int
    features: list[str]
    flat: Flat
    ours: Figures
    theirs: Figures | None
    difference: float
    converged: bool
    residual: float
    gap: float
    indefinite: bool
    b_range: tuple[float, float]
    bounded: int
    listed: list[tuple[int, str, float, float]]
    pictures: tuple[Digit, ...]
    warnings: list[Block]
    weights: list[Block]


class TestScore(Message, frozen=True):
    model: str
    accuracy: float
    interval: tuple[float, float]
    balanced: float


class Field(Message, frozen=True):
    """A predictor, with its value in the first test row. A category has `levels`."""

    name: str
    value: str | float | None
    levels: tuple[str, ...] | None
    free_text: bool


class Tested(Message, frozen=True):
    """The scores are the SVM's, the baseline's, and then the rivals'."""

    classes: tuple[str, ...]
    majority: str
    unequal: bool
    scores: list[TestScore]
    verdict: Literal["better", "barely", "no_better"]
    confusion: list[list[int]]
    ties: int
    line: int
    fields: list[Field]
    pictures: tuple[Digit, ...]
    warnings: list[Block]


class Classified(Message, frozen=True):
    """With no `winner`, the remarks say why."""

    remarks: list[Remark]
    winner: str = ""
    f: float = 0.0
    votes: tuple[tuple[str, int], ...] = ()
    tied: bool = False


class Counted(Message, frozen=True):
    read: ReadAs
    counts: tuple[tuple[str, int], ...] = ()
    remarks: tuple[Remark, ...] = ()
