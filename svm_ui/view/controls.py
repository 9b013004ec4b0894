"""What the student works. A control only changes the scene, so Undo and a reload need no wiring.

A control's name is one of the scene's `values`, or else a field of the scene, such as "C" or "kernel".
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from msgspec import field

from svm_core.experiments.sweeps import log_stops
from svm_ui.scene import Layer, Scene
from svm_ui.server.endpoints import Message
from svm_ui.view.values import PlainText, Text

# By name, as a control's is.
Sets = Mapping[str, Any]


def changed(scene: Scene, sets: Sets) -> Scene:
    own = set(Scene.__struct_fields__) - scene.values.keys()
    fields = {name: value for name, value in sets.items() if name in own}
    values = {name: float(value) for name, value in sets.items() if name not in fields}
    if fields.get("C") == math.inf:
        fields["C"] = None
    return scene.but(**{**fields, "values": {**fields.get("values", scene.values), **values}})


def taken(scene: Scene, *names: str) -> dict[str, Any]:
    """Some fields of another scene, for an option to set."""
    return {name: getattr(scene, name) for name in names}


def even(low: float, high: float, by: float) -> list[float]:
    return [round(low + k * by, 9) + 0.0 for k in range(round((high - low) / by) + 1)]


def powers(low: int, high: int) -> list[float]:
    """Round values from 10^low to 10^high, nearly even on a log scale."""
    return [*log_stops(low, high)]


class Control(Message, frozen=True, tag=str.lower): ...


class Slider(Control, frozen=True):
    """`label` is what a screen reader calls it, and `shows` is beside it in place of the number.

    With `frames`, the browser gets the view at every stop, so sliding needs no network. Turn that off where a
    stop costs a solve. A finger need only come near the `detent`. `sets` has what else each stop changes.
    """

    name: str
    stops: Sequence[float | None]
    symbol: Text
    label: PlainText
    shows: PlainText | None = None
    detent: float | None = None
    frames: bool = True
    sets: Sequence[Sets] = ()


class Player(Control, frozen=True):
    """Buttons that step or play a value from 0 to `length`. `stops` are where the browser gets a frame."""

    name: str
    length: int
    stops: Sequence[float] = ()


class Option(Message, frozen=True):
    """A button, which `Press` calls by `name`. It `sets` some of the scene, or `opens` a path of the app.

    In a choice it looks pressed while the scene has all that it sets, unless `pressed` says.
    """

    name: str
    text: Text
    sets: Sets = field(default_factory=dict)
    opens: str = ""
    pressed: bool | None = None
    disabled: bool = False
    primary: bool = False


class Buttons(Control, frozen=True):
    """As a row of `actions`, as one `choice`, as tick boxes, or as a menu with `label` on it.

    A room puts away those that `lead_away` from the points that the class is asked about.
    """

    options: Sequence[Option]
    look: Literal["actions", "choice", "ticks", "menu"] = "actions"
    label: PlainText | None = None
    lead_away: bool = False


def choice(name: str, label: object, options: Mapping[Any, object]) -> Buttons:
    """One of some values, each with its text. `Press` calls an option `<name>=<value>`."""
    buttons = [Option(f"{name}={value}", text, {name: value}) for value, text in options.items()]
    return Buttons(buttons, "choice", label)


def tick(scene: Scene, name: str, text: object) -> Buttons:
    """A tick box for a value that is 0 or 1."""
    on = bool(scene.values[name])
    return Buttons([Option(name, text, {name: float(not on)}, pressed=on)], "ticks")


def layer(scene: Scene, name: Layer) -> Buttons:
    """A tick box for one of the scene's layers."""
    on = name in scene.layers
    layers = tuple(other for other in scene.layers if other != name) + (() if on else (name,))
    return Buttons([Option(name, f"layer.{name}", {"layers": layers}, pressed=on)], "ticks")


def cost(stops: Iterable[float] | None = None, *, hard: bool = False, frames: bool = False) -> Slider:
    """The slider of C. With `hard`, its last stop is the hard margin."""
    all_stops = [*(powers(-3, 4) if stops is None else stops), *([None] if hard else [])]
    return Slider("C", all_stops, "$C$", "slider.C", frames=frames)


_PARAMETERS: dict[str, tuple[str, Sequence[float]]] = {
    "gamma": (r"$\gamma$", powers(-3, 3)),
    "degree": ("$d$", list(range(1, 9))),
    "r": ("$r$", even(0, 5, 0.25)),
    "kappa": (r"$\kappa$", powers(-3, 1)),
    "theta": (r"$\theta$", even(-5, 5, 0.25)),
}


def parameter(name: str, stops: Sequence[float] | None = None, *, frames: bool = False) -> Slider:
    """The slider of one of the kernels' parameters."""
    symbol, usual = _PARAMETERS[name]
    return Slider(name, stops or usual, symbol, f"slider.{name}", frames=frames)


def parameters(scene: Scene) -> list[Slider]:
    """The sliders of the scene's kernel."""
    return [parameter(name) for name in scene.kernel_function.ranges()]


def kernels(names: Iterable[str]) -> Buttons:
    return choice("kernel", "Kernel", {name: f"kernel.{name}" for name in names})
