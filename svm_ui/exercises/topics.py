"""How a student stands in each kind of problem, and what to practise next. The browser sends its attempts."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from svm_core.exercises.catalogue import LEVELS
from svm_ui.exercises.teaching import OPTIONAL, REQUIRED, STEPS_OF_KIND, step_for
from svm_ui.server.endpoints import Ask, Message, Token, endpoint
from svm_ui.text.locales import Language
from svm_ui.view.form import TeachingStep

MAX_ATTEMPTS = 1000
# One slip that the student mended alone says little against knowing the topic.
FORGIVEN_MISSES = 1
SOLUTION = 2


class Tried(Message, frozen=True):
    """One problem. `help` is 1 for the hint and 2 for the solution, and `moved` is for a canvas task."""

    kind: Token
    level: int
    solved: bool
    misses: int
    help: int
    moved: bool

    @property
    def counts(self) -> bool:
        """Answers that were never checked say nothing, as in a graded set before its release."""
        begun = self.solved or self.misses > 0 or self.help > 0 or self.moved
        return begun and self.kind in STEPS_OF_KIND and self.level in LEVELS

    @property
    def unaided(self) -> bool:
        return self.solved and not self.help and self.misses <= FORGIVEN_MISSES


class Topic(Message, frozen=True):
    """`level` is the one to practise next. A shaky topic has a step to `revisit`."""

    kind: str
    standing: Literal["solid", "shaky", "untried"]
    level: int
    revisit: TeachingStep | None = None


class Topics(Message, frozen=True):
    topics: list[Topic]
    suggested: Topic


def _topic(kind: str, last: Tried | None, lang: str) -> Topic:
    if last is None:
        return Topic(kind, "untried", LEVELS[0])
    if last.unaided:
        return Topic(kind, "solid", min(last.level + 1, LEVELS[-1]))
    level = max(last.level - (last.help == SOLUTION), LEVELS[0])
    return Topic(kind, "shaky", level, step_for(kind, lang))


def topics_of(attempts: Sequence[Tried], lang: str) -> Topics:
    """A topic stands as its latest problem went. `attempts` start with the oldest."""
    latest: dict[str, Tried] = {}
    for one in attempts:
        if one.counts:
            latest.pop(one.kind, None)
            latest[one.kind] = one
    topics = {kind: _topic(kind, latest.get(kind), lang) for kind in STEPS_OF_KIND}
    # The latest miss while it is fresh, then what is new, then the longest unseen. An optional lesson's kind
    # is new to suggest only once the course's own are done.
    order = [
        *(kind for kind in reversed(latest) if topics[kind].standing == "shaky"),
        *(kind for kind in REQUIRED if kind not in latest),
        *(kind for kind, last in latest.items() if kind in REQUIRED and last.level < LEVELS[-1]),
        *(kind for kind in OPTIONAL if kind not in latest),
        *latest,
    ]
    return Topics([*topics.values()], topics[order[0]])


class AskTopics(Ask, frozen=True):
    attempts: Annotated[list[Tried], Meta(max_length=MAX_ATTEMPTS)]
    lang: Language


@endpoint("exercises.topics", private=True)
def topics(ask: AskTopics) -> Topics:
    return topics_of(ask.attempts, ask.lang)
