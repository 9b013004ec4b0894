"""A teacher's Markdown: formulas where Pandoc would find them, and everything else as text."""

import html
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_ui.view import markup

TAGS = {"p", "em", "strong", "code", "pre", "a", "ul", "ol", "li", "br", "hr", "blockquote", "span", "div"}
TAGS |= {"table", "thead", "tbody", "tr", "th", "td"}
TAGS |= {f"h{level}" for level in range(1, 7)}
PIECES = [
    "$",
    "$$",
    "R$",
    " ",
    "\n",
    "\n\n",
    "x",
    "5",
    "*",
    "**",
    "- ",
    "1. ",
    "#",
    "`",
    "```",
    "\\",
    "|",
    "---",
]
PIECES += ["<b>", "</span>", '"', "&lt;", "[a]", "(javascript:a)", '(https://a.b/")', "<http://a>", "!", "> "]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=14).map("".join)


def formulas(markdown):
    found = re.findall(r'class="math \w+"[^>]*>(.*?)</', "".join(markup.blocks(markdown)), re.DOTALL)
    return [html.unescape(tex) for tex in found]


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("R$ 5 ou R$ 7", []),
        ("R$5 ou R$7", []),
        ("R$5,00 (em R$)", []),
        ("$5 or $7", []),
        ("US$ 3 or 4$", []),
        ("Custa R$ 5, e $x < 2$.", ["x < 2"]),
        ("R$5 e $2x$", ["2x"]),
        (r"\$x\$ and `$y$`", []),
        (r"$\frac{2}{\|\mathbf{w}\|}$, **$a_1 * b_2 * c$**", [r"\frac{2}{\|\mathbf{w}\|}", "a_1 * b_2 * c"]),
        ("$$\na \\\\ b\n$$", ["a \\\\ b"]),
        ("$a = 0,5$", ["a = 0{,}5"]),
        ("| $P(y|x)$ | R$ 5 |\n|-|-|\n| $\\|w\\|$ | 2 |", [r"P(y\vert{}x)", r"\Vert{}w\Vert{}"]),
        ("so $$a$$ holds", [r"\displaystyle a"]),
    ],
)
def test_only_what_pandoc_calls_a_formula_is_one(markdown, expected):
    assert formulas(markdown) == expected


def test_money_and_html_read_as_they_were_typed():
    typed = "R$ 5 ou R$ 7 <b>&amp;</b> [a](javascript:b)"
    assert markup.inline(typed) == html.escape(typed, quote=False)
    assert markup.plain(typed) == typed


def test_a_slide_can_break_between_the_items_of_a_list_and_keeps_their_numbers():
    lines = markup.blocks("# T\n\n3. a\n4. b\n   - c\n\ntext")
    assert [re.sub(r"\s", "", line) for line in lines] == [
        "<h1>T</h1>",
        '<olstart="3"><li>a</li></ol>',
        '<olstart="4"><li>b<ul><li>c</li></ul></li></ol>',
        "<p>text</p>",
    ]


def test_a_long_paragraph_is_cut_between_sentences_and_loses_no_word():
    text = "So *it goes. On* and on, at $a. B$. " * 40
    parts = markup.blocks(text)
    assert (len(parts), "".join(parts).count("<em>it goes. On</em>")) == (5, 40)


def test_a_command_whose_dollar_is_missing_is_found():
    assert markup.stray_command(r"$\alpha + 1 is it") == r"\alpha"
    assert markup.stray_command(r"so \(y^2\)") == r"\("
    assert markup.stray_command(r"$ \gamma $") == r"\gamma"
    assert markup.stray_command(r"$\alpha$ and `\beta`") == ""


class Checker(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert tag in TAGS
        for name, value in attributes:
            assert name in {"class", "href", "title", "start", "style", "data-plain", "target", "rel"}
            assert name != "href" or re.match("https?://", value, re.IGNORECASE)
            assert name != "class" or re.fullmatch(r"math (inline|block)|language-.*", value, re.DOTALL)


@given(texts)
def test_any_text_gives_only_harmless_markup(text):
    Checker().feed("".join(markup.blocks(text)) + markup.inline(text))
    assert "\n" not in markup.plain(text)


@given(st.lists(st.sampled_from(["R$ 5", "R$7", "US$ 1,50", "ou", "2", "(", ")"]), min_size=1).map(" ".join))
def test_no_list_of_prices_has_a_formula(text):
    assert markup.inline(text) == text


def test_statements_on_lines_of_their_own_keep_them_and_their_numbers():
    assert markup.blocks("Julgue.\nI. Um.\nII. Dois.") == ["<p>Julgue.<br />\nI. Um.<br />\nII. Dois.</p>"]
    assert markup.sentences("Um. II. Dois.") == ["Um.", "II. Dois."]


def test_a_list_of_numbers_is_no_decimal():
    typed = [r"\{-1,1\}", "[0,1]", "(1,2)", "1,2,3"]
    assert formulas(" ".join(f"${one}$" for one in [*typed, r"\frac{0,5}{2}"])) == [
        *typed,
        r"\frac{0{,}5}{2}",
    ]


def test_plain_text_has_no_debris_of_a_table_or_an_environment():
    assert markup.plain("a\nb\n\n| c | d |\n|-|-|\n| 1 | $\\begin{cases} 2 \\end{cases}$ |") == "a b c d 1 2"
