"""The files that a browser downloads. Each address changes with the content, so it can be kept for good."""

import hashlib
import json
import posixpath
import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any

from svm_ui.menu import LESSONS
from svm_ui.server.plotly_bundle import slimmed
from svm_ui.text import FOLDERS

PACKAGE = Path(__file__).parents[1]
STREAMLIT = Path(str(files("streamlit"))) / "static"
CANVAS = "canvas/web"
# The canvas's style sheets go as one, with these first because the others override them.
BASE_STYLES = ("layout", "controls", "readouts")

_IMPORT = re.compile(r'^(?:import|export|\}) [^;]*?from "(\.[^"]+)";', re.MULTILINE)


def _read(path: Path) -> bytes:
    """A lesson's style sheet is made to apply inside that lesson alone."""
    if path.suffix != ".css" or path.parent.name != "drawings":
        return path.read_bytes()
    scope = f".svm-{path.parent.parent.name}"
    rules = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    return re.sub(r"(^|[{}])\s*([^@{}\s][^{};]*)(?=\{)", rf"\1\n{scope} :is(\2)", rules).encode()


@dataclass(frozen=True)
class Files:
    """Addresses relative to the app's own. `sources` has the files whose contents make up each one."""

    sources: dict[str, tuple[Path, ...]]
    root: str
    style: str
    plotly: str

    def script(self, name: str) -> str:
        """The address of a module, by its path in the package."""
        return f"{self.root}{name}.js"

    def content(self, address: str) -> bytes:
        whole = b"\n".join(map(_read, self.sources[address]))
        return slimmed(whole) if address == self.plotly else whole


def _styles() -> tuple[Path, ...]:
    folder = PACKAGE / CANVAS / "css"
    first = [folder / f"{name}.css" for name in BASE_STYLES]
    return tuple(dict.fromkeys([*first, *sorted(folder.glob("*.css")), *sorted(PACKAGE.rglob("style.css"))]))


@cache
def served() -> Files:
    scripts, styles = sorted(PACKAGE.glob("*/*/**/*.js")), _styles()
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in (*scripts, *styles)))
    root = f"files/{digest.hexdigest()[:10]}/"
    style, plotly = f"{root}canvas.css", f"files/plotly-{version('plotly')}-slim.js"
    single = {
        **{root + path.relative_to(PACKAGE).as_posix(): path for path in scripts},
        **{path.relative_to(STREAMLIT).as_posix(): path for path in STREAMLIT.glob("static/*/*")},
        plotly: Path(str(files("plotly"))) / "package_data" / "plotly.min.js",
    }
    return Files({style: styles} | {name: (path,) for name, path in single.items()}, root, style, plotly)


@cache
def with_imports(*modules: str) -> tuple[str, ...]:
    """These modules and all that they import. A browser that is told so saves a round trip for each level."""
    found = list(modules)
    for module in found:
        (path,) = served().sources[module]
        for target in _IMPORT.findall(path.read_text(encoding="utf-8")):
            address = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if address not in found:
                found.append(address)
    return tuple(found)


@cache
def streamlit_chunks() -> dict[str, Any]:
    """The files of Streamlit's front end, as its build lists them."""
    return dict(json.loads((STREAMLIT / "manifest.json").read_text(encoding="utf-8")))


@cache
def katex() -> str:
    """Streamlit's own copy, whose styles every page has anyway."""
    (module,) = (chunk["file"] for chunk in streamlit_chunks().values() if chunk.get("name") == "katex")
    return str(module)


@cache
def canvas_modules(page: str) -> tuple[str, ...]:
    """What a page's canvas imports, from `main.js` and the page's own module on. Nothing if it has none."""
    files = served()
    drawings = [name for name in files.sources if name.startswith(f"{files.root}lessons/{page}/drawings/")]
    folder = "course" if page in LESSONS else FOLDERS[page].relative_to(PACKAGE).as_posix()
    own = files.script(f"{folder}/web/page")
    if own not in files.sources:
        return ()
    modules = with_imports(files.script(f"{CANVAS}/main"), own, *drawings)
    return (*modules, katex()) if files.script("course/web/prose") in modules else modules
