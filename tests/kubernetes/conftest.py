import pytest

from tests.kubernetes.control_plane import control_plane

GPU_TAINT = {"key": "nvidia.com/gpu", "value": "present", "effect": "NoSchedule"}
POOLS = {
    "gke": ({"cloud.google.com/gke-accelerator": "nvidia-l4"}, GPU_TAINT),
    "eks": ({"node.kubernetes.io/instance-type": "g6.xlarge"}, GPU_TAINT),
    "aks": (
        {"kubernetes.azure.com/accelerator": "nvidia"},
        {"key": "sku", "value": "gpu", "effect": "NoSchedule"},
    ),
}


@pytest.fixture(scope="package")
def plane(tmp_path_factory):
    """A plain node, and for each cloud a tainted one with eight GPUs."""
    with control_plane(tmp_path_factory.mktemp("kubernetes")) as plane:
        plane.node("plain")
        for cloud, (labels, taint) in POOLS.items():
            plane.node(cloud, labels, gpus=8, taints=[taint])
        plane.define("keda.sh", "v1alpha1", "ScaledObject")
        yield plane
