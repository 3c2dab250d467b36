"""Whether a cluster has what the chart, with the operator's values, will ask of it."""

import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from hoopsight.cluster.release import GPU, INSTANCE, Release, Resource, gpus, root
from hoopsight_core.errors import ForbiddenError, InputError

PROVIDERS = {"keda.sh": "KEDA", "monitoring.coreos.com": "the Prometheus operator"}
DEFAULT_CLASS = "storageclass.kubernetes.io/is-default-class"


class Finding(NamedTuple):
    """`passed` is None for a warning."""

    passed: bool | None
    text: str


def check(
    release: Release, chart: Path, values: Sequence[Path], sets: Sequence[str]
) -> list[Finding]:
    version = release.call("GET", "/version")["gitVersion"]
    wanted = _render(release, chart, version, values, sets)
    findings = [Finding(True, f"The values are valid, and the chart runs on Kubernetes {version}")]
    for part in (_kinds, _gpus, _classes, _references):
        try:
            findings += part(release, wanted)
        except ForbiddenError as error:
            findings.append(Finding(None, f"Not checked. {error}"))
    return list(dict.fromkeys(findings))


def _render(
    release: Release, chart: Path, version: str, values: Sequence[Path], sets: Sequence[str]
) -> list[Resource]:
    if not (helm := shutil.which("helm")):
        raise InputError("`helm` is not on the path")
    if not (chart / "Chart.yaml").is_file():
        raise InputError(f"{chart} holds no chart: give the repository's helm folder as --chart")
    flags = [f"--namespace={release.namespace}", f"--kube-version={version}"]
    flags += [*(f"--values={file}" for file in values), *(f"--set={each}" for each in sets)]
    command = [helm, "template", *flags, "--", release.name, str(chart.resolve())]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise InputError(" ".join(done.stderr.removeprefix("Error:").split()))
    return list(filter(None, yaml.safe_load_all(done.stdout)))


def _kinds(release: Release, wanted: list[Resource]) -> Iterator[Finding]:
    denied = []
    for version, kind in sorted({(each["apiVersion"], each["kind"]) for each in wanted}):
        group = version.rpartition("/")[0]
        served = (release.find(root(version)) or {}).get("resources", [])
        if not (plural := min((r["name"] for r in served if r["kind"] == kind), default=None)):
            yield Finding(False, f"There is no {kind}: install {PROVIDERS.get(group, group)}")
            continue
        action = {"verb": "create", "group": group, "resource": plural}
        review = {"spec": {"resourceAttributes": action | {"namespace": release.namespace}}}
        reviews = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"
        if not release.call("POST", reviews, review)["status"]["allowed"]:
            denied.append(plural)
    verdict = f"not create {', '.join(denied)}" if denied else "create the chart's resources"
    yield Finding(not denied, f"You may {verdict} in {release.namespace}")


def _gpus(release: Release, wanted: list[Resource]) -> Iterator[Finding]:
    """Places the pods by selector and taints, the most particular first. Affinity is left out."""
    needy = [d for d in wanted if d["kind"] == "Deployment" and gpus(d["spec"]["template"])]
    if not needy:
        return
    nodes = release.call("GET", "/api/v1/nodes")["items"]
    free = Counter({_name(n): int(n["status"].get("allocatable", {}).get(GPU, 0)) for n in nodes})
    nodes = [node for node in nodes if free[_name(node)]]
    for node in nodes:
        if not node["spec"].get("taints"):
            yield Finding(None, f"The GPU node {_name(node)} has no taint to keep other pods off")
        active = f"spec.nodeName={_name(node)},status.phase!=Succeeded,status.phase!=Failed"
        for pod in release.call("GET", "/api/v1/pods", fieldSelector=active)["items"]:
            owner = pod["metadata"]["namespace"], pod["metadata"].get("labels", {}).get(INSTANCE)
            if owner != (release.namespace, release.name):
                free[_name(node)] -= gpus(pod)
    least = {_name(s): s["spec"]["minReplicaCount"] for s in wanted if s["kind"] == "ScaledObject"}
    choices = [
        [_name(node) for node in nodes if _admits(node, each["spec"]["template"]["spec"])]
        for each in needy
        for _ in range(each["spec"].get("replicas", least.get(_name(each))))
    ]
    placed = 0
    for names in sorted(choices, key=len):
        if name := next((name for name in names if free[name] > 0), None):
            free[name] -= 1
            placed += 1
    text = f"{placed} of {len(choices)} Triton pods find a free GPU that they select and tolerate"
    advice = ": add GPU nodes, or see values-one-gpu.yaml and values-cpu.yaml"
    yield Finding(placed == len(choices), text + advice * (placed < len(choices)))


def _admits(node: Resource, pod: Resource) -> bool:
    def tolerated(taint: Resource) -> bool:
        return taint["effect"] == "PreferNoSchedule" or any(
            each.get("key", "") in ("", taint["key"])
            and each.get("effect", "") in ("", taint["effect"])
            and (each.get("operator") == "Exists" or each.get("value") == taint.get("value"))
            for each in pod.get("tolerations", [])
        )

    selected = pod.get("nodeSelector", {}).items() <= node["metadata"].get("labels", {}).items()
    usable = selected and not node["spec"].get("unschedulable")
    return usable and all(map(tolerated, node["spec"].get("taints", [])))


def _classes(release: Release, wanted: list[Resource]) -> Iterator[Finding]:
    for claims in _under(wanted, "volumeClaimTemplates"):
        classes = release.call("GET", "/apis/storage.k8s.io/v1/storageclasses")["items"]
        if name := claims[0]["spec"].get("storageClassName"):
            yield _presence(name in map(_name, classes), f"The storage class {name}")
        else:
            marks = [each["metadata"].get("annotations", {}).get(DEFAULT_CLASS) for each in classes]
            yield _presence("true" in marks, "A default storage class")
    for name in _under(wanted, "ingressClassName"):
        found = release.find(f"/apis/networking.k8s.io/v1/ingressclasses/{name}")
        yield _presence(bool(found), f"The ingress class {name}", otherwise=None)


def _references(release: Release, wanted: list[Resource]) -> Iterator[Finding]:
    made = {_name(each) for each in wanted if each["kind"] == "Secret"}
    uses = [*_under(wanted, "secretKeyRef"), *_under(wanted, "secretRef")]
    for name, key in sorted({(use["name"], use.get("key", "")) for use in uses}):
        if name not in made:
            secret = release.find(release.path("v1", "secrets", name))
            there = secret is not None and (not key or key in secret.get("data", {}))
            yield _presence(there, f"The key {key} of " * bool(key) + f"Secret {name}")
    for name in _under(wanted, "secretName"):  # cert-manager may make it later
        found = release.find(release.path("v1", "secrets", name))
        yield _presence(bool(found), f"The certificate {name}", otherwise=None)
    for name in _under(wanted, "claimName"):
        found = release.find(release.path("v1", "persistentvolumeclaims", name))
        yield _presence(bool(found), f"The volume claim {name}")


def _presence(there: bool, what: str, otherwise: bool | None = False) -> Finding:
    return Finding(there or otherwise, f"{what} {'exists' if there else 'is missing'}")


def _under(tree: Any, key: str) -> Iterator[Any]:
    """Every value of this key, at any depth."""
    if isinstance(tree, dict):
        if key in tree:
            yield tree[key]
        tree = list(tree.values())
    if isinstance(tree, list):
        for branch in tree:
            yield from _under(branch, key)


def _name(resource: Resource) -> str:
    return resource["metadata"]["name"]
