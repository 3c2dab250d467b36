"""A folder is read in stretches, whose borders and cuts must not show in the results."""

from types import SimpleNamespace

import numpy as np
import pyarrow.parquet as pq
import pytest

from hoopsight import Settings
from hoopsight.analytics import passages
from hoopsight.analytics.folder import settle_balls, understand
from hoopsight.results.summary import Summary
from hoopsight.stages import local_actions
from tests.body.figures import filmed, shooting, write_folder

STREAM = SimpleNamespace(source=SimpleNamespace(repeatable=False))


@pytest.fixture
def stands(tmp_path):
    """Gives the action spans of someone who stands still at these times."""

    def stands(time_s, **about):
        passage = filmed(shooting(np.zeros(len(time_s))), time_s)
        folder = write_folder(tmp_path / "results", passage, **about)
        summary = Summary.read(folder)
        settle_balls(folder, summary)
        stages = SimpleNamespace(actions=local_actions(Settings()), plays=None)
        understand(folder, summary, stages, STREAM)
        rows = pq.read_table(folder / "actions.parquet").to_pylist()
        return np.array([(row["time_s"], row["end_s"]) for row in rows])

    return stands


@pytest.mark.parametrize("slow_motion", [1, 2])
def test_a_span_outlasts_the_context_of_its_stretch(stands, monkeypatch, slow_motion):
    monkeypatch.setattr(passages, "STRETCH_S", 3)
    monkeypatch.setattr(passages, "MARGIN_S", 1)
    spans = stands(np.arange(145) / 12 * slow_motion, slow_motion=slow_motion)
    assert spans == pytest.approx(np.array([[0, 12]]) * slow_motion)


def test_a_span_ends_when_the_picture_empties(stands):
    spans = stands(np.r_[0:25, 120:145] / 12)
    assert spans == pytest.approx(np.array([[0, 2], [10, 12]]))


def test_a_cut_may_fall_on_the_first_frame_or_the_last(stands):
    spans = stands(np.arange(49) / 12, cuts_s=[0, 2, 4])
    assert spans == pytest.approx(np.array([[0, 23], [24, 47]]) / 12)
