"""What the exercises page opens with: the set or problem in its address, and the catalogue."""

from collections.abc import Mapping

import streamlit as st

from svm_core.exercises import catalogue
from svm_core.exercises.catalogue import CodeError
from svm_ui.exercises import teaching
from svm_ui.exercises.codes import Assignment, ProblemRef
from svm_ui.exercises.topics import MAX_ATTEMPTS
from svm_ui.text import Text, labels


def _check(name: str, code: str) -> None:
    if name == "set":
        Assignment.read(code)
    elif ProblemRef.read(code).id:  # A graded problem is reached only through its set.
        raise CodeError("damaged")


def linked(t: Text, query: Mapping[str, str]) -> dict[str, str]:
    """What the address asks for. A bad code gets a notice and is left out."""
    link = {}
    for name in filter(query.__contains__, ("set", "problem")):
        try:
            _check(name, query[name])
            link[name] = query[name]
        except CodeError as error:
            reason = "version" if error.reason == "version" else "damaged"
            st.warning(t(f"bad_link.{reason}"), icon=":material/link_off:")
    return link


def options(t: Text, link: Mapping[str, str]) -> dict[str, object]:
    return {
        "link": link,
        "version": catalogue.VERSION,
        "kinds": {kind: labels(t.lang, "problems")[f"problem.{kind}.title"] for kind in catalogue.KINDS},
        "groups": {"course": teaching.REQUIRED, "optional": teaching.OPTIONAL},
        "levels": catalogue.LEVELS,
        "limits": {"seed": catalogue.MAX_SEED, "student": catalogue.MAX_STUDENT, "attempts": MAX_ATTEMPTS},
    }
