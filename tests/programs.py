"""Tests that need a program which Python does not install."""

import os
import shutil
import subprocess

import pytest


def require(name, found, advice="install it"):
    """Skip the test on a machine without the program; under CI, fail it."""
    if not found:
        if os.environ.get("CI"):
            pytest.fail(f"{name} was not found: {advice}", pytrace=False)
        pytest.skip(f"TESTS IN {name} DID NOT RUN: {advice}")


def quarto(*arguments, cwd):
    require("Quarto", shutil.which("quarto"))
    done = subprocess.run(["quarto", *arguments], cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stderr
