"""The store's own tests run in Node."""

import re
from pathlib import Path

import pytest

from svm_ui.server.files import CANVAS, PACKAGE
from tests.math.node import node


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda file: file.name)
def test_the_javascript_tests_pass(file):
    assert b"# fail 0" in node("--test", "--test-reporter=tap", str(file))


def test_nothing_else_touches_the_browsers_storage():
    touching = {
        path.parent
        for path in PACKAGE.rglob("*.js")
        if re.search(
            "localStorage|sessionStorage|indexedDB|document.cookie", path.read_text(encoding="utf-8")
        )
    }
    assert touching == {PACKAGE / CANVAS / "store"}
