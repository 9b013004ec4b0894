"""Mathematics as TeX: the Unicode of the exercises, and a teacher's own formulas."""

import re
import unicodedata

from svm_ui.text.numbers import UNRAISED

_SIGNS = r"""− - · \cdot × \times ÷ \div ≈ \approx ≥ \geq ≤ \leq ≠ \neq ± \pm → \to ∂ \partial ∞ \infty
∈ \in ∇ \nabla Σ \sum ∑ \sum φ \varphi ε \varepsilon ½ \tfrac12 ᵀ ^\top ᵢ _i ⱼ _j √ \surd"""
_GREEK = {
    letter: "\\" + (name.capitalize() if letter.isupper() else name)
    for letter in "αβγδζηθικλμνξπρστυχψωΓΔΘΛΞΠΦΨΩ"
    for name in [unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")]
}
_SYMBOLS = _GREEK | dict(re.findall(r"(\S+)\s(\S+)", _SIGNS))
_LOWERED, _RAISED = "₀₁₂₃₄₅₆₇₈₉", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
_UNLOWERED = str.maketrans(_LOWERED, "0123456789")
_SIGN = f"(?:[{''.join(_SYMBOLS).replace('·', '')}‖{_LOWERED}{_RAISED}]|·(?! ))"
# Mathematics outside any formula, which a text font lacks, with the digits and the lone letter that touch it.
LOOSE = re.compile(
    rf"((?:\b[A-Za-z](?=[{_LOWERED}{_RAISED}ᵢᵀ])|\d[\d.,]*)?(?:{_SIGN}+(?:\d+(?:[.,]\d+)?)?)+)"
)
_TOKEN = re.compile(rf"√\d+|[{_LOWERED}]+|[{_RAISED}]+|[A-Za-zÀ-ÖØ-öø-ú]{{2,}}|(?<=\d),(?=\d)|.", re.DOTALL)

# The screen's typesetter knows these, and LaTeX does not. It also gives φ one shape.
_MACROS = {
    "phi": r"\varphi",
    "bm": r"\boldsymbol",
    "lt": "<",
    "gt": ">",
    **{name: rf"\mathbb{{{name}}}" for name in "RNZ"},
    **{f"arg{name}": rf"\operatorname*{{arg\,{name}}}" for name in ("min", "max")},
}
# A question may come from a colleague's file, and these would have LaTeX read files or rewrite itself.
_NO_MATHEMATICS = re.compile(
    r"\^\^|\$|\\(@|input|include|open(in|out)|read|write|[egx]?def\b|let\b|catcode|csname|scantokens|makeat"
    r"|(re)?newcommand|usepackage|directlua|special|immediate|pdf|file|verbatim|lst|Input|Use|Expl|lowercase"
    r"|uppercase|(begin|end)\s*\{(?!(aligned|gathered|cases|array|[pbvBV]?matrix)\}))"
)
_IN_TEXT = {
    **{mark: "\\" + mark for mark in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "\u2003": r"\quad{}",
    "[": "{[}",
    "]": "{]}",
}


def _token(found: re.Match[str]) -> str:
    text = found[0]
    if text[0] == "√" and text[1:]:
        return rf"\sqrt{{{text[1:]}}}"
    if text[0] in _LOWERED:
        return f"_{{{text.translate(_UNLOWERED)}}}"
    if text[0] in _RAISED:
        return f"^{{{text.translate(UNRAISED)}}}"
    if text in _SYMBOLS:
        return _SYMBOLS[text] + " " * (_SYMBOLS[text] != "-")
    if text.isalpha() and len(text) > 1:
        return rf"\operatorname{{{text}}}" if text.isascii() else rf"\text{{ {text} }}"
    comma = "{,}" if re.fullmatch(r"\d,\d", found.string[found.start() - 1 : found.end() + 1]) else ","
    return {",": comma, "{": r"\lbrace ", "}": r"\rbrace ", "%": r"\%", "‖": r"\Vert ", "|": r"\vert "}.get(
        text, text
    )


def from_unicode(text: str) -> str:
    return _TOKEN.sub(_token, text)


def portable(tex: str) -> str | None:
    """A teacher's formula on one line, for any TeX. None for one that must stay text."""
    tex = " ".join(re.sub(r"(\\.)|%.*", lambda found: found[1] or "", tex).split())
    depth = 0
    for brace in re.findall(r"\\.|([{}])", tex):
        if (depth := depth + {"{": 1, "}": -1, "": 0}[brace]) < 0:
            return None
    if (
        depth
        or not tex
        or _NO_MATHEMATICS.search(tex.replace(r"\$", ""))
        or re.sub(r"\\.", "", tex).endswith("\\")
    ):
        return None
    tex = re.sub(r"\\([A-Za-z]+|.)", lambda found: _MACROS.get(found[1], found[0]), tex)
    return re.sub(f"{_SIGN}+", lambda found: from_unicode(found[0]), tex)


def escaped(text: str) -> str:
    """Any text, as LaTeX prints it."""
    return "".join(_IN_TEXT.get(mark, mark) for mark in text)


def text_as_latex(text: str) -> str:
    pieces = enumerate(LOOSE.split(text))
    return "".join(f"${from_unicode(piece).strip()}$" if k % 2 else escaped(piece) for k, piece in pieces)
