"""Keeps users' text plain in the places that would otherwise interpret it."""

import html
import re

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_WORD_JOINER = "\u2060"


def markdown(text: object) -> str:
    """For anything that Streamlit renders as Markdown: labels, alerts, captions, metrics and tables."""
    line = " ".join(str(text).split())
    # Links, emoji, icons and arrows are found after backslashes are resolved. An invisible joiner parts them.
    return _PUNCTUATION.sub(
        lambda match: f"\\{match[0]}{_WORD_JOINER if match[0] in ':@.-<>~' else ''}", line
    )


def plotly(text: object) -> str:
    """For Plotly's titles, names and ticks, and for its hover templates, where %{…} is a field."""
    return html.escape(str(text), quote=False).replace("%", "&#37;").replace("$", "&#36;")


def cell(text: object) -> str:
    """For a text cell of a CSV file, which a spreadsheet would run if it began like a formula."""
    value = str(text)
    is_number = re.fullmatch(r"[+-]\d+([.,]\d+)?", value)
    risky = value.lstrip().startswith(("=", "+", "-", "@")) or value.startswith(("\t", "\r"))
    return f"'{value}" if risky and not is_number else value
