"""The page of a lecture's slides of words: the teacher's own, and the two that close a route."""

from svm_ui import canvas
from svm_ui.scene import Scene
from svm_ui.text import Text


def setup(t: Text) -> str:
    return canvas.encode(canvas.board_setup(t, Scene(), {}, "course"))
