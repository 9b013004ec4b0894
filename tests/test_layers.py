"""Imports run one way, in Python and in JavaScript."""

import re
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "svm_ui"
# Each may import only those before it.
LAYERS = (
    *("menu", "launcher", "text", "server", "scene", "view", "export", "figure", "canvas", "course"),
    *(
        "exercises",
        "paper",
        "lessons",
        "lecture",
        "handout",
        "room",
        "homework",
        "your_data",
        "playground",
        "learn",
        "teach",
    ),
    *("my_work", "hosting", "shell", "own_page"),
)


def layer(path):
    return Path(path.resolve().relative_to(PACKAGE).parts[0]).stem


def imported(path):
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        return re.findall(r"^\s*(?:from|import) svm_ui(?:\.| import )(\w+)", source, re.MULTILINE)
    return [layer(path.parent / name) for name in re.findall(r'(?:from |import\()"(\.[^"]+)"', source)]


def test_no_import_runs_upwards():
    files = [p for p in PACKAGE.rglob("*") if p.suffix in {".py", ".js"} and layer(p) != "__init__"]
    imports = [(path, name) for path in files for name in imported(path)]
    assert len(imports) > len(files)
    assert [(path, name) for path, name in imports if LAYERS.index(name) > LAYERS.index(layer(path))] == []
