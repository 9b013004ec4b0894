"""A myth is a step in three parts: the student predicts, works the experiment, and then reads the verdict."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Unpack

from svm_ui.course import State, Step, step
from svm_ui.course.lesson import Settings
from svm_ui.course.playing import GUESS
from svm_ui.lessons.myths.findings import Finding
from svm_ui.scene import Scene
from svm_ui.server.shared import shared
from svm_ui.view import Answer, Block, Note, Points, Quiz, Say, Toned, View

# What Show me answers for a student who has predicted nothing.
NO_GUESS = -1
BARE_POINTS = View([Points()])

# It is given no finding while that is being computed.
Experiment = Callable[[State, Finding | None], View]


def verdict(guess: float, found: Finding) -> Note:
    outcome = "unguessed" if guess == NO_GUESS else "right" if guess == found.answer else "wrong"
    facts = {name: Toned("accent", value) for name, value in found.facts.items()}
    return Note(Say(f"outcome.{outcome}", claim=Say("claim"), verdict=Say("verdict", **facts)), "message")


def myth(
    start: Scene,
    settle: Callable[..., Finding],
    change: Mapping[str, object] | None = None,
    *,
    asked: View = BARE_POINTS,
    **settings: Unpack[Settings],
) -> Callable[[Experiment], Step]:
    """`settle` is given the scene, and the one that any `change` makes of it.

    `asked` is seen before the prediction. An experiment's one goal is "task".
    """
    scenes = [start, *([start.but(**change)] if change else [])]
    finding = shared(1)(lambda: settle(*scenes))
    first, last = scenes[0], scenes[-1]
    settings["facts"] = {
        "C": first.C,
        "C2": last.C,
        "gamma": first.gamma,
        "gamma2": last.gamma,
        **settings.get("facts", {}),
    }
    settings["show"] = [Answer(GUESS, str(NO_GUESS)), *settings["show"]]

    def make(experiment: Experiment) -> Step:
        def view(s: State) -> View:
            if GUESS not in s.scene.values:
                return replace(asked, key=[Quiz(GUESS)], hints={"predict": True}, fixed=True, veiled=True)
            found = s.later(finding)
            own = experiment(s, found)
            said: list[Block] = [Quiz(GUESS, found.answer if found else None)]
            if found and ("task" in s.reached or own.goals.get("task")):
                said = [verdict(s[GUESS], found), Quiz(GUESS, found.answer, settled=True)]
            # A slide has the conclusion for a verdict, and marks the answer only beside a picture of it.
            pictured = own.borne_out is None or own.borne_out
            slide = [*own.controls, *own.key, *(said[-1:] if pictured else [])]
            return replace(own, key=[*own.key, *said], slide=slide)

        view.__name__ = experiment.__name__
        made = step(start, **settings)(view)
        return replace(made, goals=["task"], quizzes=[GUESS], response="choice", minutes=2, warm=True)

    return make
