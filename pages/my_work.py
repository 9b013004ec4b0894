"""Save or load one's progress, or clear this browser for the next student."""

from svm_ui import canvas
from svm_ui.shell import open_page

t = open_page("my_work")
canvas.mount(t, canvas.encode(canvas.page_setup(t)))
