"""The `svm-lab` command: `streamlit run app.py` from any folder."""

import runpy
import sys
from pathlib import Path


def app_script() -> Path:
    """Find app.py: inside the package when installed from a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    packaged = package / "_app" / "app.py"
    return packaged if packaged.is_file() else package.parent / "app.py"


def main() -> None:
    """Start the app, passing every argument on to `streamlit run`.

    Streamlit reads the .streamlit/config.toml beside the script, so the theme holds in any folder.
    """
    sys.argv = ["streamlit", "run", str(app_script()), *sys.argv[1:]]
    runpy.run_module("streamlit", run_name="__main__")
