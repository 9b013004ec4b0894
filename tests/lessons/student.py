"""Doing a step in Python, by the moves that its `show` is made of."""

from dataclasses import replace

from svm_ui.canvas.board import Board
from svm_ui.course.answering import screen_of
from svm_ui.course.catalogue import edition
from svm_ui.course.playing import play
from svm_ui.course.state import State


class Student:
    """`Student("margin.scale").does(Slide("k", 0.5)).reached`"""

    def __init__(self, stop, lang="en", scene=None):
        name, part = stop.split(".")
        self.lesson = edition(name, lang)
        self.step = self.lesson.steps[part]
        self.state = State(Board(scene or self.step.start, lang, warm=self.step.warm))
        self._past = []

    def does(self, *moves):
        for move in moves:
            self._past.append(self.state.scene)
            self.state = play(self.step, self.state, move)
        return self

    def undoes(self):
        """It earns no tick, but the words on screen must follow."""
        self.state = replace(
            self.state, board=replace(self.state.board, scene=self._past.pop()), earlier=None
        )
        return self

    @property
    def reached(self):
        return set(self.state.reached)

    @property
    def view(self):
        return self.step.view(self.state)

    @property
    def screen(self):
        """The view with its words written, as the browser gets it."""
        return screen_of(self.lesson, self.step, self.view)

    @property
    def line(self):
        """The name of what the task says now: a goal, a hint or "done"."""
        task, left = self.screen.task, [goal for goal in self.step.goals if goal not in self.reached]
        return "done" if not left and task.holds else task.hint or (left or self.step.goals[::-1])[0]

    @property
    def tiles(self):
        """Each tile's value, by the name that the step gave it."""
        return {tile.name: tile.value for block in self.view.blocks() for tile in getattr(block, "tiles", ())}
