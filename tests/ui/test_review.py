"""What a review asks, when it asks it again, and where it sends the student."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_ui.learn import schedule
from svm_ui.learn.review import bank
from svm_ui.learn.schedule import lesson_of
from tests.server.asking import ask

BANK = [f"{lesson}-{k}" for lesson in "abc" for k in range(6)]
answers = st.lists(st.tuples(st.integers(0, 9), st.booleans()), min_size=1, max_size=5)
histories = st.dictionaries(st.sampled_from(BANK), answers)


def test_the_wait_doubles_with_each_right_day_and_a_miss_starts_it_again():
    given_, waits, day = [], [], 0
    for right in (False, True, True, True, False, True):
        given_.append((day, right))
        waits.append(schedule.due_on(given_) - day)
        day += waits[-1]
    assert waits == [1, 2, 4, 8, 1, 2]


def test_repeating_on_one_day_earns_nothing():
    assert schedule.due_on([(5, True)] * 4) == 7
    assert schedule.due_on([(5, False), (5, True)]) == 6


@pytest.mark.parametrize(
    ("rights", "standing"),
    [
        ([], "untried"),
        ([False], "shaky"),
        ([True], "shaky"),
        ([True] * 3, "solid"),
        ([True] * 4 + [False], "shaky"),
    ],
)
def test_a_lessons_standing(rights, standing):
    history = {f"a-{k}": [(0, right)] for k, right in enumerate(rights)} | {"b-0": [(0, False)]}
    assert schedule.standing("a", history) == standing


@given(histories, st.integers())
def test_an_exam_has_ten_different_questions_shared_evenly_among_its_lessons(history, seed):
    drawn = schedule.for_exam(BANK, history, 10, random.Random(seed))
    assert (len(set(drawn)), sorted(Counter(map(lesson_of, drawn)).values())) == (10, [3, 3, 4])
    for lesson in "abc":
        missed = {one for one in history if lesson_of(one) == lesson and schedule.is_missed(history[one])}
        assert len(missed & set(drawn)) >= min(len(missed), 3)


@given(histories, st.integers(0, 50), st.integers())
def test_a_days_review_has_misses_first_and_nothing_before_its_time(history, today, seed):
    drawn = schedule.for_today(BANK, history, today, 5, random.Random(seed))
    assert all(schedule.due_on(history[one]) <= today for one in drawn if one in history)
    ranks = [2 if one not in history else 0 if schedule.is_missed(history[one]) else 1 for one in drawn]
    assert (ranks, len(set(drawn))) == (sorted(ranks), len(drawn))


def test_nothing_is_offered_on_the_first_day_and_five_on_the_next():
    history = {"a-0": [(7, True)], "a-1": [(7, False)]}
    first, second = (schedule.for_today(BANK, history, day, 5, random.Random(0)) for day in (7, 8))
    assert (first, second[0], set(second[1:])) == ([], "a-1", {"a-2", "a-3", "a-4", "a-5"})


def test_the_advice_is_three_steps_and_starts_with_those_of_the_misses():
    past = {"history": {"dual-sign": [[1, False]]}, "today": 2, "lang": "pt"}
    stops = ask("review.advice", **past, lessons=["margin", "dual"], missed=["dual-bound"])["stops"]
    assert (stops[0], len(set(stops))) == ("dual.gap", 3)
    assert stops[1].startswith("dual.")


def test_both_languages_have_the_same_questions_and_an_unknown_one_is_left_out():
    assert bank("pt") == bank("en")
    assert list(ask("review.questions", ids=["gone-x", "margin-double"], lang="en")["questions"]) == [
        "margin-double"
    ]
