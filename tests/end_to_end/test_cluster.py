"""Each part in its own process, with real Triton and Postgres, and each of them killed."""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import grpc
import httpx
import numpy as np
import pyarrow.parquet as pq
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2, trace_service_pb2_grpc

import hoopsight
from hoopsight.results.tables import SCHEMAS
from hoopsight_core import boxes
from hoopsight_core.images import decode_image
from hoopsight_tracker.bptn.tracker import FORGET_AFTER_S
from tests.cameras import jpegs, paced, rtsp_camera, to_and_fro
from tests.cluster import SERVICES, cluster
from tests.servers import same_folders, until

SEGMENT_S = 1


class Collector(trace_service_pb2_grpc.TraceServiceServicer):
    def __init__(self):
        self.traces = {}

    def Export(self, request, _):
        for scope in (
            scope for resource in request.resource_spans for scope in resource.scope_spans
        ):
            for span in scope.spans:
                self.traces.setdefault(span.name, set()).add(span.trace_id)
        return trace_service_pb2.ExportTraceServiceResponse()


@pytest.fixture(scope="module")
def collector():
    server, collector = grpc.server(ThreadPoolExecutor(1)), Collector()
    trace_service_pb2_grpc.add_TraceServiceServicer_to_server(collector, server)
    collector.endpoint = f"http://127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    yield collector
    server.stop(0)


@pytest.fixture(scope="module")
def platform(tmp_path_factory, collector):
    settings = {
        "segment_s": SEGMENT_S,
        "lease_s": 4,
        "allowed_cameras": "127.0.0.1",
        "service_key": "inside",
    }
    with cluster(
        tmp_path_factory.mktemp("cluster"),
        OTEL_EXPORTER_OTLP_ENDPOINT=collector.endpoint,
        **settings,
    ) as running:
        yield running


@pytest.fixture
def client(platform):
    with platform.gateway.client() as client:
        yield client


@pytest.fixture(scope="module")
def embedded(game, tmp_path_factory):
    out = tmp_path_factory.mktemp("embedded") / "results"
    hoopsight.analyze(game / "broadcast.mp4", out, hoopsight.Settings(segment_s=SEGMENT_S))
    return out


def metrics(part):
    return httpx.get(
        f"http://127.0.0.1:{part.settings['metrics_port']}/metrics", trust_env=False
    ).text


def assert_equals_embedded(client, id, embedded, tmp_path):
    same_folders(client.download(client.wait(id).id, tmp_path / "out"), embedded)
    for name in SCHEMAS:
        rows, expected = client.rows(id, name), pq.read_table(embedded / f"{name}.parquet")
        order = [
            (column, "ascending")
            for column in ("frame", "track_id", "x1")
            if column in rows.column_names
        ]
        assert rows.sort_by(order) == expected.sort_by(order)


def test_services_and_triton_give_the_results_of_analyze(
    platform, client, collector, game, embedded, tmp_path
):
    id = client.submit(game / "broadcast.mp4").id
    assert_equals_embedded(client, id, embedded, tmp_path)
    assert all(f"{id}: segment" in worker.log.read_text() for worker in platform.workers)
    assert 'nv_inference_count{model="detector_int8",version="1"} 0' not in metrics(
        platform.parts["triton"]
    )
    assert 'DetectorService/Detect",status="OK"' in metrics(platform.parts["detector"])
    names = "task/segment", "/hoopsight.v1.PoseService/Locate", "/hoopsight.v1.TrackerService/Track"
    until(lambda: set.intersection(*(collector.traces.get(name, set()) for name in names)))


@pytest.mark.parametrize("name", SERVICES)
def test_a_service_has_health_and_reflection_and_needs_its_key(platform, name):
    full_name = f"hoopsight.v1.{name.title()}Service"
    with grpc.insecure_channel(f"127.0.0.1:{platform.parts[name].port}") as channel:
        health = health_pb2_grpc.HealthStub(channel).Check(
            health_pb2.HealthCheckRequest(service=full_name)
        )
        assert health.status == health.SERVING

        def reflect(key):
            requests = iter([reflection_pb2.ServerReflectionRequest(list_services="")])
            stub = reflection_pb2_grpc.ServerReflectionStub(channel)
            return str(
                next(
                    stub.ServerReflectionInfo(
                        requests, metadata=[("authorization", f"Bearer {key}")]
                    )
                )
            )

        assert full_name in reflect("inside")
        with pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
            reflect("outside")


@pytest.mark.parametrize("victim", ["worker", "tracker", "triton", "gateway", "postgres"])
def test_a_job_survives_a_kill(platform, client, game, embedded, tmp_path, victim):
    id = client.submit(game / "broadcast.mp4").id
    assert until(lambda: client.job(id).progress) < 0.9
    platform.kill(victim)
    assert_equals_embedded(client, id, embedded, tmp_path)


def assert_same_people(before, after):
    overlap = boxes.iou(before.tracks.xyxy, after.tracks.xyxy)
    assert len(before.tracks) >= 8
    assert np.mean(after.tracks.track_id[overlap.argmax(1)] == before.tracks.track_id) >= 0.8


@pytest.mark.parametrize("victim", ["tracker", "triton", "gateway", "postgres"])
def test_a_live_stream_resumes_with_its_track_ids(platform, client, game, victim):
    """It starts on few players, so a tracker that began anew would number them differently."""
    pictures = [picture for _, picture in jpegs(game / "broadcast.mp4", every=6)[:4]]
    frames = list(islice(to_and_fro(pictures, 5), 43))
    frames[:3] = [(time_s, hide_left(picture)) for time_s, picture in frames[:3]]
    results, killer = [], threading.Thread(target=platform.kill, args=[victim])
    for result in client.live(paced(frames)):
        results.append(result)
        if result.index >= 6 and not killer.ident:
            before = result
            killer.start()
    killer.join()
    assert results[-1].index == 42
    assert_same_people(before, results[-1])
    stored = client.rows(before.stream_id, "tracks").select(["frame", "track_id"]).to_pylist()
    assert len({tuple(row.values()) for row in stored}) == len(stored)
    stream = client.stream(before.stream_id)
    assert len({row["frame"] for row in stored}) == stream.frames - stream.dropped_frames


def hide_left(jpeg):
    image = decode_image(jpeg)
    image[:, : image.shape[1] // 2] = 0
    return image


def test_a_camera_keeps_its_ids_when_the_tracker_and_the_gateway_are_killed(
    platform, client, game, tmp_path
):
    with rtsp_camera(game / "broadcast.mp4", tmp_path) as address:
        id = client.add_camera(address).id
        results = client.subscribe(id, after_frame=-1)
        before = list(islice(results, 5))[-1]
        platform.kill("tracker")
        after = list(islice(results, 15))[-1]
        assert len(np.intersect1d(before.tracks.track_id, after.tracks.track_id)) >= 7

        platform.kill("gateway")
        stopped_s = client.stream(id).time_s
        resumed = next(result for result in results if result.time_s > stopped_s)
        client.delete_stream(id)
    kept = np.intersect1d(resumed.tracks.track_id, after.tracks.track_id)
    remembered = resumed.time_s - stopped_s < FORGET_AFTER_S  # unless this machine is very slow
    assert len(kept) >= 7 if remembered else not len(kept)
