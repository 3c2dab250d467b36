"""The GPU's tunings on ONNX Runtime's CPU provider, which has no CUDA graphs and little fp16."""

import numpy as np
import pytest

from hoopsight.stages import Settings, manifests
from hoopsight_core.runtime.onnx_gpu import OnnxModel, Tuning
from hoopsight_detector import LocalDetector
from hoopsight_pose import LocalPoseEstimator


@pytest.mark.parametrize(("tuning", "px"), [(Tuning.GRAPHS, 0.01), (Tuning.BOTH, 1)])
def test_a_tuned_network_agrees_with_the_plain_one(views, tuning, px):
    image, people, known = views[0].image, views[0].truth.people.xyxy, manifests(Settings())

    def both(name, stage):
        return [
            stage(OnnxModel(known[name], "CPUExecutionProvider", each))
            for each in (Tuning.NONE, tuning)
        ]

    plain, tuned = both("pose", LocalPoseEstimator)
    assert tuned.model_used().backend == f"onnxruntime+{tuning}"
    # The second batch is padded to the first one's shape, and must not overwrite its result.
    batches = people[:4], people[4:7]
    for boxes, found in zip(batches, [tuned.estimate(image, b) for b in batches], strict=True):
        assert np.allclose(found, plain.estimate(image, boxes), atol=px)
    plain, tuned = (stage.detect(image).people for stage in both("detector", LocalDetector))
    plain, tuned = (np.sort(each.xyxy[each.score > 0.5], 0) for each in (plain, tuned))
    assert len(plain) > 5
    assert np.allclose(plain, tuned, atol=px)
