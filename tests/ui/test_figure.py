import math
import subprocess
import sys

import pytest

from svm_core import solve
from svm_ui import svm_figure


def test_the_figure_of_the_lectures_example():
    figure = svm_figure(solve([[1, 2], [2, 3], [2, 0], [3, 1]], [1, 1, -1, -1], C=math.inf))
    boundary, _, plus, _, rings = figure.data[1:]
    assert boundary.z == pytest.approx((2 * boundary.y[:, None] - 2 * boundary.x + 1) / 3)
    assert (list(plus.x), list(plus.customdata)) == ([1, 2], pytest.approx([2 / 9, 2 / 9]))
    assert list(zip(rings.x, rings.y, strict=True)) == [(1, 2), (2, 3), (3, 1)]


def test_only_two_columns_can_be_drawn():
    with pytest.raises(ValueError, match="exactly two columns"):
        svm_figure(solve([[0], [1]], [-1, 1]))


@pytest.mark.slow
def test_it_needs_no_streamlit():
    code = "import sys; from svm_ui import svm_figure; print('streamlit' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
