"""Helm and `hoopsight cluster` against a real API server and scheduler."""

import json
import re

import pytest
from typer.testing import CliRunner

from hoopsight.cli import app
from hoopsight.cluster.release import COMPONENT, gpus
from hoopsight.settings import Settings
from hoopsight.stages import manifests
from hoopsight_core.errors import HoopsightError
from tests.kubernetes.control_plane import CHART, eventually
from tests.servers import PATH, free_port

pytestmark = pytest.mark.timeout(900)
MODELS = len(manifests(Settings()).keys() - {"plays"})  # which starts with no replica
SMALL = {"defaults": {"replicas": 1}}
PRODUCTION = SMALL | {
    "postgres": {"existingSecret": "database"},
    "storage": {"existingClaim": "videos"},
    "autoscaling": {"enabled": True, "prometheusUrl": "http://prometheus.monitoring:9090"},
    "ingress": {
        api: {"host": f"{api}.hoops.example", "tlsSecret": "hoops"} for api in ("rest", "grpc")
    },
}


def cloud(name):
    return f"--values={CHART / f'values-{name}.yaml'}"


def cluster(release, *arguments, kubeconfig=None):
    where = f"--kubeconfig={kubeconfig or release.kubeconfig}", f"--namespace={release.namespace}"
    variables = {"PATH": PATH, "KUBECONFIG": str(release.kubeconfig)}
    command = ["cluster", *arguments, *where]
    return CliRunner().invoke(app, command, env=variables, catch_exceptions=False)


def specs(release):
    return {d["metadata"]["labels"][COMPONENT]: d for d in release.owned("apps/v1", "deployments")}


def replicas(release):
    return {name: each["spec"]["replicas"] for name, each in specs(release).items()}


def generations(release):
    return {name: each["metadata"]["generation"] for name, each in specs(release).items()}


def placed(release):
    """Each GPU's node, and the other pods' nodes, once all that need no volume have one."""

    def nodes():
        pods = [p for p in release.owned("v1", "pods") if p["spec"].get("nodeName")]
        if len(pods) == sum(replicas(release).values()):
            return [[p["spec"]["nodeName"] for p in pods if gpus(p) == n] for n in (1, 0)]

    return eventually(nodes)


@pytest.fixture(scope="module")
def release(plane):
    """No pod runs here, so the migration is not waited for."""
    release = plane.namespace("trial")
    release.helm("install", "--no-hooks", cloud("gke"), values=SMALL)
    return release


def test_gpu_pods_and_no_others_land_on_the_tainted_gpu_nodes(release):
    with_gpu, others = placed(release)
    assert (with_gpu, set(others)) == (["gke"] * MODELS, {"plain"})
    stores = [p for p in release.owned("v1", "pods") if p["metadata"]["name"].endswith("-0")]
    assert len(stores) == 2  # so the restricted level admits them too


def test_scaling_one_model_changes_no_other_and_secrets_survive(release):
    keys, before = release.get("v1", "secrets", "keys")["data"], replicas(release)
    untouched = generations(release)
    assert "Replicas of pose: 9" in cluster(release, "scale", "Pose", "9").output
    assert replicas(release) == before | {"triton-pose": 9}

    def explained():
        return "Insufficient nvidia.com/gpu" in (text := cluster(release, "status").output) and text

    lines = eventually(explained).splitlines()
    [row] = (n for n, line in enumerate(lines) if line.startswith("triton-pose"))
    assert lines[row].split()[1::2] == ["0/9", "pose"]
    assert any("Insufficient" in line for line in lines[row + 1 : row + 3])

    values = SMALL | {"triton": {"models": {"pose": {"replicas": 2}}}}
    release.helm("upgrade", "--no-hooks", cloud("gke"), values=values)
    assert replicas(release) == before | {"triton-pose": 2}
    release.helm("rollback", "1", "--no-hooks")
    assert replicas(release) == before
    assert generations(release) | {"triton-pose": 0} == untouched | {"triton-pose": 0}
    assert release.get("v1", "secrets", "keys")["data"] == keys
    assert len(set(keys.values())) == 4


def test_status_says_why_a_container_does_not_start(release):
    [pod] = (p for p in release.owned("v1", "pods") if "gateway" in p["metadata"]["name"])
    state = {"waiting": {"reason": "ImagePullBackOff", "message": "no such image"}}
    container = {"name": "gateway", "image": "x", "imageID": "", "state": state}
    path = release.path("v1", "pods", f"{pod['metadata']['name']}/status")
    release.call("PATCH", path, {"status": {"containerStatuses": [container]}})
    assert "  ImagePullBackOff: no such image\n" in cluster(release, "status").output


def test_a_production_install_is_checked_first_and_scales_through_keda(plane, tmp_path):
    release = plane.namespace("production")
    (tmp_path / "values.yaml").write_text(json.dumps(PRODUCTION))
    check = "check", f"--chart={CHART}", cloud("aks"), f"--values={tmp_path / 'values.yaml'}"
    done = cluster(release, *check, "--set=monitoring.operator=true,triton.models.pose.replicas=9")
    assert done.exit_code == 1
    for problem in (
        "There is no PodMonitor: install the Prometheus operator",
        f"8 of {MODELS + 8} Triton pods find a free GPU",
        "The key url of Secret database is missing",
        "The volume claim videos is missing",
    ):
        assert f"FAILED   {problem}" in done.output
    assert "You may not create" in cluster(release, *check, "--context=visitor").output

    release.create("v1", "secrets", "database", stringData={"url": "postgresql://db.example"})
    claim = {"accessModes": ["ReadWriteMany"], "resources": {"requests": {"storage": "1Ti"}}}
    release.create("v1", "persistentvolumeclaims", "videos", spec=claim)
    assert cluster(release, *check).exit_code == 0
    release.helm("install", "--no-hooks", cloud("aks"), values=PRODUCTION)

    def tritons():
        nodes = [pod["spec"].get("nodeName") for pod in release.owned("v1", "pods") if gpus(pod)]
        return nodes == ["aks"] * MODELS

    eventually(tritons)
    assert "at least 6" in cluster(release, "scale", "pose", "6").output
    scaler = release.get("keda.sh/v1alpha1", "scaledobjects", "triton-pose")["spec"]
    assert (scaler["minReplicaCount"], scaler["maxReplicaCount"]) == (6, 6)
    assert cluster(release, *check).exit_code == 0  # its own pods' GPUs count as free


def test_the_check_finds_the_eks_pool_and_misses_its_storage_class(release):
    output = cluster(release, "check", f"--chart={CHART}", cloud("eks")).output
    assert f"ok       {MODELS} of {MODELS} Triton pods" in output
    assert "FAILED   The storage class gp2 is missing" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["scale", "poses", "2"], "Unknown model 'poses': choose from"),
        (["status", "--release=other"], "has no release other"),
        (["status", "--context=visitor"], "is forbidden"),
        (["status", "--context=nobody"], "Cannot use the kubeconfig"),
        (["check", f"--chart={CHART}", "--set=worker.replica=1"], "replica"),
    ],
)
def test_a_refusal_is_one_line(release, arguments, cause):
    with pytest.raises(HoopsightError, match=cause) as refusal:
        cluster(release, *arguments)
    assert "\n" not in str(refusal.value)


def test_a_cluster_that_is_away_is_one_line(release):
    away = release.kubeconfig.with_name("away")
    away.write_text(re.sub(r'1:\d+"', f'1:{free_port()}"', release.kubeconfig.read_text()))
    with pytest.raises(HoopsightError, match=r"does not answer.*refused"):
        cluster(release, "status", kubeconfig=away)
