"""Makes a step's moves, for Show me and for the tests."""

from dataclasses import replace

from svm_ui.canvas.board import Board
from svm_ui.course.lesson import Step
from svm_ui.course.state import State
from svm_ui.view import (
    Add,
    Answer,
    Drag,
    Erase,
    Form,
    Move,
    Pick,
    Player,
    Press,
    Pull,
    Slide,
    Slider,
    Turn,
    Type,
    View,
)
from svm_ui.view.controls import Sets, changed

# The name of a prediction, and of the scene's value that holds the place of its chosen option.
GUESS = "guess"


def at_stop(control: Slider | Player, stop: float | None) -> Sets:
    """What a slider sets at one of its stops."""
    also = (
        control.sets[list(control.stops).index(stop)] if isinstance(control, Slider) and control.sets else {}
    )
    return {control.name: stop, **also}


def _sets(move: Move, s: State, view: View) -> Sets:
    """Raises ValueError for a move that this view does not allow."""
    points = s.scene.points
    if isinstance(move, Drag | Add | Erase) and view.fixed:
        raise ValueError(f"{move}: the points are fixed")
    match move:
        case Drag(i, to):
            return {"points": (*points[:i], (*to, points[i][2]), *points[i + 1 :])}
        case Add(at, label):
            return {"points": (*points, (*at, label))}
        case Erase(i):
            return {"points": points[:i] + points[i + 1 :]}
        case Pull(_, to, sets):
            return sets or {"probe": to}
        case Turn(yaw, pitch):
            return {"yaw": yaw, "pitch": pitch}
        case Slide(name, to):
            for block in view.blocks():
                if isinstance(block, Player) and block.name == name:
                    return {name: block.length if to is None else min(to, block.length)}
                if isinstance(block, Slider) and block.name == name and to in block.stops:
                    return at_stop(block, to)
            raise ValueError(f"{move}: no slider of that name has that stop")
        case Press(name):
            for option in view.options():
                if option.name == name and not option.disabled:
                    return option.sets
            raise ValueError(f"{move}: there is no such option, or it is disabled")
        case Answer(quiz, option) if quiz == GUESS and GUESS not in s.scene.values:
            return {GUESS: int(option)}
    return {}


def play(step: Step, s: State, move: Move) -> State:
    """The state after one more move, with the goals that it reached."""
    view = step.view(s)
    scene, note = changed(s.scene, _sets(move, s, view)), {**(s.note if view.note is None else view.note)}
    match move:
        case Answer(quiz, option) if quiz != GUESS:
            note[quiz] = option
        case Type():
            note["answers"] = note["checked"] = [list(line) for line in move.on(scene) or ()]
            note["problem"] = next(block.problem for block in view.blocks() if isinstance(block, Form))
    kept = s.selected if len(scene.points) == len(s.scene.points) else None
    selected = move.point if isinstance(move, Pick | Drag) else kept
    earlier = s.earlier if scene == s.scene else s.scene
    after = State(Board(scene, s.lang, warm=step.warm), s.reached, selected, earlier, note)
    met = {goal for goal, holds in step.view(given(step, after)).goals.items() if holds}
    return given(step, replace(after, reached=s.reached | met))


def given(step: Step, s: State) -> State:
    """The state without what the step does not use, as a browser would send it."""
    return replace(
        s,
        selected=s.selected if "selected" in step.uses else None,
        earlier=s.earlier if "before" in step.uses else None,
        note=s.note if "note" in step.uses else {},
    )
