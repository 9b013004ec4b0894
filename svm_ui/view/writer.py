"""Turns a view into what the browser draws, in one language. Formulas stay LaTeX, which it typesets."""

import html
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, SupportsFloat, get_args, get_origin, get_type_hints

import msgspec
import numpy as np
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from svm_core.numerics.radical import Radical
from svm_ui.text import PLACEHOLDER, numbers
from svm_ui.text.locales import LOCALES
from svm_ui.view.tex import as_unicode
from svm_ui.view.values import ClassOf, Joined, Number, Say, Toned, Typeset

# What float64 leaves of a zero, in sums of numbers near 1.
NOISE = 1e-10

KEY = re.compile(r"[a-z]\w*(\.\w+)*", re.ASCII)
_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False}).enable("table").use(dollarmath_plugin, allow_labels=False)
)
# A placeholder goes through Markdown between two characters of private use.
_SLOT = re.compile("\ue000(\\d+)\ue001")
_MATH = re.compile(r'<(?:span|div) class="math (inline|block)">(.*?)</(?:span|div)>', re.DOTALL)

_as_unicode = lru_cache(4096)(as_unicode)

Mode = Literal["html", "plain", "tex"]


class UnfilledError(KeyError):
    """A placeholder that was given no value."""

    def __init__(self, name: str, markdown: str) -> None:
        self.placeholder = f"<<{name}>>"
        super().__init__(f"no value was given for {self.placeholder} in “{markdown[:60]}”")


@lru_cache(8192)
def _pieces(markdown: str, paragraphs: bool) -> tuple[list[tuple[str, list[str]]], list[str]]:
    """Runs of HTML and of LaTeX, each split at its placeholders, and the placeholders' names."""
    names = PLACEHOLDER.findall(markdown)
    marked = PLACEHOLDER.sub(lambda match: f"\ue000{names.index(match[1])}\ue001", markdown)
    first, *rest = _MATH.split((_MARKDOWN.render if paragraphs else _MARKDOWN.renderInline)(marked))
    runs = [("", first)]
    for kind, tex, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        runs += [(kind, html.unescape(tex).strip()), ("", after)]
    return [(kind, _SLOT.split(text)) for kind, text in runs if text], names


def _exact(x: object, tex: bool) -> str | None:
    if not isinstance(x, Fraction | Radical) or not numbers.is_short(x):
        return None
    if isinstance(x, Radical):
        return x.latex() if tex else x.text()
    if tex and x.denominator > 1:
        return rf"{'−' * (x < 0)}\tfrac{{{abs(x.numerator)}}}{{{x.denominator}}}"
    return str(x).replace("-", "−")


