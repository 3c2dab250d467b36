"""A Helm release, which may not exist yet, and the calls that reach its cluster."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from kubernetes import client, config
from kubernetes.client.exceptions import ApiException
from urllib3.exceptions import HTTPError

from hoopsight_core.errors import ForbiddenError, InputError, NotFoundError, UnavailableError

Resource = dict[str, Any]
GPU = "nvidia.com/gpu"
INSTANCE, COMPONENT = "app.kubernetes.io/instance", "app.kubernetes.io/component"
MODEL = "hoopsight/model-"
MANAGER = "hoopsight"
TIMEOUT_S = 20


@dataclass(frozen=True)
class Release:
    api: client.ApiClient
    namespace: str
    name: str

    def call(self, method: str, path: str, body: Any = None, **query: str) -> Resource:
        """Resources stay plain JSON, so that those from Helm and from the cluster look alike."""
        kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
        request = self.api.param_serialize(
            method,
            path,
            query_params=query,
            header_params={"Accept": "application/json", "Content-Type": kind},
            body=body,
            auth_settings=["BearerToken"],
        )
        try:
            reply = self.api.call_api(*request, _request_timeout=TIMEOUT_S)
            text = reply.read()
        except (HTTPError, ApiException) as error:
            cause = str(getattr(error, "reason", None) or error).partition("\n")[0]
            raise UnavailableError(f"The cluster does not answer: {cause}") from None
        with suppress(ValueError):
            answer = json.loads(text)
            if reply.status < 300:
                return answer
            text = answer.get("message")
        refusal = {401: ForbiddenError, 403: ForbiddenError, 404: NotFoundError}
        cause = text if isinstance(text, str) else f"{reply.status} {reply.reason}"
        raise refusal.get(reply.status, UnavailableError)(f"The cluster refuses: {cause}")

    def path(self, version: str, plural: str, name: str = "") -> str:
        return f"{root(version)}/namespaces/{self.namespace}/{plural}/{name}".rstrip("/")

    def owned(self, version: str, plural: str) -> list[Resource]:
        ours = f"app.kubernetes.io/name=hoopsight,{INSTANCE}={self.name}"
        return self.call("GET", self.path(version, plural), labelSelector=ours)["items"]

    def find(self, path: str) -> Resource | None:
        with suppress(NotFoundError):
            return self.call("GET", path)
        return None


def root(version: str) -> str:
    return "/api/v1" if version == "v1" else f"/apis/{version}"


def gpus(pod: Resource) -> int:
    """Of a pod, or of a template for one."""
    containers = pod["spec"]["containers"]
    return sum(int(each.get("resources", {}).get("limits", {}).get(GPU, 0)) for each in containers)


@contextmanager
def connect(
    kubeconfig: Path | None, context: str | None, namespace: str | None, name: str
) -> Iterator[Release]:
    """The namespace defaults to the context's, as in kubectl and Helm."""
    file, settings = kubeconfig and str(kubeconfig), client.Configuration(retries=0)
    try:
        config.load_kube_config(file, context, settings, persist_config=False)
        known, current = config.list_kube_config_contexts(file)
    except (config.ConfigException, yaml.YAMLError, TypeError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"Cannot use the kubeconfig: {cause}") from None
    chosen = next((each for each in known if each["name"] == context), current)
    with client.ApiClient(settings) as api:
        yield Release(api, namespace or chosen["context"].get("namespace", "default"), name)
