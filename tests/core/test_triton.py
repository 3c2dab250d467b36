from concurrent.futures import ThreadPoolExecutor

import httpx
import numpy as np
import onnx
import pytest
from google.protobuf import text_format
from tritonclient.grpc import InferenceServerClient, InferenceServerException
from tritonclient.grpc.model_config_pb2 import DataType, ModelConfig

from hoopsight import Settings
from hoopsight.stages import local_model
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.triton.client import TritonModel
from tests.helpers import run
from tests.servers import Part, free_port, program, until

TYPES = {onnx.TensorProto.UINT8: DataType.TYPE_UINT8, onnx.TensorProto.FLOAT: DataType.TYPE_FP32}


@pytest.mark.parametrize("backend", ["onnxruntime", "tensorrt"])
def test_configs_for_nvidias_container_match_their_graphs(tmp_path, backend):
    assert run("triton-repository", "--out", tmp_path, "--backend", backend).returncode == 0
    assert {"detector", "pose", "actions", "plays"} <= {path.name for path in tmp_path.iterdir()}
    for folder in tmp_path.iterdir():
        config = text_format.Parse((folder / "config.pbtxt").read_text(), ModelConfig())
        graph = onnx.load(folder / "1" / "model.onnx").graph
        for stated, real in zip(
            [*config.input, *config.output], [*graph.input, *graph.output], strict=True
        ):
            tensor = real.type.tensor_type
            assert (stated.name, stated.data_type) == (real.name, TYPES[tensor.elem_type])
            batch, *sizes = (dimension.dim_value for dimension in tensor.shape.dim)
            assert batch == 0
            assert all(size in (0, told) for size, told in zip(sizes, stated.dims, strict=True))
        assert (config.name, config.backend) == (folder.name, backend)
        assert config.dynamic_batching.default_queue_policy.max_queue_size
        assert (folder / "1" / "build.sh").exists() == (backend == "tensorrt")


@pytest.fixture(scope="module")
def triton(tmp_path_factory):
    program("tritonserver", "nvidia-pytriton")
    ports = {"grpc_port": free_port(), "metrics_port": free_port()}
    with Part(
        "triton", tmp_path_factory.mktemp("triton"), threads=1, service_key="inside", **ports
    ) as part:
        yield part.ready()


def pose(triton, live=False):
    return TritonModel(Peer(f"127.0.0.1:{triton.port}", "inside"), "pose", True, live)


def metric(triton, name):
    page = httpx.get(
        f"http://127.0.0.1:{triton.settings['metrics_port']}/metrics", trust_env=False
    ).text
    return next(
        float(line.split()[-1])
        for line in page.splitlines()
        if line.startswith(f'{name}{{model="pose_int8"')
    )


def test_requests_are_batched_and_do_not_mix(triton):
    remote, local = pose(triton), local_model("pose", Settings())
    crops = np.random.default_rng(0).integers(0, 255, (100, *local.manifest.input.shape), np.uint8)
    with ThreadPoolExecutor(12) as pool:
        outputs = list(pool.map(remote, np.split(crops, range(70, 100))))
    assert np.array_equal(
        np.concatenate([o["keypoints"] for o in outputs]), local(crops)["keypoints"]
    )
    assert metric(triton, "nv_inference_exec_count") < metric(
        triton, "nv_inference_request_success"
    )


@pytest.mark.parametrize("name", ["actions", "plays"])
def test_floating_point_windows_give_what_they_give_here(triton, name):
    remote = TritonModel(Peer(f"127.0.0.1:{triton.port}", "inside"), name, True, False)
    windows = np.random.default_rng(0).random((20, *remote.manifest.input.shape), np.float32)
    served = remote(windows)
    for output, values in local_model(name, Settings(threads=1))(windows).items():
        assert np.array_equal(served[output], values)


def test_live_requests_overtake_those_of_jobs(triton):
    job, live = pose(triton), pose(triton, live=True)
    crops = np.zeros((64, *job.manifest.input.shape), np.uint8)
    with ThreadPoolExecutor(10) as pool:
        queued = [pool.submit(job, crops) for _ in range(10)]
        until(lambda: metric(triton, "nv_inference_pending_request_count") >= 6)
        live(crops[:1])
        assert sum(not request.done() for request in queued) >= 2


def test_every_call_but_health_needs_the_key(triton):
    pose(triton)
    with InferenceServerClient(f"127.0.0.1:{triton.port}") as stranger:
        assert stranger.is_server_live()
        with pytest.raises(InferenceServerException, match="restricted"):
            stranger.get_model_config("pose")
