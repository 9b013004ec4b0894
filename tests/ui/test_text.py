import math
import re

import pytest

from svm_ui.menu import LESSONS, ORDER
from svm_ui.scene.typed import REASONS
from svm_ui.text import FOLDERS, PLACEHOLDER, Text, labels, sections
from svm_ui.text.locales import LANGUAGES

FILES = sorted(name + path.suffix for name, folder in FOLDERS.items() for path in folder.glob("en.*"))
# The value, then how English and Portuguese write it. The browser is held to the same table.
NUMBERS = [
    (3 / math.sqrt(2), "2.121", "2,121"),
    (-0.0, "0", "0"),
    (-0.25, "−0.25", "−0,25"),
    (0.99996, "1", "1"),
    (20000.0, "20000", "20000"),
    (12345.6, "12346", "12346"),
    (0.00012346, "0.0001235", "0,0001235"),
    (5e-9, "5×10⁻⁹", "5×10⁻⁹"),
    (-1.5e7, "−1.5×10⁷", "−1,5×10⁷"),
    (math.inf, "∞", "∞"),
]


def entries(lang, file):
    name, kind = file.split(".")
    return labels(lang, name) if kind == "toml" else sections(lang, name)


@pytest.mark.parametrize("file", FILES)
def test_both_languages_have_the_same_keys_and_placeholders(file):
    pt, en = ({k: set(PLACEHOLDER.findall(v)) for k, v in entries(lang, file).items()} for lang in LANGUAGES)
    assert pt == en


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_text_has_a_backslash_eaten_by_toml(lang):
    texts = [text for file in FILES for text in entries(lang, file).values()]
    assert [text for text in texts if re.search(r"[\x00-\x09\x0b-\x1f]", text)] == []


def test_every_page_and_every_fault_in_typed_points_has_words():
    assert all("headline" in labels("en", page) for page in ORDER if page not in LESSONS)
    assert {f"canvas.typed.{reason}" for reason in REASONS} <= labels("en", "playground").keys()


@pytest.mark.parametrize(("x", "en", "pt"), NUMBERS)
def test_numbers_have_four_digits_and_the_languages_decimal_mark(x, en, pt):
    assert (Text("en", "common").number(x), Text("pt", "common").number(x)) == (en, pt)


def test_a_value_is_not_read_as_a_placeholder():
    assert Text("en", "course")("course.minutes", minutes="<<minutes>> \\1") == "<<minutes>> \\1 min"
