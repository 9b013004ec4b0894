import base64
import zlib

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_core.kernels import KERNEL_TYPES
from svm_core.presets import PRESETS
from svm_ui.canvas.board import Board
from svm_ui.scene import (
    CONTROLS,
    LAYERS,
    MAX_NOTE,
    MAX_POINTS,
    Names,
    Scene,
    as_points,
    links,
    preset_scene,
    units,
)
from svm_ui.scene.address import scene_in

# Links that students hold. Every later release must open them as these scenes: add rows, never edit one.
RELEASED = {
    "1AAIAEBARACDxATAgIAcAAAAEECAAIDAAIAABMBABq7iv2g": Scene(
        ((1, 2, 1), (2, 3, 1), (2, 0, -1), (3, 1, -1)), view=(2, 1.5, 3), probe=(2, 2)
    ),
    "1AQOSA_EBUSLKDxAYsQmSAwAqQAMfQWNoZSBvIG1lbm9yIEM6IDxiPmrDoTwvYj4g8J-YgANRyg8ABz_VVVVVVVVVIAH4x9AHBz561_KavK9IAA_nc2I": Scene(  # noqa: E501
        points=((0.5, -1.25, 1), (1 / 3, 2, -1), (-1e6, 1e-7, 1)),
        kernel="polynomial",
        C=0.25,
        gamma=1.5,
        degree=3,
        r=0.5,
        kappa=0.02,
        theta=-1.25,
        layers=("margin", "w", "probe"),
        view=(1, -2, 7.5),
        probe=(0.25, 0),
        note="Ache o menor C: <b>já</b> 😀",
        hidden=("numbers",),
        locked=("points", "kernel"),
    ),
    "1AgIAURARAAAAUAAABwAAAAQICAAQEAAIEAEQCAEvqriH": Scene(
        ((-1, -1, 1), (1, 1, 1), (-1, 1, -1), (1, -1, -1)), "rbf", gamma=0.5
    ),
    "1AwIQEBBRAAAAUAAABwAAAAQQAAEgAAEwEABAEAB1H34Z": Scene(
        ((1, 0, -1), (2, 0, -1), (3, 1, 1), (4, 1, 1)), "sigmoid", 1, kappa=0.5
    ),
    "2AgIQEBARAAAAUAAAgQEAAAACCFEAIAgBA7IEzr0nCA": Scene(
        ((-1, 0.5, 1), (2, -1, -1)), "rbf", 1, layers=("regions", "test"), population=("moons", 0.35)
    ),
    "4BmxpbmVhcgIQEBARAAAAUAAAgAIAAAACwLgC0AUAgOsG4AMBAAAHBXJlbmRhBWlkYWRlCGFwcm92YWRvBG7Do2-A9APAuwGABaABEN_hrMA": Scene(  # noqa: E501
        ((-1, 0.5, 1), (2, -1, -1)),
        C=1,
        layers=("bare",),
        names=Names(("renda", "idade"), ("aprovado", "não")),
        scaling=((4000, 1500), (40, 10)),
    ),
    "4BmxpbmVhcgIAEBARAAAAUAAABwAAAALAuALQBQCA6wbgAwEAAAEFcmVuZGEFaWRhZGUCKzEE4oiSMVPkXDzr": Scene(
        ((2500, 45, 1), (7000, 30, -1)), names=Names(("renda", "idade")), aspect=0.005
    ),
}
LECTURE = next(iter(RELEASED))
ADDRESS = "https://svm-lab-example.streamlit.app/?lang=pt&s="


def subsets(names):
    return st.sets(st.sampled_from(names)).map(lambda chosen: tuple(n for n in names if n in chosen))


coordinates = st.floats(-1e6, 1e6) | st.integers(-500, 500).map(lambda k: k / 100)
names = st.text(st.characters(exclude_categories=["C"]), min_size=1, max_size=40)
moments = st.tuples(st.floats(-1e100, 1e100) | coordinates, st.floats(1e-100, 1e100) | st.floats(0.1, 10))
scenes = st.builds(
    Scene,
    points=st.lists(st.tuples(coordinates, coordinates, st.sampled_from([1, -1])), max_size=8).map(tuple),
    kernel=st.sampled_from(list(KERNEL_TYPES)),
    C=st.none() | st.floats(1e-3, 1e4),
    gamma=st.floats(1e-3, 1e3),
    degree=st.integers(1, 8),
    r=st.floats(0, 5),
    kappa=st.floats(1e-3, 10),
    theta=st.floats(-5, 5),
    layers=subsets(LAYERS),
    view=st.tuples(coordinates, coordinates, st.floats(1e-3, 1e6)),
    probe=st.tuples(coordinates, coordinates),
    note=st.text(max_size=20),
    hidden=subsets(CONTROLS),
    locked=subsets(CONTROLS),
    population=st.none() | st.tuples(st.sampled_from(PRESETS[1:]), st.floats(0, 1)),
    names=st.none() | st.builds(Names, st.tuples(names, names), st.tuples(names, names)),
    scaling=st.none() | st.tuples(moments, moments),
    aspect=st.just(1.0) | st.floats(1e-12, 1e12),
)


def sealed(body, version):
    return version + base64.urlsafe_b64encode(body + zlib.crc32(body).to_bytes(4)).decode().rstrip("=")


