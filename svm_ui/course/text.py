"""A lesson's text: one Markdown file for each language, read again whenever it has changed.

- name: Margin             labels of the whole lesson
# scale                    a step, or any other group of labels
- title: The scale         the key scale.title
## explain                 prose, up to the next heading: the key scale.explain
"""

import html
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from svm_ui.canvas import kernel_names
from svm_ui.text import labels
from svm_ui.text.locales import LANGUAGES

SHARED = Path(__file__).with_name("words")
_HEADING = re.compile(r"(##?) +(.*?)\s*")
_LABEL = re.compile(r"- +([\w.]+): +(.*?)\s*")
_NAME = re.compile(r"\w+(\.\w+)*", re.ASCII)
_CODE = re.compile(r"`[^`]*`|<<\w+>>|\\\$")
_TAG = re.compile(r"</?[a-zA-Z][\w-]*(\s[^<>$]*)?/?>|<!--|&#?\w+;")


class LessonError(Exception):
    """A mistake in a lesson. Its message names the file and the cause."""

    def __init__(self, file: Path, cause: str, line: int = 0) -> None:
        place = "/".join(file.parts[-3:]) + (f", line {line}" if line else "")
        super().__init__(f"{place}: {cause}")


def parse(text: str, file: Path) -> dict[str, str]:
    """The Markdown of each key. Raises `LessonError`."""
    found: dict[str, str] = {}
    group, section, fenced = "", "", False

    def add(key: str, value: str, line: int) -> str:
        if (key := f"{group}.{key}" if group else key) in found:
            raise LessonError(file, f"“{key}” is written twice", line)
        found[key] = value
        return key

    for number, line in enumerate(text.splitlines(), 1):
        fenced ^= line.startswith("```")
        bare = "" if fenced else _CODE.sub("", line)
        if tag := _TAG.search(re.sub(r"\$[^$]+\$", "", bare)):
            raise LessonError(file, f"{tag[0]} is HTML; write Markdown, and mathematics as $LaTeX$", number)
        if bare.replace("$$", "").count("$") % 2:
            raise LessonError(file, "a formula has no closing $; write \\$ for the sign itself", number)
        if not fenced and (heading := _HEADING.fullmatch(line)):
            if not _NAME.fullmatch(heading[2]):
                raise LessonError(file, "a heading is one name, such as “# scale” or “## explain”", number)
            if heading[1] == "#":
                group, section = heading[2], ""
            else:
                section = add(heading[2], "", number)
        elif section:
            found[section] += f"{line}\n"
        elif label := _LABEL.fullmatch(line):
            add(label[1], label[2], number)
        elif line.strip():
            raise LessonError(file, "write a label as “- name: text”, or put prose under “## name”", number)
    # Prose keeps a line break, which tells it from a label.
    return {key: value.strip() + "\n" * value.endswith("\n") for key, value in found.items()}


@lru_cache(256)
def _read(file: Path, _changed: int) -> dict[str, str]:
    try:
        return parse(file.read_text(encoding="utf-8-sig"), file)
    except UnicodeDecodeError:
        raise LessonError(file, "it is not saved as UTF-8") from None


@cache
def _canvas_words(lang: str) -> dict[str, str]:
    """The names of the kernels, presets, layers and roles, which the playground has too."""
    return {
        key: html.unescape(re.sub("</?\\w+>", "", label))
        for key, label in (labels(lang, "canvas") | kernel_names(lang)).items()
    }


@dataclass(frozen=True)
class LessonText:
    """`edition` changes with the file."""

    file: Path
    lang: str
    edition: int

    @classmethod
    def of(cls, folder: Path, lang: str) -> "LessonText":
        """A lesson that lacks the language is read in one that it has."""
        for other in (lang, *LANGUAGES):
            if (file := folder / f"{other}.md").is_file():
                return cls(file, other, file.stat().st_mtime_ns)
        raise LessonError(folder / f"{lang}.md", "the lesson has no text")

    @property
    def entries(self) -> dict[str, str]:
        return _read(self.file, self.edition)

    def find(self, key: str, step: str = "") -> str | None:
        """The step's own, or else the lesson's, or else the course's."""
        for name in (f"{step}.{key}", key):
            for entries in (self.entries, _shared(self.lang)):
                if name in entries:
                    return entries[name]
        return _canvas_words(self.lang).get(key)

    def get(self, key: str, step: str = "") -> str:
        if (found := self.find(key, step)) is None:
            raise LessonError(self.file, f"there is no “- {key}: …”" + (f" under “# {step}”" if step else ""))
        return found

    def mistake(self, written: str, cause: str) -> LessonError | None:
        """At the first line that has `written`, if any does."""
        lines = enumerate(self.file.read_text(encoding="utf-8-sig").splitlines(), 1)
        return next((LessonError(self.file, cause, k) for k, line in lines if written in line), None)

    def error(self, written: str, cause: str) -> LessonError:
        """A `mistake`, or else one of the whole file."""
        return self.mistake(written, cause) or LessonError(self.file, cause)

    def names_in(self, group: str) -> list[str]:
        """Such as "size" for `# quiz.size`."""
        return list(dict.fromkeys(key.partition(".")[0] for key in self.under(group)))

    def under(self, group: str) -> dict[str, str]:
        entries = (_shared(self.lang) | self.entries).items()
        return {key.removeprefix(f"{group}."): text for key, text in entries if key.startswith(f"{group}.")}


@cache
def _shared(lang: str) -> dict[str, str]:
    return LessonText.of(SHARED, lang).entries
