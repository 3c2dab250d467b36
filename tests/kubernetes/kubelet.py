"""Stands in for the kubelet and cluster DNS: runs a namespace's pods as local processes.

A pod gets a loopback address of its own and a folder for each volume. Its command, variables,
readiness probe and drain are the chart's. Images, users, limits and network policies are left out.
"""

import base64
import os
import re
import signal
import socket
import socketserver
import struct
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address
from itertools import count
from math import ceil, inf
from pathlib import Path

import grpc
import httpx
from grpc_health.v1 import health_pb2, health_pb2_grpc
from kubernetes.utils import parse_quantity
from platformdirs import user_cache_path

from hoopsight.cluster.release import COMPONENT
from hoopsight.server.background import every
from hoopsight.server.store.postgres import _programs
from hoopsight_core.errors import NotFoundError
from tests.kubernetes.control_plane import eventually
from tests.servers import PATH

PROBES = "startupProbe", "readinessProbe", "livenessProbe"


class Pod:
    def __init__(self, kubelet, resource, address):
        self.name, self.labels = resource["metadata"]["name"], resource["metadata"]["labels"]
        self.kubelet, self.address = kubelet, address
        [self.container] = resource["spec"]["containers"]
        self.home = kubelet.folder / self.name
        self.ports = {p["name"]: p["containerPort"] for p in self.container.get("ports", [])}
        # Postgres refuses to run as root.
        self.user = 65534 if self.container["name"] == "postgres" and not os.geteuid() else None
        self.mounts = [mount["mountPath"] for mount in self.container.get("volumeMounts", [])]
        for folder in (self.home, *(Path(f"{self.home}{mount}") for mount in self.mounts)):
            folder.mkdir(parents=True)
            os.chown(folder, self.user or -1, -1)
        self.ready, self.process, self.stop_at = False, None, None

    def local(self, text):
        """A command's or variable's paths and addresses, as they are outside a container."""
        text = re.sub(r"\b(0\.0\.0\.0|127\.0\.0\.1)\b", self.address, text)
        if self.mounts:
            text = re.sub(rf"(^|[ =])({'|'.join(self.mounts)})\b", rf"\1{self.home}\2", text)
        if text.startswith("dns:///"):
            return self.kubelet.target(text.removeprefix("dns:///"))
        return re.sub(r"[\w.-]+\.svc\b", lambda name: self.kubelet.store(name[0]), text)

    def variables(self):
        def value(variable):
            match variable.get("valueFrom"):
                case None:
                    return self.local(variable["value"])
                case {"secretKeyRef": {"name": name, "key": key}}:
                    return self.kubelet.secret(name, key)
                case {"resourceFieldRef": {"resource": "requests.cpu"}}:
                    return str(ceil(parse_quantity(self.container["resources"]["requests"]["cpu"])))

        image = {name: os.environ[name] for name in ["PYTHONPATH"] if name in os.environ}
        image["PATH"] = f"{self.kubelet.postgres}:{PATH}"
        image["XDG_CACHE_HOME"] = str(user_cache_path())  # compiled graphs, to save time
        return image | {each["name"]: value(each) for each in self.container["env"]}

    def execute(self, command, run=subprocess.run, **options):
        """As `kubectl exec` does."""
        command = list(map(self.local, command))
        if command[0] == "hoopsight":
            command[:1] = sys.executable, "-m", "hoopsight"
        return run(command, env=self.variables(), cwd=self.home, user=self.user, **options)

    def start(self):
        with (self.home / "log").open("w") as log:
            options = {"stdout": log, "stderr": log, "process_group": 0}
            self.process = self.execute(self.container["command"], subprocess.Popen, **options)

    def passes(self, kind):
        with suppress(grpc.RpcError, httpx.HTTPError, OSError):
            match self.container.get(kind):
                case {"grpc": {"port": port}}:
                    with grpc.insecure_channel(f"{self.address}:{port}") as channel:
                        check = health_pb2_grpc.HealthStub(channel).Check
                        reply = check(health_pb2.HealthCheckRequest(), timeout=20)
                        return reply.status == reply.SERVING
                case {"httpGet": {"port": port, "path": path}}:
                    return self.get(port, path).is_success
                case {"tcpSocket": {"port": port}}:
                    socket.create_connection((self.address, self.ports[port]), 5).close()
                    return True
                case {"exec": {"command": command}}:
                    return not self.execute(command, capture_output=True).returncode
                case None:
                    return True
        return False

    def get(self, port, path):
        return self.kubelet.http.get(f"http://{self.address}:{self.ports[port]}{path}")

    def stop(self):
        """Postgres's image asks for SIGINT."""
        postgres = self.container["name"] == "postgres"
        self.process.send_signal(signal.SIGINT if postgres else signal.SIGTERM)

    def log(self):
        return f"--- {self.name}\n{(self.home / 'log').read_text()[-2000:]}"


