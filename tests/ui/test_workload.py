import threading

import pytest

from svm_core.pacing import checkpoint
from svm_ui import workload


def test_a_heavy_run_waits_for_a_light_one(monkeypatch):
    monkeypatch.setattr(workload, "HEAVY_AFTER", 0)
    monkeypatch.setattr(workload, "LONGEST_WAIT", 60)
    events, started = [], threading.Event()

    def heavy():
        with workload.considerate():
            started.set()
            checkpoint()
            events.append("heavy")

    thread = threading.Thread(target=heavy)
    with workload.considerate():
        thread.start()
        started.wait()
        thread.join(0.1)
        events.append("light")
    thread.join()
    assert events == ["light", "heavy"]


def test_a_check_can_abandon_the_work():
    def check():
        raise InterruptedError

    with workload.considerate(), pytest.raises(InterruptedError), workload.considerate(check):
        checkpoint()
