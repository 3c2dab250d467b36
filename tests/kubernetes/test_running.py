"""The chart's own containers as local processes, under the real controllers."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import numpy as np
import pytest

import hoopsight
from hoopsight.client import Client
from hoopsight.server.settings import ServerSettings
from hoopsight.server.stages import served_model, served_stages
from hoopsight.server.store.database import Database
from hoopsight.settings import Quality, Settings
from hoopsight.stages import local_stages, manifests
from tests.helpers import write_video
from tests.kubernetes.control_plane import CHART, eventually
from tests.kubernetes.kubelet import Kubelet
from tests.servers import same_folders

pytestmark = pytest.mark.timeout(900)
VALUES = {
    "defaults": {"replicas": 1, "drainSeconds": 1},
    "services": {"tracker": {"replicas": 2}},
    "triton": {"shared": {"rest": {"models": sorted(manifests(Settings()).keys() - {"detector"})}}},
    "settings": {"max_upload_mb": 1_000_000, "allowed_cameras": "10.0.0.0/8, *.gym.example"},
}


@pytest.fixture(scope="module")
def kubelet(plane):
    namespace = plane.namespace("running")
    for name in ("postgres", "storage"):
        claim = {"namespace": "running", "name": f"data-hoopsight-{name}-0"}
        volume = {"capacity": {"storage": "1Ti"}, "accessModes": ["ReadWriteOnce"]}
        unused = {"hostPath": {"path": "/nowhere"}}
        plane.create("v1", "persistentvolumes", name, spec=volume | unused | {"claimRef": claim})
    with Kubelet(namespace) as kubelet:
        namespace.helm("install", f"--values={CHART / 'values-cpu.yaml'}", values=VALUES)
        kubelet.settle()
        yield kubelet


@pytest.fixture(scope="module")
def client(kubelet):
    address = kubelet.target("hoopsight-grpc.running.svc:8081")
    with Client(address, kubelet.secret("hoopsight-keys", "api-key"), patience_s=120) as client:
        yield client


@pytest.fixture(scope="module")
def clip(views, tmp_path_factory):
    return write_video(tmp_path_factory.mktemp("clip") / "clip.mp4", [views[0].image] * 8)


@pytest.fixture(scope="module")
def job(client, clip):
    return client.wait(client.submit(clip, annotate=False).id)


def samples(pod, pattern):
    return re.findall(pattern, pod.get("metrics", "/metrics").text, re.MULTILINE)


def test_the_containers_complete_a_job_as_analyze_does(kubelet, client, job, clip, tmp_path):
    assert hoopsight.analyze(clip, tmp_path / "embedded", video=False).frames == 8
    same_folders(client.download(job.id, tmp_path / "served"), tmp_path / "embedded")
    [triton] = kubelet.serving("triton-detector")
    counts = dict(samples(triton, r'^nv_inference_count\{model="(\w+)".* (\d+)'))
    assert set(counts) == {"detector", "detector_int8"}
    assert any(map(int, counts.values()))
    [migration] = (pod for pod in kubelet.pods.values() if "migrate" in pod.name)
    assert "up to date" in migration.log()


def test_the_alerts_and_panels_read_metrics_that_exist(kubelet, job):
    pods = [*kubelet.serving("gateway"), *kubelet.serving("triton-detector")]
    exported = {name for pod in pods for name in samples(pod, r"^(?:# TYPE )?(\w+)")}
    texts = "".join(path.read_text() for path in (CHART / "files").iterdir())
    texts += (CHART / "templates" / "autoscaling.yaml").read_text()
    read = set(re.findall(r"\b(?:hoopsight|nv|process)_\w+", texts))
    assert len(read) > 8
    assert read <= exported


def test_replicas_share_the_load_and_a_rolling_upgrade_fails_no_call(kubelet, client, job, views):
    [gateway] = kubelet.serving("gateway")
    with pytest.MonkeyPatch.context() as patch:
        for name, value in gateway.variables().items():
            patch.setenv(name, value)
        given = ServerSettings()
    for name, manifest in manifests(given).items():
        assert served_model(given, name, False, True).manifest.files == manifest.files
    remote, local = served_stages(given, Quality.FAST, True), local_stages(Settings())
    restarted = "gateway", "tracker", "triton-detector"
    old = [pod for component in restarted for pod in kubelet.serving(component)]

    def described(pod):
        return sum(map(float, samples(pod, r"^hoopsight_call_seconds_count.*Describe.* (\S+)$")))

    with remote.new_tracker() as theirs, local.new_tracker() as ours:
        before = np.array([described(pod) for pod in kubelet.serving("tracker")])
        for _ in range(40):
            theirs.model_used()
            time.sleep(0.005)
        shares = [described(pod) for pod in kubelet.serving("tracker")] - before
        assert len(shares) == 2
        assert shares.min() >= 10

        image, window = views[0].image, np.array([[400.0, 300, 560, 460]])
        people, steps = local.detector.detect(image).people, count()

        def work():
            time_s = next(steps) / 10
            assert np.array_equal(
                theirs.update(people, time_s).track_id, ours.update(people, time_s).track_id
            )
            assert len(remote.detector.detect_windows(image, window)) == 1
            assert client.job(job.id).state == "done"

        work()
        marks = "gateway", "services.tracker", "triton.models.detector"
        flags = [f"--set={key}.podAnnotations.restart=now" for key in marks]
        with ThreadPoolExecutor(1) as pool:
            upgrade = pool.submit(kubelet.namespace.helm, "upgrade", "--reuse-values", *flags)
            eventually(lambda: work() or upgrade.done())
            upgrade.result()
        eventually(lambda: work() or (kubelet.settled() and not any(pod.ready for pod in old)))
        work()
        assert len(theirs.update(people, next(steps) / 10)) > 5
    assert [pod.process.returncode for pod in old] == [0] * len(old)


def test_a_backup_from_the_bundled_stores_restores_whole(kubelet, client, job, tmp_path):
    [worker], [storage] = kubelet.serving("worker"), kubelet.serving("storage")
    assert storage.get("store", f"/hoopsight/jobs/{job.id}/video").status_code == 403
    with (tmp_path / "backup").open("wb") as file:
        worker.execute(["hoopsight", "backup", "-"], stdout=file, check=True)
    before = client.download(job.id, tmp_path / "before")
    tracks = client.rows(job.id, "tracks")
    client.delete(job.id)
    with Database(worker.variables()["HOOPSIGHT_DATABASE_URL"] + password(worker)) as database:
        eventually(lambda: not database.run("SELECT FROM jobs"))
    archive = (tmp_path / "backup").read_bytes()
    worker.execute(["hoopsight", "restore", "-"], input=archive, check=True)
    assert client.job(job.id) == job
    assert len(tracks) and client.rows(job.id, "tracks") == tracks
    same_folders(client.download(job.id, tmp_path / "after"), before)


def password(pod):
    return f"?password={pod.variables()['PGPASSWORD']}"
