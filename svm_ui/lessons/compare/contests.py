"""Several models are trained on the scene's points, and scored on new ones from the same population."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from msgspec.structs import replace

from svm_core import SVM
from svm_core.experiments.rivals import logistic, neighbours
from svm_core.feature_map import COORDINATES, SQUARE, phi
from svm_core.presets import PRESETS, TEST_SIZE, fresh_points
from svm_ui.course import State, samples, step
from svm_ui.scene import Population, Scene, preset_scene
from svm_ui.server.shared import shared
from svm_ui.view import (
    AnyMark,
    Buttons,
    Classifier,
    Formula,
    Group,
    HeldOut,
    Key,
    Points,
    Press,
    Say,
    Slide,
    Slider,
    Table,
    Toned,
    View,
    choice,
    kernels,
    layer,
    percent,
    rounded,
    signed,
)

Model = Literal["svm", "logistic", "lifted", "neighbours"]

THREE: tuple[Model, ...] = ("svm", "logistic", "neighbours")
LINES = {
    "svm": Classifier("svm"),
    "logistic": Classifier("logistic", "good", dash=True),
    "lifted": Classifier("lifted", "accent"),
    "neighbours": Classifier("neighbours", "accent"),
}
# Each stop costs a fit, and the boundary follows the finger anyway.
K_SLIDER = Slider("k", range(1, 16, 2), "$k$", "k", frames=False)
SAMPLE_SIZE = 30

test_set = shared(16)(fresh_points)


@dataclass(frozen=True)
class Result:
    """The shares that a model gets wrong, and for logistic regression its w and then b."""

    train: float
    test: float
    weights: tuple[float, ...]


@shared(512)
def result(name: Model, svm: SVM, population: Population, k: int) -> Result:
    """Each model takes the SVM's points, and logistic regression its C too."""
    features = phi if name == "lifted" else np.asarray
    model: Any = svm
    weights = ()
    if name == "neighbours":
        model = neighbours(svm.X, svm.y, k)
    elif name != "svm":
        model = logistic(features(svm.X), svm.y, svm.C)
        weights = (*model.coef_[0], *model.intercept_)
    X, y = test_set(*population)
    wrong = model.predict(features(np.vstack([svm.X, X]))) != np.append(svm.y, y)
    return Result(wrong[: len(svm.y)].mean(), wrong[len(svm.y) :].mean(), weights)


@dataclass(frozen=True)
class Contest:
    """`results` lacks the models that are still to be fitted."""

    scene: Scene
    models: tuple[Model, ...]
    results: Mapping[Model, Result]

    @classmethod
    def of(cls, s: State, models: tuple[Model, ...]) -> "Contest":
        svm, population, found = s.svm, s.scene.population, {}
        if svm and population and s.scene.C:
            k = int(np.clip(s["k"], 1, len(svm.y)))
            found = {
                name: s.later(result, name, svm, population, k * (name == "neighbours")) for name in models
            }
        return cls(s.scene, models, {name: one for name, one in found.items() if one})

    @property
    def shown(self) -> Model:
        return self.models[int(self.scene.values["shown"]) % len(self.models)]

    @property
    def best(self) -> list[Model]:
        """The models with the least test error, once all are in."""
        if len(self.results) < len(self.models):
            return []
        least = min(one.test for one in self.results.values())
        return [name for name, one in self.results.items() if one.test == least]

    def error(self, name: Model, on: Literal["train", "test"]) -> object:
        return percent(getattr(self.results[name], on)) if name in self.results else "…"

    def marks(self) -> list[AnyMark]:
        lines = [
            replace(LINES[name], width=3 if name == self.shown else 1.2, regions=name == self.shown)
            for name in self.models
        ]
        return [*lines, HeldOut(), Points()]

    def legend(self) -> list[Key]:
        keys = [Key(f"model.{name}", "line", LINES[name].colour, LINES[name].dash) for name in self.models]
        return keys + [Key("legend.test", "specks")] * ("test" in self.scene.layers)

    def picker(self) -> Buttons:
        return choice("shown", "model.name", {k: f"model.{name}" for k, name in enumerate(self.models)})

    def table(self) -> Table:
        rows = [
            [f"model.{name}", self.error(name, "train"), self.error(name, "test")] for name in self.models
        ]
        lit = [self.models.index(name) for name in self.best]
        for k in lit:
            rows[k][-1] = Toned("accent", rows[k][-1])
        return Table(["model.name", "model.train", "model.test"], rows, lit)


