"""How to put the app on Community Cloud, and a check of the copy that shows this page."""

from svm_ui import hosting
from svm_ui.shell import open_page

hosting.show(open_page("hosting"))
