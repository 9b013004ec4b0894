"""The room's JavaScript that needs no page runs in Node."""

from pathlib import Path

from tests.math.node import node


def test_the_javascript_tests_pass():
    assert b"# fail 0" in node(
        "--test", "--test-reporter=tap", str(Path(__file__).with_name("rules.test.js"))
    )
