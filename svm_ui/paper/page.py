"""An HTML file that runs nothing and asks the network for nothing. The browser typesets its formulas."""

from pathlib import Path

from svm_ui.text import Text

BASE_STYLE = Path(__file__).with_name("page.css")
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
CLOSING = "</body></html>"


def opening(t: Text, title: str, style: Path) -> str:
    sheets = "".join(file.read_text(encoding="utf-8") for file in (BASE_STYLE, style))
    return (
        f'<!doctype html><html lang="{t.locale.tag}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{sheets}</style></head><body>"
    )
