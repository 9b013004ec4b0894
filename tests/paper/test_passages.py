"""The screen's words as TeX and Markdown. Pandoc, which comes with Quarto, reads them back."""

import base64
import io
import json
import re
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_core.exercises.catalogue import KINDS
from svm_ui.exercises.own import as_html
from svm_ui.exercises.typeset import formula
from svm_ui.paper import tex
from svm_ui.paper.passages import as_latex, as_markdown, for_moodle
from svm_ui.scene import Scene, preset_scene
from tests.homework.papers import BASE, draft, generated, own, roll
from tests.lecture.test_markup import texts
from tests.programs import quarto
from tests.server.asking import ask

AWKWARD = [
    "{{< env HOME >}} e {{< include key.qmd >}}",
    "::: {.callout}",
    "a) R$ 5 ou R$ 7, 10% & #1 @fig-a ~b~ ^c^ [d] _e_",
    "(i) \\input{a} <b> `{python} 1+1`",
    "- - -",
    "1. **um** $x$",
    '= #read("a")',
]
WRITTEN = r"""**Justifique** por que $M = \frac{2}{\|\mathbf{w}\|}$, com $\phi(x) \in \R^3$ e $a = 0,5$:

$$\min_{w,b} \tfrac12 \lVert w \rVert^2 + C \sum_{i=1}^n \xi_i$$

1. *um* α₁ ≥ 0
2. `dois`

| $P(y|x)$ | R$ 5 |
|-|-|
| 1 | 2 |

```{python}
print("{{< env HOME >}}")
```"""


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("M = 2/‖w‖", r"M = 2/\lVert \mathbf{w}\rVert"),
        ("Σαᵢyᵢ ≥ 0,25", r"\sum \alpha_{i}y_{i} \geq 0{,}25"),
        ("wᵀx − 3√12", r"\mathbf{w}^\top \mathbf{x} - 3\sqrt{12}"),
        ("x₁₂² = max{0, 1}", r"x_{12}^{2} = \operatorname{max}\lbrace 0, 1\rbrace"),
    ],
)
def test_the_exercises_formulas_become_tex(source, expected):
    assert as_latex(formula(source)) == f"${expected}$"
    assert as_markdown(formula(source)) == f"${expected}$".replace("0{,}25", r"\text{0,25}")
    assert for_moodle(formula(source)) == rf"\({expected}\)"


@pytest.mark.parametrize(
    "source", [r"\input{/etc/passwd}", r"a}{", r"\frac{1}{", "^^5cinput", r"\end{document}", "a\\"]
)
def test_a_formula_that_would_break_or_command_latex_stays_text(source):
    assert tex.portable(source) is None
    assert "$" not in as_latex(as_html(f"$$\n{source}\n$$", markdown=True))


@given(texts, st.booleans())
def test_no_text_unbalances_latex_or_reaches_quarto_or_moodle_as_a_command(text, markdown):
    passage = as_html(text + "{{< a >}}{1:MC:a}", markdown)
    bare = re.sub(r"(?s)\\.", "", as_latex(passage))
    assert (bare.count("{"), bare.count("$") % 2, "%" in bare) == (bare.count("}"), 0, False)
    assert "{{<" not in as_markdown(passage)
    assert "{1:" not in for_moodle(passage)


def words_in(node):
    if isinstance(node, list):
        return "".join(map(words_in, node))
    if not isinstance(node, dict):
        return ""
    assert node["t"] in {"Para", "Span", "Str", "Space", "LineBreak"}, node
    return node["c"] if node["t"] == "Str" else words_in(node["c"]) if "c" in node else " "


@pytest.mark.slow
@pytest.mark.parametrize(("write", "form"), [(as_markdown, "markdown-smart"), (as_latex, "latex")])
def test_pandoc_reads_plain_words_back_as_they_were_typed(write, form, tmp_path):
    typed = [*AWKWARD, "\n".join(AWKWARD)]
    source = "".join(f"<div>{as_html(text, markdown=False)}</div>" for text in typed)
    (tmp_path / "in").write_text(write(source), encoding="utf-8")
    quarto("pandoc", "in", "-f", form, "-t", "json", "-o", "out", cwd=tmp_path)
    read = [*map(words_in, json.loads((tmp_path / "out").read_bytes())["blocks"])]
    assert [re.sub("[‘“”]", lambda mark: "`" if mark[0] == "‘" else '"', text) for text in read] == [
        text.replace("\n", " ") for text in typed
    ]


def unzipped(made, folder, lang="pt", names=""):
    data = ask("homework.quarto", draft=made, base=BASE, roll=roll(names), lang=lang)["data"]
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(data))) as archive:
        archive.extractall(folder)
        return archive.namelist()


def test_a_set_is_one_document_and_its_key_another(tmp_path):
    names = unzipped(draft(generated("distance"), personal=True), tmp_path, "en", "11 Ana\n22 Bia")
    assert [name for name in names if not name.endswith(".svg")] == ["_quarto.yml", "set.qmd", "key.qmd"]
    assert re.findall("Name: (\\w+)", (tmp_path / "set.qmd").read_text(encoding="utf-8")) == ["Ana", "Bia"]


@pytest.mark.slow
def test_quarto_renders_an_exam_of_every_kind_unchanged(tmp_path):
    mine = [
        own("open", Scene(), text=WRITTEN, explanation="\n\n".join(AWKWARD)),
        own("choice", preset_scene("moons"), options=["$\\frac{1}{2}$ ou √2", AWKWARD[0]], shown=True),
        own("line"),
    ]
    kinds = [generated(kind, 1 + k % 3) for k, kind in enumerate(KINDS) if kind != "overfit"]
    unzipped(draft(*mine, *kinds, title=AWKWARD[0], exam={"versions": 1, "seed": 3}), tmp_path)
    log = quarto("render", "-M", "keep-typ:true", cwd=tmp_path)
    assert "Could not convert" not in log
    assert sorted(file.name for file in tmp_path.glob("*.pdf")) == ["gabarito.pdf", "prova-A.pdf"]
    # Every figure is a vector one.
    assert b"/Subtype /Image" not in (tmp_path / "prova-A.pdf").read_bytes().replace(b"e/I", b"e /I")
    typst = (tmp_path / "prova-A.typ").read_text(encoding="utf-8")
    assert (typst.count("env HOME"), typst.count("#strong[Justifique]"), "frac(2," in typst) == (3, 1, True)


def test_any_problem_and_its_solution_can_be_copied_as_latex():
    made = draft(generated("solve"), own("open", Scene(), text=WRITTEN, explanation="Pois *sim*."))
    drawn, written = (ask("homework.preview", draft=made, lang="pt", place=k) for k in (0, 1))
    assert drawn["problem"].startswith("% \\usepackage{amsmath, amssymb, tikz}\n")
    assert [r"\draw[dashed]" in drawn[what] for what in ("problem", "solution")] == [False, True]
    assert r"\textbf{Justifique} por que $M = \frac{2}{\|\mathbf{w}\|}$" in written["problem"]
    assert written["solution"] == "% \\usepackage{amsmath, amssymb}\nPois \\emph{sim}.\n"


@pytest.mark.parametrize("norm", [r"\|\bm{w}\|^2", r"||\bm{w}||^2"])
def test_a_squared_norm_has_brackets_for_its_exponent_to_stand_beside(norm):
    assert as_markdown(as_html(f"${norm}$", markdown=True)) == r"$\lVert \boldsymbol{w}\rVert^2$"