def opened(text):
    try:
        return links.decode(text)
    except links.LinkError:
        return None


@pytest.mark.parametrize("link", RELEASED)
def test_released_links_still_open(link):
    assert links.decode(link) == RELEASED[link]
    assert links.encode(RELEASED[link])[0] == link[0]


def test_version_3_still_opens_with_its_kernel_by_name():
    assert links.decode("3A3JiZgIQEBARAAAAUAAAgQEAAAACCFEAIAgBA7IEV1T75w") == next(
        scene for link, scene in RELEASED.items() if link[0] == "2"
    )


def test_the_lectures_link_gives_the_lectures_alpha():
    np.testing.assert_allclose(Board(links.decode(LECTURE)).svm.alpha, [2 / 9, 2 / 9, 0, 4 / 9])


@given(scenes)
def test_a_link_holds_its_scene_exactly(scene):
    assert links.decode(links.encode(scene)) == scene


def test_links_are_short():
    placed = np.random.default_rng(0).uniform(-5, 5, (40, 2)).round(2)
    assert len(ADDRESS + links.encode(preset_scene("lecture"))) <= 150
    assert len(ADDRESS + links.encode(Scene(as_points(placed, [1, -1] * 20), "rbf", 1.5))) <= 500


def test_the_largest_scene_fits():
    X = np.random.default_rng(0).uniform(-1e6, 1e6, (MAX_POINTS, 2))
    scene = Scene(as_points(X, [1] * MAX_POINTS), note="😀" * MAX_NOTE)
    pair = ("😀" * 40,) * 2
    for largest in (scene, scene.but(names=Names(pair, pair), scaling=((1 / 3, 1 / 7),) * 2, aspect=1 / 3)):
        assert links.decode(links.encode(largest)) == largest


def test_standardising_a_table_adds_little_to_its_link():
    X = np.random.default_rng(0).normal((5000, 40), (2000, 10), (40, 2)).round()
    on, off = (units.placed(Scene(), X, [1, -1] * 20, standardise=way) for way in (True, False))
    assert len(links.encode(on)) < len(links.encode(off)) + 60 < 600


def test_no_cut_or_typo_opens_as_another_scene():
    cuts = [LECTURE[:k] for k in range(len(LECTURE))]
    typos = [LECTURE[:k] + c + LECTURE[k + 1 :] for k in range(len(LECTURE)) for c in "Az9_ é"]
    assert {msgspec.json.encode(opened(text)) for text in cuts + typos} == {
        b"null",
        msgspec.json.encode(links.decode(LECTURE)),
    }


@given(st.text(max_size=60) | st.builds(sealed, st.binary(max_size=80), st.sampled_from("1234")))
def test_any_text_is_a_valid_scene_or_a_link_error(text):
    scene = opened(text)
    assert scene is None or msgspec.convert(msgspec.to_builtins(scene), Scene) == scene


@given(st.sampled_from(list(RELEASED)), st.integers(0, 200), st.binary(max_size=10), st.integers(0, 3))
def test_a_forged_link_is_a_valid_scene_or_a_link_error(link, place, patch, removed):
    body = base64.urlsafe_b64decode(link[1:] + "==")[:-4]
    place %= len(body)
    scene = opened(sealed(body[:place] + patch + body[place + removed :], link[0]))
    assert scene is None or msgspec.convert(msgspec.to_builtins(scene), Scene) == scene


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"s": ""}, "damaged"),
        ({"s": "1" + "A" * links.MAX_LENGTH}, "too_long"),
        ({"s": "5" + LECTURE[1:]}, "version"),
        ({"s": "2" + LECTURE[1:]}, "damaged"),
        ({"s": links.encode(Scene(population=("moons", 2.0)))}, "range"),
        ({"s": links.encode(Scene(C=1e9))}, "range"),
        ({"s": links.encode(Scene(((2e6, 0, 1),)))}, "range"),
        ({"s": links.encode(Scene(((0, 0, 1),) * (MAX_POINTS + 1)))}, "range"),
        ({"s": links.encode(Scene(((0, 0, 3),)))}, "range"),
        ({"s": links.encode(Scene(names=Names(("a\nb", "c"))))}, "range"),
        ({"s": links.encode(Scene(names=Names(("a" * 41, "c"))))}, "range"),
        ({"s": links.encode(Scene(scaling=((0, 0), (0, 1))))}, "range"),
        ({"preset": "iris"}, "preset"),
        *(({"preset": "moons", "n": n}, "n") for n in ["1", "501", "-4", "4.5", "", "²", "9" * 5000]),
        ({"preset": "moons", "seed": "abc"}, "seed"),
    ],
)
def test_a_bad_address_names_its_fault(query, reason):
    with pytest.raises(links.LinkError) as caught:
        scene_in(query)
    assert caught.value.reason == reason


def test_presets_open_with_their_own_settings():
    lecture, moons = scene_in({"preset": "lecture"}), scene_in({"preset": "moons", "n": "64", "seed": "3"})
    assert (lecture.kernel, lecture.C) == ("linear", None)
    assert (moons.kernel, moons.C, len(moons.points)) == ("rbf", 1, 64)
    assert moons.points != scene_in({"preset": "moons", "n": "64"}).points
    assert scene_in({"lang": "pt"}) is None
