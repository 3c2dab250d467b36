"""A real API server, scheduler and controller manager on loopback, and Helm."""

import json
import os
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from tempfile import TemporaryDirectory

import trustme
import yaml
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from hoopsight.cluster.release import Release, connect, root
from hoopsight.server.background import kept_running
from hoopsight_core.errors import HoopsightError
from tests.servers import ROOT, free_port, program, until

CHART = ROOT / "helm"
PATIENCE_S = 240
CONTROLLERS = "deployment,replicaset,statefulset,job,serviceaccount,garbagecollector,disruption"
USERS = "admin", "visitor"  # each is also a context, and the second has no rights
_home = TemporaryDirectory()  # keeps Helm from the settings of whoever runs the tests


def helm(*arguments, kubeconfig=os.devnull, values=None):
    """`values` go last. Without a `kubeconfig` it can reach no cluster."""
    command = [program("helm", "kubernetes-helm"), f"--kubeconfig={kubeconfig}", *arguments]
    return subprocess.run(
        [*map(str, command), *(["--values=-"] if values else [])],
        input=json.dumps(values),
        env={"KUBECONFIG": str(kubeconfig), "HOME": _home.name, "GOGC": "400"},
        capture_output=True,
        text=True,
        timeout=2 * PATIENCE_S,
    )


def rendered(*flags, values=None):
    done = helm("template", "hoopsight", CHART, "--namespace=gym", *flags, values=values)
    assert not done.returncode, done.stderr
    resources = filter(None, yaml.safe_load_all(done.stdout))
    return {(each["kind"], each["metadata"]["name"]): each for each in resources}


def eventually(condition):
    """Asks seldom, since each question costs the API server time."""
    return until(lambda: condition() or time.sleep(0.15), PATIENCE_S)


class Namespace(Release):
    """One that enforces the restricted pod security level, and a release in it."""

    kubeconfig = None

    def helm(self, verb, *flags, values=None):
        chart = [CHART] if verb in ("install", "upgrade") else []
        arguments = verb, self.name, *chart, *flags, f"--namespace={self.namespace}"
        done = helm(*arguments, kubeconfig=self.kubeconfig, values=values)
        assert not done.returncode, done.stderr
        assert "warning" not in done.stderr.lower(), done.stderr

    def create(self, version, plural, name, **fields):
        return self.call("POST", self.path(version, plural), {"metadata": {"name": name}} | fields)

    def get(self, version, plural, suffix):
        return self.call("GET", self.path(version, plural, f"{self.name}-{suffix}"))


class ControlPlane:
    def __init__(self, kubeconfig, release):
        self.kubeconfig, self.api, self.call = kubeconfig, release.api, release.call

    def create(self, version, plural, name, labels=None, **fields):
        metadata = {"name": name, "labels": labels or {}}
        return self.call("POST", f"{root(version)}/{plural}", {"metadata": metadata} | fields)

    def namespace(self, name):
        self.create("v1", "namespaces", name, {"pod-security.kubernetes.io/enforce": "restricted"})
        namespace = Namespace(self.api, name, "hoopsight")
        object.__setattr__(namespace, "kubeconfig", self.kubeconfig)
        return namespace

    def node(self, name, labels=None, gpus=0, taints=()):
        room = {"cpu": "256", "memory": "1Ti", "pods": "250", "nvidia.com/gpu": str(gpus)}
        status = {"capacity": room, "conditions": [{"type": "Ready", "status": "True"}]}
        labels = {"kubernetes.io/hostname": name} | (labels or {})
        self.create("v1", "nodes", name, labels, spec={"taints": list(taints)}, status=status)

    def define(self, group, version, kind):
        """A stand-in for an operator's own definition, which takes any fields."""
        plural = f"{kind.lower()}s"
        anything = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
        served = {"name": version, "served": True, "storage": True}
        spec = {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [served | {"schema": {"openAPIV3Schema": anything}}],
        }
        self.create(
            "apiextensions.k8s.io/v1", "customresourcedefinitions", f"{plural}.{group}", spec=spec
        )
        eventually(lambda: self.answers(f"/apis/{group}/{version}/{plural}"))

    def answers(self, path):
        with suppress(HoopsightError):
            return self.call("GET", path)


def _credentials(folder, port):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "authority.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        folder / "tls.pem"
    )
    (folder / "accounts.pem").write_bytes(
        ec.generate_private_key(ec.SECP256R1()).private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.TraditionalOpenSSL,
            serialization.NoEncryption(),
        )
    )
    tokens = {user: os.urandom(16).hex() for user in USERS}
    (folder / "tokens.csv").write_text(
        "{admin},admin,1,system:masters\n{visitor},visitor,2\n".format(**tokens)
    )
    server = {"server": f"https://127.0.0.1:{port}", "certificate-authority": "authority.pem"}
    kubeconfig = {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "admin",
        "clusters": [{"name": "test", "cluster": server}],
        "users": [{"name": user, "user": {"token": tokens[user]}} for user in USERS],
        "contexts": [{"name": u, "context": {"cluster": "test", "user": u}} for u in USERS],
    }
    (folder / "kubeconfig").touch(0o600)
    (folder / "kubeconfig").write_text(json.dumps(kubeconfig))
    return folder / "kubeconfig"


@contextmanager
def control_plane(folder):
    port, store, peers = free_port(), *(f"http://127.0.0.1:{free_port()}" for _ in range(2))
    kubeconfig = _credentials(folder, port)
    with ExitStack() as running:

        def start(name, *flags):
            found = program(name, "etcd" if name == "etcd" else "kubernetes-server")
            log = running.enter_context((folder / f"{name}.log").open("w"))
            options = {"cwd": folder, "stdout": log, "stderr": log, "env": {"GOGC": "400"}}
            running.enter_context(kept_running([found, *flags], "KILL", **options))

        start(
            "etcd",
            f"--listen-client-urls={store}",
            f"--advertise-client-urls={store}",
            f"--listen-peer-urls={peers}",
            f"--initial-advertise-peer-urls={peers}",
            f"--initial-cluster=default={peers}",
            "--unsafe-no-fsync",
        )
        start(
            "kube-apiserver",
            f"--etcd-servers={store}",
            f"--secure-port={port}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            "--tls-cert-file=tls.pem",
            "--tls-private-key-file=tls.pem",
            "--token-auth-file=tokens.csv",
            "--authorization-mode=RBAC",
            "--service-account-issuer=tests",
            "--service-account-key-file=accounts.pem",
            "--service-account-signing-key-file=accounts.pem",
            "--service-cluster-ip-range=10.96.0.0/24",
            "--disable-admission-plugins=TaintNodesByCondition",
        )
        plane = ControlPlane(
            kubeconfig, running.enter_context(connect(kubeconfig, None, None, "hoopsight"))
        )
        eventually(lambda: plane.answers("/apis/rbac.authorization.k8s.io/v1/clusterroles/view"))
        eventually(lambda: plane.answers("/api/v1/namespaces/default"))
        shared = f"--kubeconfig={kubeconfig}", "--leader-elect=false", "--secure-port=0"
        controllers = f"--controllers={CONTROLLERS},persistentvolume-binder"
        start("kube-controller-manager", *shared, controllers, "--kube-api-qps=200")
        start("kube-scheduler", *shared)
        yield plane
