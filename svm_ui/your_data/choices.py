"""A student's choices, kept apart from the widgets so that they outlive a language or a page switch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import streamlit as st

T = TypeVar("T")


@dataclass(frozen=True)
class Choices:
    values: dict[str, Any]
    prefix: str

    @classmethod
    def of(cls, scope: str, lang: str, version: object = None) -> "Choices":
        """The choices of one scope. They start afresh when its `version` changes, as with a new file."""
        scopes = st.session_state.setdefault("your-data-choices", {})
        if scope not in scopes or scopes[scope][0] != version:
            scopes[scope] = version, {}
        return cls(scopes[scope][1], f"{scope}-{lang}")

    def about(self, *things: object) -> "Choices":
        """Choices that make sense only for these things, such as the predictors of one class column."""
        name = f"{hash(things):x}"
        return Choices(self.values.setdefault(name, {}), f"{self.prefix}-{name}")

    def ask(self, widget: Callable[..., Any], name: str, default: T, *args: Any, **settings: Any) -> T:
        """Draw a widget. It follows `default` until the student touches it."""
        # The browser knows an option by its translated label, so each language gets its own widget.
        key = f"yd-{name}-{self.prefix}"
        value: T = self.values.get(name, default)
        if key not in st.session_state or st.session_state[key] != value:
            st.session_state[key] = value
        widget(
            *args, key=key, on_change=lambda: self.values.update({name: st.session_state[key]}), **settings
        )
        return value

    def segments(self, name: str, default: T, label: str, options: Sequence[T], **settings: Any) -> T:
        return self.ask(
            st.segmented_control, name, default, label, options, required=True, wrap=True, **settings
        )

    def select(self, name: str, default: T, label: str, options: Sequence[T], **settings: Any) -> T:
        if self.values.get(name, default) not in options:
            del self.values[name]
        # Without a filter box, a phone does not open its keyboard over a short list.
        searchable = "fuzzy" if len(options) > 15 else None
        return self.ask(st.selectbox, name, default, label, options, filter_mode=searchable, **settings)
