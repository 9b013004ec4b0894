"""Blocks in the student's language. Their sentences are the sections of this folder's Markdown files."""

from dataclasses import dataclass

from svm_core.tables.notes import shorten
from svm_ui.text import sections
from svm_ui.view import Block, Say
from svm_ui.view.writer import Writer
from svm_ui.your_data.messages import Source
from svm_ui.your_data.page import TRANSLATED, built_in_names


@dataclass(frozen=True)
class Wording:
    lang: str
    source: Source

    def name(self, name: str) -> str:
        """A column or a class, translated if it is built in."""
        return shorten(built_in_names(self.lang).get(name, name) if self.source.name in TRANSLATED else name)

    def text(self, name: str) -> Say:
        """The same for a block, which would read a bare string as Markdown."""
        return Say("<<name>>", name=self.name(name))

    def written(self, blocks: list[Block]) -> list[Block]:
        return list(Writer(self.lang, sections(self.lang, "your_data").__getitem__, {}).described(blocks))