@dataclass(frozen=True)
class Writer:
    """`lookup` gives the Markdown of a key. `facts` fill any placeholder that a `Say` leaves open."""

    lang: str
    lookup: Callable[[str], str]
    facts: Mapping[str, object]

    def __call__(self, value: object, mode: Mode = "html", live: bool = False) -> str:
        """With `live`, the numbers inside formulas are set off as the student's own."""
        match value:
            case str():
                return self._say(value, {}, mode, live)
            case Say():
                return self._say(value.words, value.values, mode, live)
            case None:
                return r"\text{—}" if mode == "tex" else "—"
            case Number():
                return self._number(value, mode, live)
            case Toned():
                text = self(value.text, mode, live)
                return f'<span class="svm-{value.tone}">{text}</span>' if mode == "html" else text
            case ClassOf():
                text = "" if value.text is None else self(value.text, mode, live)
                return f'<span data-class="{float(value.label):g}"></span>{text}' if mode == "html" else text
            case Joined():
                return value.between.join(self(part, mode, live) for part in value.parts)
            case Typeset():
                return value.html
            case tuple() | list() | np.ndarray():
                between = LOCALES[self.lang].separator + (r"\ " if mode == "tex" else " ")
                return f"({between.join(self(x, mode, live) for x in value)})"
            case SupportsFloat():
                return self._number(Number(value), mode, live)
        raise TypeError(f"a view cannot show a {type(value).__name__}")

    def prose(self, markdown: str) -> str:
        """Paragraphs, lists, tables and displayed formulas."""
        return self._fill(markdown, {}, "html", False, paragraphs=True)

    def _say(self, words: str, values: Mapping[str, object], mode: Mode, live: bool) -> str:
        markdown = self.lookup(words) if KEY.fullmatch(words) else words
        return self._fill(markdown, values, mode, live, paragraphs="\n" in markdown)

    def _fill(
        self, markdown: str, values: Mapping[str, object], mode: Mode, live: bool, paragraphs: bool
    ) -> str:
        runs, names = _pieces(markdown, paragraphs)

        def filled(slot: str, mode: Mode) -> str:
            name = names[int(slot)]
            if name not in values and name not in self.facts:
                raise UnfilledError(name, markdown)
            value = values[name] if name in values else self.facts[name]
            if not isinstance(value, str):
                return self(value, mode, live)
            # A value that is a string is never a key, and never markup.
            return re.sub(r"[\\{}$%&#_^~]", " ", value) if mode == "tex" else html.escape(value, quote=False)

        written = []
        for kind, parts in runs:
            inner: Mode = "tex" if kind else "html" if mode == "html" else "plain"
            text = "".join(filled(part, inner) if k % 2 else part for k, part in enumerate(parts))
            if not kind:
                bare = text if mode == "html" else html.unescape(re.sub("<[^>]+>", "", text))
                written.append(rf"\text{{{bare}}}" if mode == "tex" else bare)
            elif mode == "html":
                tag, said = "div" if kind == "block" else "span", html.escape(_as_unicode(text))
                written.append(f'<{tag} class="math {kind}" data-plain="{said}">{html.escape(text)}</{tag}>')
            else:
                written.append(text if mode == "tex" else _as_unicode(text))
        return "".join(written)

    def _number(self, number: Number, mode: Mode, live: bool) -> str:
        x, tex = float(number.value), mode == "tex"
        if number.form == "percent":
            text = numbers.plain(round(100 * x + 1e-9, 1), self.lang) + "%" * math.isfinite(x)
        else:
            text = _exact(number.value, tex) or numbers.plain(
                0 if abs(x) < NOISE else x, self.lang, number.digits
            )
        sign = ""
        if number.form == "signed":
            sign, text = "− " if text.startswith("−") else "+ ", text.removeprefix("−")
        if tex:
            text = re.sub("[⁻⁰¹²³⁴-⁹]+", lambda power: f"^{{{power[0].translate(numbers.UNRAISED)}}}", text)
            text = text.translate(_AS_TEX)
        if number.form == "factor" and text[0] in "−-":
            text = f"({text})"
        return sign.replace("−", "-") + (rf"\live{{{text}}}" if live else text) if tex else sign + text

    def described(self, value: Any, live: bool = False) -> Any:
        """A view, or any part of one, with its words written and its arrays as lists."""
        if type(value) in _AS_THEY_ARE:
            return value
        # Most of a view is points, so this comes first and spares their coordinates a call.
        if isinstance(value, (list, tuple, range)):
            return [item if type(item) in _AS_THEY_ARE else self.described(item, live) for item in value]
        if isinstance(value, msgspec.Struct):
            live = live or getattr(value, "LIVE", False)
            fields = {name: convert(self, getattr(value, name), live) for name, convert in _plan(type(value))}
            return type(value)(**fields)
        if isinstance(value, np.ndarray | np.generic):
            return value.tolist()
        if isinstance(value, dict):
            return {name: self.described(item, live) for name, item in value.items()}
        return float(value) if isinstance(value, Fraction | Radical) else value


_AS_THEY_ARE = {float, int, bool, str, type(None)}
_AS_TEX = str.maketrans({"−": "-", ",": "{,}", "%": r"\%", "×": r"\times", "∞": r"\infty ", "—": r"\text{—}"})
Convert = Callable[[Writer, Any, bool], Any]


def _converter(annotation: Any) -> Convert | None:
    """For a field that holds text, at any depth of lists."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated and (mode := arguments[1].title):
        return lambda write, value, live: write(value, mode, live)
    inner = next(filter(None, map(_converter, arguments)), None) if origin not in (None, Literal) else None
    if inner is None:
        return None
    if type(None) in arguments:
        return lambda write, value, live: None if value is None else inner(write, value, live)
    return lambda write, values, live: [inner(write, value, live) for value in values]


@cache
def _plan(kind: type[msgspec.Struct]) -> list[tuple[str, Convert]]:
    hints = get_type_hints(kind, include_extras=True)
    return [(name, _converter(hints[name]) or Writer.described) for name in kind.__struct_fields__]
