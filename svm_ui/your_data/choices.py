"""A student's choices, kept apart from the widgets so that they outlive a language or a page switch."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

T = TypeVar("T")


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    if type(value) in (list, tuple):
        return type(value)(_renamed(item, names) for item in value)
    return names.get(value, value) if isinstance(value, str) else value


@dataclass(frozen=True)
class Choices:
    """`names` translates a built-in table's columns and classes. `values` holds them untranslated."""

    values: dict[str, Any]
    prefix: str
    names: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, scope: str, lang: str, version: object = None) -> "Choices":
        """The choices of one scope. They start afresh when its `version` changes, as with a new file."""
        scopes = st.session_state.setdefault("your-data-choices", {})
        if scope not in scopes or scopes[scope][0] != version:
            scopes[scope] = version, {}
        return cls(scopes[scope][1], f"{scope}-{lang}")

    def about(self, *things: object) -> "Choices":
        """Choices that make sense only for these things, such as the predictors of one class column."""
        name = f"{hash(self._original(things)):x}"
        return Choices(self.values.setdefault(name, {}), f"{self.prefix}-{name}", self.names)

    def get(self, name: str, default: T) -> T:
        value: T = _renamed(self.values[name], self.names) if name in self.values else default
        return value

    def put(self, name: str, value: object) -> None:
        self.values[name] = self._original(value)

    def key(self, name: str) -> str:
        # The browser knows an option by its translated label, so each language gets its own widget.
        return f"yd-{name}-{self.prefix}"

    def _original(self, value: object) -> object:
        return _renamed(value, {shown: name for name, shown in self.names.items()}) if self.names else value

    def ask(self, widget: Callable[..., Any], name: str, default: T, *args: Any, **settings: Any) -> T:
        """Draw a widget. It follows `default` until the student touches it."""
        key, value = self.key(name), self.get(name, default)
        if key not in st.session_state or st.session_state[key] != value:
            st.session_state[key] = value
        widget(*args, key=key, on_change=lambda: self.put(name, st.session_state[key]), **settings)
        return value

    def segments(self, name: str, default: T, label: str, options: Sequence[T], **settings: Any) -> T:
        return self.ask(
            st.segmented_control, name, default, label, options, required=True, wrap=True, **settings
        )

    def select(self, name: str, default: T, label: str, options: Sequence[T], **settings: Any) -> T:
        if self.get(name, default) not in options:
            del self.values[name]
        # Without a filter box, a phone does not open its keyboard over a short list.
        searchable = "fuzzy" if len(options) > 15 else None
        return self.ask(st.selectbox, name, default, label, options, filter_mode=searchable, **settings)
