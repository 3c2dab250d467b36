import json

import pytest

from hoopsight_core.runtime.manifest import Manifest
from hoopsight_training.recipes import simulated
from tests.helpers import assert_one_line_error, run


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data") / "gym"
    simulated.main(folder, games=1, frames=3)
    return folder


@pytest.mark.parametrize(
    ("network", "labels", "task", "figure", "least"),
    [
        ("detector", "boxes.json", "boxes", "player_ap50", 0.7),
        ("pose", "poses.json", "keypoints", "limb_pcp", 60),
    ],
)
def test_fine_tune_resume_and_evaluate(data, tmp_path, network, labels, task, figure, least):
    command = "train", network, data / labels, "--out", tmp_path, "--batch-size", 4, "--steps"
    assert run(*command, 2).returncode == 0
    first = Manifest.read(tmp_path, task)
    assert "Resuming at step 2" in run(*command, 4).stderr
    second = Manifest.read(tmp_path, task)
    assert second.files["weights"] != first.files["weights"]
    assert second.training_data == first.training_data
    assert second.training_data[-1].name == f"gym/{labels}"
    scores = json.loads(run("evaluate", network, data / labels, "--model", tmp_path).stdout)
    assert scores[figure] > least


def test_training_never_writes_into_a_folder_in_use(data):
    assert_one_line_error(run("train", "detector", data / "boxes.json", "--out", data), "not empty")