def sample(name: str, n: int, noise: float | None = None) -> Scene:
    scene = preset_scene(name, n, noise)
    return scene.but(kernel="rbf", gamma=0.5, layers=("regions",), values={"shown": 0, "k": 5, "seed": 0})


@step(
    sample("moons", 60, 0.7),
    goals=["logistic", "memorise"],
    show=[Press("shown=1"), Press("shown=2"), Slide("k", 1)],
    warm=True,
    facts={"size": TEST_SIZE},
    minutes=4,
)
def rivals(s: State) -> View:
    contest = Contest.of(s, THREE)
    return View(
        contest.marks(),
        contest.legend(),
        controls=[contest.picker(), K_SLIDER],
        key=[contest.table()],
        details=[layer(s.scene, "test")],
        goals={
            "logistic": contest.shown == "logistic",
            "memorise": contest.shown == "neighbours" and s["k"] == 1,
        },
        facts={"train": contest.error("neighbours", "train"), "test": contest.error("neighbours", "test")},
    )


def decision_formula(contest: Contest) -> Formula:
    left, fit = r"$f(\mathbf{x}) =$", contest.results.get(contest.shown)
    if contest.shown == "svm":
        return Formula([left, r"$\sum_i \alpha_i y_i (\mathbf{x}_i^\top\mathbf{x})^2 + b$"])
    if not fit:
        return Formula([left, "…"])
    *w, b = fit.weights
    terms = [
        Say(rf"$<<w>> \cdot {name}$", w=signed(w[k], 2) if k else rounded(w[k], 2))
        for k, name in enumerate(COORDINATES if contest.shown == "lifted" else ("x_1", "x_2"))
    ]
    return Formula([left, *terms, Say("$<<b>>$", b=signed(b, 2))])


@step(
    sample("circles", 60).but(kernel="polynomial", degree=SQUARE.degree, gamma=SQUARE.gamma, r=SQUARE.r),
    goals=["lifted", "svm"],
    show=[Press("shown=1"), Press("shown=2")],
    warm=True,
)
def features(s: State) -> View:
    contest = Contest.of(s, ("logistic", "lifted", "svm"))
    # The other two would answer the prediction, so they wait until one of them is chosen.
    seen = contest if s.reached or contest.shown != "logistic" else Contest.of(s, ("logistic",))
    return View(
        seen.marks(),
        seen.legend(),
        controls=[contest.picker()],
        key=[seen.table()],
        details=[decision_formula(contest), layer(s.scene, "test")],
        goals={name: contest.shown == name for name in ("lifted", "svm")},
        holds=contest.shown != "logistic",
        facts={name: contest.error(name, "test") for name in contest.models},
    )


@step(
    sample("blobs", SAMPLE_SIZE),
    goals=["svm", "neighbours", "logistic"],
    show=[Press("moons"), Slide("k", 1), Press("overlap"), Press("another")],
    warm=True,
    minutes=5,
)
def winner(s: State) -> View:
    contest = Contest.of(s, THREE)
    return View(
        contest.marks(),
        contest.legend(),
        controls=[Group(samples(s, PRESETS[1:], SAMPLE_SIZE), "pair")],
        key=[contest.table()],
        details=[contest.picker(), Group([kernels(["linear", "rbf"]), K_SLIDER])],
        goals={name: contest.best == [name] for name in THREE},
        holds=len(contest.best) < len(THREE),
    )
