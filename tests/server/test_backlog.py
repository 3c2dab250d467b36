import numpy as np
import pytest

from hoopsight.server.live.backlog import Arrival, Backlog


def play(cost_s, seconds=40, fps=30):
    """The frames that a pipeline takes, and when, if each costs `cost_s(now)`."""
    now, sent, taken = 0.0, 0, []
    backlog = Backlog(lambda: now)
    while now < seconds:
        while sent / fps <= now:
            backlog.put(Arrival(sent, sent / fps, None))
            sent += 1
        if backlog.wait(0):
            taken.append((backlog.take().time_s, now))
            now += cost_s(now)
        else:
            now = sent / fps
    times, clock = np.transpose(taken)
    return times, clock - times


def test_nothing_is_dropped_while_the_pipeline_keeps_up():
    times, _ = play(lambda now: 0.2 if now % 2 < 0.03 else 0.02)
    assert np.allclose(np.diff(times), 1 / 30)


@pytest.mark.parametrize("cost_s", [0.05, 0.15, 0.4, 1.5])
def test_the_wait_does_not_grow_under_overload(cost_s):
    times, waits = play(lambda _: cost_s)
    assert (np.diff(times) > 0).all()
    assert waits[times > 15].max() < 0.7


def test_a_stall_is_caught_up_in_short_steps():
    times, waits = play(lambda now: 6 if 10 <= now < 10.1 else 0.06)
    assert waits.max() > 5
    assert np.diff(times).max() < 0.3
    assert waits[times > 22].max() < 0.5
