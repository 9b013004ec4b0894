"""Typing a new case into the playground."""

import numpy as np
import pytest

from svm_ui.canvas.asks import AskProbe, probe
from svm_ui.scene import Scene, units
from svm_ui.server.endpoints import RefusedError

X = np.array([[1500.0, 22], [3200, 40], [6100, 35], [9000, 58]])
SCENES = [units.placed(Scene(), X, np.array([-1, -1, 1, 1]), standardise=on) for on in (True, False)]


def typed(scene, text, axis=0, lang="pt"):
    reply = probe(AskProbe(scene=scene, axis=axis, text=text, lang=lang))
    return scene.but(probe=reply.probe, view=reply.view)


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("lang", ["pt", "en"])
def test_a_value_is_read_as_it_lies_among_the_data(scene, lang):
    cases = [("4.500", 0, 4500), ("8,000", 0, 8000), ("4500,50", 0, 4500.5), ("R$ 4.500,00", 0, 4500)]
    for text, axis, value in [*cases, ("40.500", 1, 40.5), ("40,500", 1, 40.5)]:
        after = typed(scene, text, axis, lang)
        assert units.own_place(after.probe, after.scaling)[axis] == value
        assert (after.probe[1 - axis], after.view) == (scene.probe[1 - axis], scene.view)


@pytest.mark.parametrize("scene", SCENES)
def test_the_view_widens_for_a_far_value_and_closes_in_when_that_is_corrected(scene):
    far = typed(scene, "450050")
    assert far.view[2] > 20 * scene.view[2]
    assert typed(far, "4500").view == pytest.approx(scene.view, rel=0.2, abs=1e-9)


@pytest.mark.parametrize("text", ["", "muito", "1e300", "nan"])
def test_what_is_no_number_or_off_the_plane_is_refused(text):
    with pytest.raises(RefusedError, match="bad_value"):
        typed(SCENES[0], text)
