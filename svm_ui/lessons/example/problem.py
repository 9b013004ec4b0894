"""The problem on screen: where its points come from, and whether it can be solved on paper."""

import itertools

import numpy as np

from svm_core.exercises.worked import MAX_WORKED_POINTS, Worked, work_out
from svm_ui.canvas.outcome import Outcome
from svm_ui.course import State
from svm_ui.scene import Scene, as_points, preset_scene
from svm_ui.server.shared import shared
from svm_ui.view import Block, Buttons, Group, Note, Option, Say, taken
from svm_ui.view.controls import Sets


def as_exercise(scene: Scene) -> Scene:
    """A scene's points as a linear hard margin, on the grid, with the solution still to be shown."""
    x1, x2, half = scene.view
    seen = max(abs(scene.probe[0] - x1), abs(scene.probe[1] - x2)) < half
    return Scene(
        scene.points,
        view=scene.view,
        probe=scene.probe if seen else (x1, x2),
        layers=("regions", "margin", "snap"),
        hidden=("numbers",),  # Or the canvas would read the margin aloud before the student has tried.
    )


LECTURE = as_exercise(preset_scene("lecture"))


def problem_of(scene: Scene) -> str:
    """The same text for the same points and the same new point."""
    return str([[float(x) + 0.0 for x in row] for row in (*scene.points, scene.probe)])


@shared(128)
def _on_paper(outcome: Outcome, new: tuple[float, float]) -> Worked | None:
    return work_out(outcome.svm, new) if outcome.svm and outcome.points <= MAX_WORKED_POINTS else None


def on_paper(s: State) -> Worked | None:
    return _on_paper(s.outcome, s.scene.probe)


def _only(s: State, kept: list[int]) -> Sets:
    return {"points": tuple(point for i, point in enumerate(s.scene.points) if i in kept)}


def _rounded(scene: Scene) -> Sets:
    """Onto the finest round grid that moves something, from about a twentieth of the plot's side upwards."""
    places, centre, half = np.vstack([scene.X, scene.probe]), np.array(scene.view[:2]), scene.view[2]
    spacings = (m * 10.0**power for power, m in itertools.product(range(-4, 7), (1, 5)))
    moved = places
    for spacing in (one for one in spacings if one >= half / 11):
        first, last = np.ceil((centre - half) / spacing), np.floor((centre + half) / spacing)
        moved = (np.clip(np.round(places / spacing), first, last) * spacing).round(6) + 0.0
        if (moved != places).any():
            break
    return {"points": as_points(moved[:-1], scene.y), "probe": tuple(moved[-1].tolist())}


def obstacle(s: State) -> list[Block]:
    """Why these points have no solution on paper, and a way out."""
    n, status = len(s.y), s.outcome.status
    if s.svm and n > MAX_WORKED_POINTS:
        nearest = np.lexsort((s.svm.functional_margin, s.svm.alpha == 0))[: MAX_WORKED_POINTS // 2]
        name, sets = "too_big", _only(s, nearest.tolist())
    elif s.svm:
        name, sets = "untidy", _rounded(s.scene)
    elif s.outcome.witness:
        worst = np.argmax(s.outcome.witness.weights)
        name, sets = status, _only(s, [i for i in range(n) if i != worst])
    else:
        return [Note("obstacle.precision" if status == "precision" else f"state.{status}", "warning")]
    return [
        Note(Say(f"obstacle.{name}", n=n, max=MAX_WORKED_POINTS), "warning"),
        Buttons([Option(name, f"way_out.{name}", sets, primary=True)]),
    ]


def sources(s: State) -> Group:
    """Buttons that bring the playground's points, or the example's own."""
    fields, now = ("points", "view", "probe"), problem_of(s.scene)
    theirs = as_exercise(s.playground) if s.playground and s.playground.points else None
    here = theirs is not None and problem_of(theirs) == now
    options = []
    if theirs and not here:
        options.append(Option("playground", "source.playground", taken(theirs, *fields)))
    if now != problem_of(LECTURE):
        options.append(Option("lecture", "source.lecture", taken(LECTURE, *fields)))
    note = Note("source.taken" if here else "source.invitation", "quiet")
    return Group([note, Buttons(options, lead_away=True)] if options else [note], "aside")
