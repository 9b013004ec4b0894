"""Files never take more than their memory, and whoever is admitted can send."""

import threading
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_ui.server import uploads
from svm_ui.server.uploads import IDLE_SECONDS, PATIENCE_SECONDS, NoRoomError, Uploads
from svm_ui.server.workload import one_at_a_time, sharing_the_core


@pytest.fixture(scope="module")
def clock():
    clock = SimpleNamespace(now=0.0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(uploads, "time", SimpleNamespace(monotonic=lambda: clock.now))
        yield clock


def send(space, name, size):
    assert space.wait(name, size) is None
    with space.receiving(name, size):
        space.put(name, bytes(size))


def test_room_is_given_in_order_and_taken_only_from_files_that_are_idle(clock):
    space = Uploads(100)
    send(space, "busy", 40)
    send(space, "idle", 40)
    assert [space.wait("large", 50), space.wait("small", 10)] == [0, 1]
    with pytest.raises(NoRoomError), space.receiving("", 10):
        pass
    clock.now += IDLE_SECONDS
    assert space.get("busy")
    assert space.keep("idle")
    assert [space.wait("large", 50), space.wait("small", 10)] == [None, None]
    assert (space.keep("busy"), space.keep("idle")) == (True, False)


def test_whoever_leaves_gives_up_their_room_but_not_while_sending(clock):
    space = Uploads(100)
    assert [space.wait("slow", 50), space.wait("gone", 50), space.wait("next", 50)] == [None, None, 0]
    with space.receiving("slow", 50):
        clock.now += PATIENCE_SECONDS
        assert [space.wait("next", 50), space.wait("last", 50)] == [None, 0]


def test_an_upload_that_breaks_off_keeps_its_room(clock):
    space = Uploads(100)
    assert [space.wait("first", 80), space.wait("next", 80)] == [None, 0]
    with suppress(ConnectionError), space.receiving("first", 80):
        raise ConnectionError
    assert space.wait("next", 80) == 0
    send(space, "first", 80)


ACTS = st.tuples(st.sampled_from(["wait", "wait", "begin", "end", "use", "idle"]), st.integers(0, 5))


@given(st.lists(ACTS, max_size=60))
def test_files_and_arriving_bodies_always_fit(clock, acts):
    space, arriving, sizes = Uploads(100), {}, [5, 20, 30, 45, 60, 100]
    for act, k in acts:
        name, size = str(k), sizes[k]
        if act == "wait":
            space.wait(name, size)
        elif act == "begin" and k not in arriving:
            with suppress(NoRoomError), ExitStack() as request:
                request.enter_context(space.receiving(name, size))
                arriving[k] = request.pop_all()
        elif act == "end" and k in arriving:
            with arriving.pop(k):
                space.put(name, bytes(size))
        elif act == "use":
            space.get(name)
        elif act == "idle":
            clock.now += 7 * k
        held = sum(size for k, size in enumerate(sizes) if space.keep(str(k)))
        assert held + sum(sizes[k] for k in arriving) <= 100


def test_large_work_takes_turns_in_order_and_who_waits_can_give_up():
    done, threads = [], []

    def work(name, queued):
        def check():
            queued.set()
            if name == "gives up":
                raise TimeoutError

        with suppress(TimeoutError), sharing_the_core(check), one_at_a_time():
            done.append(name)

    with one_at_a_time():
        for name in ("first", "gives up", "second"):
            threads.append(threading.Thread(target=work, args=(name, queued := threading.Event())))
            threads[-1].start()
            assert queued.wait(30)
        assert done == []
    with one_at_a_time():
        assert done == ["first", "second"]