class Kubelet:
    def __init__(self, namespace):
        self.namespace, self.pods, self.crashes, self._services = namespace, {}, [], {}
        self._addresses = (
            str(IPv4Address("127.64.0.0") + os.getpid() % 9973 * 256 + n) for n in count(1)
        )

    def __enter__(self):
        with ExitStack() as running:
            self.folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
            self.folder.chmod(0o755)
            self.postgres = _programs(self.folder)
            self.http = running.enter_context(httpx.Client(timeout=20, trust_env=False))
            self._dns = running.enter_context(
                socketserver.UDPServer(("127.0.0.1", 0), self._answer)
            )
            threading.Thread(target=self._dns.serve_forever, args=[0.05], daemon=True).start()
            running.callback(self._dns.shutdown)
            running.callback(self._stop_all)
            running.enter_context(every(0.3, self._reconcile))
            self._running = running.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()

    def serving(self, component):
        pods = list(self.pods.values())
        return [pod for pod in pods if pod.ready and pod.labels[COMPONENT] == component]

    def secret(self, name, key):
        stored = self.namespace.call("GET", self.namespace.path("v1", "secrets", name))
        return base64.b64decode(stored["data"][key]).decode()

    def target(self, address):
        """For gRPC, which can be told which DNS server to ask."""
        host, port = address.split(":")
        return f"dns://127.0.0.1:{self._dns.server_address[1]}/{host}.:{port}"

    def store(self, host):
        """The one pod behind a cluster IP. Whoever needs it starts once it is ready."""
        if not (pods := self._behind(host, headless=False)):
            raise LookupError(host)
        return pods[0].address

    def _behind(self, host, headless):
        spec = self._services.get(host)
        if not spec or (spec["clusterIP"] == "None") != headless:
            return []
        pods, wanted = list(self.pods.values()), spec["selector"].items()
        return [pod for pod in pods if pod.ready and wanted <= pod.labels.items()]

    def _answer(self, request, client, _):
        query, connection = request
        end = query.index(0, 12) + 5
        host = re.sub(rb"[\0-\x20]", b".", query[13 : end - 5]).decode()
        pods = self._behind(host, headless=True) if query[end - 4 : end - 2] == b"\0\1" else []
        records = [
            struct.pack("!HHHIH", 0xC00C, 1, 1, 0, 4) + IPv4Address(pod.address).packed
            for pod in pods
        ]
        head = query[:2] + struct.pack("!5H", 0x8580, 1, len(records), 0, 0)
        connection.sendto(head + query[12:end] + b"".join(records), client)

    def _reconcile(self):
        release = self.namespace
        for resource in release.owned("v1", "pods"):
            if resource["spec"].get("nodeName") and resource["status"]["phase"] != "Succeeded":
                name = resource["metadata"]["name"]
                if name not in self.pods:
                    self._services = {
                        f"{each['metadata']['name']}.{release.namespace}.svc": each["spec"]
                        for each in release.owned("v1", "services")
                    }
                    self.pods[name] = Pod(self, resource, next(self._addresses))
                with suppress(NotFoundError, LookupError):
                    self._tend(self.pods[name], resource)

    def _tend(self, pod, resource):
        path = self.namespace.path("v1", "pods", pod.name)

        def report(**status):
            self.namespace.call("PATCH", f"{path}/status", {"status": status})

        if not pod.process:
            pod.start()
        elif "deletionTimestamp" in resource["metadata"]:
            drain_s = pod.container.get("lifecycle", {}).get("preStop", {}).get("sleep", {})
            pod.ready, pod.stop_at = (
                False,
                pod.stop_at or time.monotonic() + drain_s.get("seconds", 0),
            )
            if pod.process.poll() is not None:
                self.namespace.call("DELETE", path, gracePeriodSeconds="0")
            elif time.monotonic() >= pod.stop_at:
                pod.stop()
                pod.stop_at = inf
        elif pod.process.poll() == 0 and resource["spec"]["restartPolicy"] == "Never":
            report(phase="Succeeded")
        elif pod.process.poll() is not None:
            self.crashes.append(pod.log())
        elif not pod.ready and "readinessProbe" in pod.container and all(map(pod.passes, PROBES)):
            pod.ready = True
            report(phase="Running", conditions=[{"type": "Ready", "status": "True"}])

    def settle(self):
        """Waits until every pod is of the latest revision and ready, and the others have gone."""
        eventually(self.settled)

    def settled(self):
        assert not self.crashes, self.crashes[0]
        return all(
            each["status"].get("observedGeneration") == each["metadata"]["generation"]
            and {each["status"].get(n, 0) for n in ("replicas", "updatedReplicas", "readyReplicas")}
            == {each["spec"]["replicas"]}
            for each in self.namespace.owned("apps/v1", "deployments")
        ) and all(
            pod.ready or (pod.process and pod.process.poll() is not None)
            for pod in list(self.pods.values())
        )

    def _stop_all(self):
        started = [pod for pod in self.pods.values() if pod.process]
        for pod in started:
            # These two leave shared memory behind if they are killed.
            pod.stop() if pod.container["name"] in ("postgres", "triton") else pod.process.kill()
        for pod in started:
            with suppress(subprocess.TimeoutExpired):
                pod.process.wait(45)
            pod.process.kill()
            print(pod.log())
