"""A fresh install gets the releases that are tested, and needs no compiler on any common computer."""

import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from tests.programs import require

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
MINORS = [minor for minor in range(8, 20) if f"3.{minor}" in SpecifierSet(PROJECT["requires-python"])]
LINES = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
REQUIREMENTS = [
    *(Requirement(line) for line in LINES if line and not line.startswith("#")),
    *(Requirement(line) for extra in PROJECT["optional-dependencies"].values() for line in extra),
]


@pytest.mark.parametrize("requirement", REQUIREMENTS, ids=lambda requirement: requirement.name)
def test_a_requirement_admits_no_release_beyond_the_tested_one(requirement):
    tested = Version(version(requirement.name))
    later = [f"{tested.major}.{tested.minor + 1}", f"{tested.major + 1}.0", "9999"]
    assert list(requirement.specifier.filter(later)) == []
    assert requirement.marker or tested in requirement.specifier


def linux(machine):
    return [f"manylinux_2_{glibc}_{machine}" for glibc in range(5, 29)] + [
        f"manylinux{year}_{machine}" for year in (1, 2010, 2014)
    ]


COMPUTERS = {
    ("darwin", "x86_64"): list(tags.mac_platforms((13, 0), "x86_64")),
    ("darwin", "arm64"): list(tags.mac_platforms((14, 0), "arm64")),
    ("win32", "AMD64"): ["win_amd64"],
    ("linux", "x86_64"): linux("x86_64"),
    ("linux", "aarch64"): linux("aarch64"),
}


@pytest.fixture(scope="module")
def locked():
    require("uv", (ROOT / "uv.lock").exists(), "run them with uv, which writes the lock file")
    return tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]


@pytest.mark.parametrize("minor", MINORS)
@pytest.mark.parametrize(("system", "machine"), COMPUTERS)
def test_every_package_has_a_wheel(locked, system, machine, minor):
    environment = {
        "sys_platform": system,
        "platform_machine": machine,
        "python_version": f"3.{minor}",
        "python_full_version": f"3.{minor}.0",
    }
    (project,) = (package for package in locked if package["name"] == PROJECT["name"])
    # `uv run` installs the development group too.
    wanted, needed = [*project["dependencies"], *project["dev-dependencies"]["dev"]], []
    for need in wanted:
        if "marker" in need and not Marker(need["marker"]).evaluate(environment):
            continue
        for package in locked:
            matches = package["name"] == need["name"] and package["version"] == need.get(
                "version", package["version"]
            )
            if matches and package not in needed:
                needed.append(package)
                wanted += package.get("dependencies", [])

    platforms = COMPUTERS[system, machine]
    usable = {
        *tags.cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *tags.compatible_tags((3, minor), f"cp3{minor}", platforms),
    }

    def has_wheel(package):
        names = (wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", []))
        return any(parse_wheel_filename(name)[3] & usable for name in names)

    assert {"cvxpy", "scs"} < {package["name"] for package in needed}
    assert [package["name"] for package in needed if not has_wheel(package)] == []
