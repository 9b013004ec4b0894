"""Notebooks and scripts that reproduce the screen, carry their own data and need nothing from this project.

Writing one takes neither pandas nor scikit-learn, so that the playground stays light.
"""

from svm_ui.export.cells import KINDS, Kind
from svm_ui.export.points import program_for_points, program_for_scene

__all__ = ["KINDS", "Kind", "program_for_points", "program_for_scene"]
