"""Simple LaTeX as Unicode, for where nothing can be typeset: the plot, a tooltip, a screen reader."""

import re
import unicodedata

_NAMED = """le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ pm ± cdot · times × to → infty ∞ sum Σ sqrt √
top T prime ′ dots … ldots … cdots … lVert ‖ rVert ‖ lvert | rvert | mid | langle ⟨ rangle ⟩ partial ∂
in ∈ | ‖ varphi φ varepsilon ε nabla ∇ leftarrow ←"""
_SYMBOLS = {
    **dict(re.findall(r"(\S+)\s(\S+)", _NAMED)),
    **dict.fromkeys((";", " ", "\\", "quad", "qquad"), " "),
    **dict.fromkeys((",", "!", "left", "right", "big", "Big", "displaystyle", "allowbreak"), ""),
}
_RAISED = str.maketrans("0123456789+−-ndT*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿᵈᵀ*")
_LOWERED = str.maketrans("0123456789+−-ijk", "₀₁₂₃₄₅₆₇₈₉₊₋₋ᵢⱼₖ")
_GROUP = r"(?:\{([^{}]*)\}|(\w))"
_FONT = re.compile(
    r"\\(?:math\w+|text\w*|boldsymbol|operatorname|bar|hat|live|bm)(?![a-zA-Z])\s*|\\(?:begin|end)\{\w+\}"
)
_BRACES = {"{": "\ue002", "}": "\ue003"}


def _command(match: re.Match[str]) -> str:
    name = match[1]
    if name.endswith("frac"):
        return match[0]
    case = "CAPITAL" if name.istitle() else "SMALL"
    try:
        return unicodedata.lookup(f"GREEK {case} LETTER {name.upper().replace('LAMBDA', 'LAMDA')}")
    except KeyError:
        return (_SYMBOLS | _BRACES).get(name, name)


def _script(match: re.Match[str]) -> str:
    text = match[2] or match[3] or ""
    moved = text.translate(_RAISED if match[1] == "^" else _LOWERED)
    return (
        moved
        if not re.search("[a-zA-Z]", moved)
        else match[1].replace("_", " ").replace("^", "\ue004") + text
    )


def _fraction(match: re.Match[str]) -> str:
    parts = (match[1] or match[2] or "", match[3] or match[4] or "")
    return "/".join(f"({part})" if re.search(r"\S\s*[+−]|\d√.*/", part) else part for part in parts)


def as_unicode(tex: str) -> str:
    text = re.sub(r"\\([a-zA-Z]+|.)", _command, _FONT.sub("", tex)).replace("-", "−")
    while True:
        before = text
        text = re.sub(rf"([_^])\s*{_GROUP}", _script, text)
        text = re.sub(rf"\\[td]?frac\s*{_GROUP}\s*{_GROUP}", _fraction, text)
        if text == before:
            # The innermost group that is nobody's argument.
            text = re.sub(r"(?<!frac)(?<![_^}])\{([^{}]*)\}", r"\1", text, count=1)
        if text == before:
            plain = re.sub(r"[{}&]", "", text).translate(str.maketrans("\ue002\ue003\ue004~", "{}^ "))
            return " ".join(plain.split())
