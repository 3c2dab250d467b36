"""How each model and service of a release is doing, and scaling one."""

from dataclasses import dataclass

from hoopsight.cluster.release import COMPONENT, MANAGER, MODEL, Release, Resource, gpus
from hoopsight_core.errors import ConflictError, InputError, NotFoundError


@dataclass(frozen=True)
class Workload:
    """`gpus` counts those that its pods hold, and `troubles` say why a pod does not serve."""

    name: str
    component: str
    models: list[str]
    ready: int
    wanted: int
    gpus: int
    troubles: list[str]


def workloads(release: Release) -> list[Workload]:
    """Those with models come first."""
    owners = release.owned("apps/v1", "deployments") + release.owned("apps/v1", "statefulsets")
    if not owners:
        raise NotFoundError(f"The namespace {release.namespace} has no release {release.name}")
    pods = release.owned("v1", "pods")
    found = [_workload(owner, pods) for owner in owners]
    return sorted(found, key=lambda workload: (not workload.models, workload.component))


def _workload(owner: Resource, pods: list[Resource]) -> Workload:
    labels = owner["spec"]["template"]["metadata"]["labels"]
    own = [pod for pod in pods if pod["metadata"]["labels"].get(COMPONENT) == labels[COMPONENT]]
    placed = [
        pod
        for pod in own
        if pod["spec"].get("nodeName") and pod["status"]["phase"] in ("Pending", "Running")
    ]
    troubles = [_trouble(pod) for pod in own if "deletionTimestamp" not in pod["metadata"]]
    troubles.append(_condition(owner, "ReplicaFailure").get("message", ""))
    return Workload(
        name=owner["metadata"]["name"],
        component=labels[COMPONENT],
        models=sorted(label.removeprefix(MODEL) for label in labels if label.startswith(MODEL)),
        ready=owner["status"].get("readyReplicas", 0),
        wanted=owner["spec"]["replicas"],
        gpus=sum(map(gpus, placed)),
        troubles=sorted(set(troubles) - {""}),
    )


def _condition(resource: Resource, kind: str) -> Resource:
    return next((c for c in resource["status"].get("conditions", []) if c["type"] == kind), {})


def _trouble(pod: Resource) -> str:
    if _condition(pod, "Ready").get("status") == "True":
        return ""
    if not (node := pod["spec"].get("nodeName")):
        cause = _condition(pod, "PodScheduled").get("message", "not yet scheduled")
        return f"Pending: {cause.partition('. ')[0]}"
    for container in pod["status"].get("containerStatuses", []):
        if waiting := container.get("state", {}).get("waiting"):
            if ended := container.get("lastState", {}).get("terminated"):
                return f"{waiting.get('reason')}: {ended.get('reason')}, code {ended['exitCode']}"
            return f"{waiting.get('reason')}: {waiting.get('message', f'on {node}')}"
    return pod["status"].get("message") or f"Not ready on {node}"


def scale(release: Release, model: str, replicas: int) -> tuple[Workload, bool]:
    """Returns the model's workload, and whether it has an autoscaler, whose minimum is then set."""
    hosts = {name: workload for workload in workloads(release) for name in workload.models}
    if not (host := hosts.get(model.lower())):
        raise InputError(f"Unknown model {model!r}: choose from {', '.join(sorted(hosts))}")
    path = release.path("keda.sh/v1alpha1", "scaledobjects", host.name)
    if scaler := release.find(path):
        if not replicas:
            raise ConflictError(
                "An autoscaled model cannot have 0 replicas: no queue would wake it"
            )
        most = max(replicas, scaler["spec"]["maxReplicaCount"])
        _set(release, path, {"minReplicaCount": replicas, "maxReplicaCount": most})
    else:
        _set(release, release.path("apps/v1", "deployments", host.name), {"replicas": replicas})
    return host, scaler is not None


def _set(release: Release, path: str, spec: Resource) -> None:
    """Helm 4 refuses to upgrade a field that another manager owns, so ownership is given up."""
    changed = release.call("PATCH", path, {"spec": spec}, fieldManager=MANAGER)
    others = [each for each in changed["metadata"]["managedFields"] if each["manager"] != MANAGER]
    release.call("PATCH", path, {"metadata": {"managedFields": others}}, fieldManager=MANAGER)
