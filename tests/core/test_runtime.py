import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hoopsight_detector
import hoopsight_pose
from hoopsight.stages import Settings, manifests
from hoopsight_core.errors import ModelError
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.runtime.onnx_gpu import OnnxModel
from hoopsight_detector import LocalDetector
from hoopsight_pose import LocalPoseEstimator

DETECTOR = Manifest.read(hoopsight_detector.SHIPPED_MODEL, "boxes")
POSE = Manifest.read(hoopsight_pose.SHIPPED_MODEL, "keypoints")


def both_back_ends(manifest):
    """The GPU back end's code runs here on ONNX Runtime's CPU provider."""
    return load_model(manifest, Device.CPU, False, 1), OnnxModel(manifest, "CPUExecutionProvider")


def test_back_ends_agree(views):
    image, people = views[0].image, views[0].truth.people.xyxy
    ours, theirs = (LocalDetector(model).detect(image) for model in both_back_ends(DETECTOR))
    assert np.allclose(ours.xyxy[ours.score > 0.4], theirs.xyxy[theirs.score > 0.4], atol=0.1)
    ours, theirs = (
        LocalPoseEstimator(model).estimate(image, people) for model in both_back_ends(POSE)
    )
    assert np.allclose(ours, theirs, atol=0.1)


def test_overlapping_requests_do_not_mix():
    model = load_model(POSE, Device.CPU, True, 2)
    batches = np.random.default_rng(0).integers(0, 255, (8, 2, *POSE.input.shape), np.uint8)
    with ThreadPoolExecutor(4) as pool:
        together = [output["keypoints"] for output in pool.map(model, batches)]
    assert np.array_equal(together, [model(batch)["keypoints"] for batch in batches])


def test_threads_that_race_to_the_first_request_do_not_deadlock():
    code = """
import sys, numpy as np
from concurrent.futures import ThreadPoolExecutor
from hoopsight.stages import Settings, local_pose
sys.setswitchinterval(1e-6)
model = local_pose(Settings(threads=8)).model
batches = np.zeros((8, 1, *model.manifest.input.shape), np.uint8)
print(len(list(ThreadPoolExecutor(8).map(model, batches))))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60) == "8\n"


def test_a_damaged_model_is_refused(tmp_path):
    folder = shutil.copytree(DETECTOR.folder, tmp_path / "model")
    (folder / "int8.bin").write_bytes(b"cut short")
    with pytest.raises(ModelError, match="checksum"):
        Manifest.read(folder, "boxes").verified("int8")


def test_a_model_for_another_task_is_refused():
    with pytest.raises(ModelError, match="not for boxes"):
        Manifest.read(POSE.folder, "boxes")


def test_asking_for_a_missing_gpu_is_an_error():
    with pytest.raises(ModelError, match="GPU"):
        load_model(POSE, Device.GPU, True, 1)


def test_shipped_models_are_small_and_name_their_sources():
    shipped = [*manifests(Settings()).values(), Manifest.read(Settings().tracker_model, "tracks")]
    for manifest in shipped:
        assert manifest.training_data
        assert manifest.quality
    files = [path for manifest in shipped for path in manifest.folder.iterdir()]
    assert sum(path.stat().st_size for path in files) < 40e6


@pytest.mark.parametrize("module", ["hoopsight", "hoopsight_training.export"])
def test_telemetry_is_never_loaded(module):
    code = f"import sys, {module}; print([m for m in sys.modules if 'openvino_telemetry.' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("[]\n")
