"""A slide of a teacher's lecture. Its words are in the browser, so the page is not in the menu."""

from svm_ui import canvas
from svm_ui.lecture import slide
from svm_ui.shell import open_page

t = open_page("slide")
canvas.mount(t, slide.setup(t))
