"""A teacher's Markdown and LaTeX as HTML. All else stays text: no HTML, no pictures, and only web links."""

import html
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from svm_ui.view.tex import as_unicode

WEB_ADDRESS = re.compile(r"https?://[^\s/?#<>\"\\]+([/?#][^\s<>\"]*)?", re.IGNORECASE)
# In characters. So much fits beside a plot.
LONG_PARAGRAPH = 350

_COMMAND = re.compile(r"\\[a-zA-Z]{2,}")
_INLINE_FORMULA = re.compile(r"(?<![\w\\$])\$(?![\s$])[^$\n]*(?<![\s\\])\$(?!\d)")
# The commas of [0,1], of \{-1,1\} and of 1,2,3 part a list.
_DECIMAL_COMMA = re.compile(
    r"(?P<listed>(?:[(\[]|\\\{)[-+]?\d+,\d+(?:[)\]]|\\\})|\d(?:,\d+){2,})|(?<=\d),(?=\d)"
)
_SPANS = re.compile(r"\$[^$]+\$|\*\*.+?\*\*|\*\S.*?\*|`[^`]+`|\([^()]*\)|\[[^\]]*\]")
# The full stop of an item's number, as in "II. ", ends none.
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b[IVX]\.)(?<!\b[IVX]{2}\.)(?<!\b[IVX]{3}\.)\s+(?=[A-ZÀ-Ú_])")


def _currency(state: StateInline, silent: bool) -> bool:
    """The $ of R$ or US$ opens no formula."""
    before = state.src[state.pos - 1 : state.pos]
    if state.src[state.pos] != "$" or not before.isalnum():
        return False
    state.pending += "" if silent else "$"
    state.pos += 1
    return True


def _formula(_renderer: Any, tokens: Sequence[Token], k: int, *_: Any) -> str:
    tag, kind = ("div", "block") if tokens[k].type == "math_block" else ("span", "inline")
    tex = "\\displaystyle " * (tokens[k].type == "math_inline_double") + tokens[k].content.strip()
    # LaTeX would leave a gap after a decimal comma.
    tex = _DECIMAL_COMMA.sub(lambda found: found[0] if found["listed"] else "{,}", tex)
    return (
        f'<{tag} class="math {kind}" data-plain="{html.escape(as_unicode(tex))}">{html.escape(tex)}</{tag}>'
    )


def _link(_renderer: Any, tokens: Sequence[Token], k: int, *_: Any) -> str:
    return f'<a href="{html.escape(str(tokens[k].attrs["href"]))}" target="_blank" rel="noopener">'


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(WEB_ADDRESS.fullmatch(url))


# As in Pandoc, and so in Quarto: no space just inside the dollars, and no digit just after them.
_MARKDOWN = (
    _Markdown("commonmark", {"html": False, "breaks": True})
    .enable("table")
    .disable(["image", "entity", "reference", "code"])
    .use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)
)
_MARKDOWN.inline.ruler.before("math_inline", "currency", _currency)
_MARKDOWN.add_render_rule("link_open", _link)
for _kind in ("math_inline", "math_inline_double", "math_block"):
    _MARKDOWN.add_render_rule(_kind, _formula)


def _parse(markdown: str) -> list[Token]:
    """In a table, the bars of P(y|x) or of a norm would end a cell, so they are written as commands."""

    def without_bars(formula: re.Match[str]) -> str:
        return formula[0].replace("\\|", "\\Vert{}").replace("|", "\\vert{}")

    rows = [
        _INLINE_FORMULA.sub(without_bars, line) if "|" in _INLINE_FORMULA.sub("", line) else line
        for line in markdown.split("\n")
    ]
    return _MARKDOWN.parse("\n".join(rows))


def web_address(typed: str) -> str:
    """Teachers type "moodle.ufpe.br/…" as often as the whole address. "" for what is none."""
    address = typed.strip()
    address = f"https://{address}" if re.match(r"[\w-]+(\.[\w-]+)+(:\d+)?([/?#]|\Z)", address) else address
    return quote(address, safe="%/:?#[]@!$&'()*+,;=") if WEB_ADDRESS.fullmatch(address) else ""


def _sentences(paragraph: str) -> list[str]:
    """Each with the space or the line break that follows it."""
    masked = _SPANS.sub(lambda span: "_" * len(span[0]), paragraph)
    cuts = [0, *(end.end() for end in _SENTENCE_END.finditer(masked)), len(paragraph)]
    return [paragraph[start:end] for start, end in pairwise(cuts)]


def sentences(paragraph: str) -> list[str]:
    """A full stop inside a formula, emphasis or brackets ends none."""
    return [sentence.strip() for sentence in _sentences(paragraph)]


def _shortened(paragraph: str) -> list[str]:
    parts = [""]
    for sentence in _sentences(paragraph):
        parts += [""] * bool(parts[-1] and len(parts[-1] + sentence.strip()) > LONG_PARAGRAPH)
        parts[-1] += sentence
    return [f"<p>{inline(part.strip())}</p>" for part in parts]


def inline(markdown: str) -> str:
    """For a title or a sentence."""
    return str(_MARKDOWN.renderInline(markdown))


def blocks(markdown: str) -> list[str]:
    """Each heading, paragraph, formula, table or item of a list, so that a slide can break between them.

    A long paragraph is cut between its sentences.
    """
    found: list[str] = []
    tokens, start, opening, closing = _parse(markdown), 0, "", ""
    for k, token in enumerate(tokens):
        if token.level == 0 and token.type.endswith(("list_open", "list_close")):
            start, opening, closing = k + 1, f"<{token.tag}", f"</{token.tag}>"
        elif token.level == 0 and token.type == "paragraph_close":
            found, start = found + _shortened(tokens[k - 1].content), k + 1
        elif token.nesting < 1 and (token.level == 0 or (token.level, token.type) == (1, "list_item_close")):
            text = _MARKDOWN.renderer.render(tokens[start : k + 1], _MARKDOWN.options, {})
            if token.level:
                number = f' start="{int(tokens[start].info)}"' if tokens[start].info else ""
                text = f"{opening}{number}>{text}{closing}"
            found.append(text)
            start = k + 1
    return found


def _leaves(markdown: str) -> list[Token]:
    return [leaf for token in _parse(markdown) for leaf in (token.children or [token])]


def plain(markdown: str) -> str:
    """For where nothing can be typeset."""
    words = [
        as_unicode(leaf.content) + " " * leaf.block
        if leaf.type.startswith("math")
        else leaf.content or " " * (leaf.block or "break" in leaf.type)
        for leaf in _leaves(markdown)
    ]
    return " ".join("".join(words).split())


def stray_command(markdown: str) -> str:
    """The first LaTeX command that is outside any formula, as when a $ is missing. "" if there is none."""
    text = " ".join(leaf.content for leaf in _leaves(markdown) if leaf.type == "text")
    # Markdown takes the backslash off LaTeX's other brackets.
    bare = re.sub(r"(?s)\$\$.*?\$\$|`.*?`", "", _INLINE_FORMULA.sub("", markdown))
    return found[0] if (found := _COMMAND.search(text) or re.search(r"\\[(\[]", bare)) else ""
