"""Real servers for the tests, on loopback with free ports."""

import getpass
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psycopg
import pytest
from psycopg.rows import dict_row

from hoopsight.client import Client
from hoopsight.server.background import kept_running
from hoopsight.server.store.postgres import private_postgres
from hoopsight_core.errors import InputError

ROOT = Path(__file__).parents[1]
PATH = f"{ROOT / '.tools' / 'bin'}{os.pathsep}{os.environ['PATH']}{os.pathsep}/usr/sbin"
KEY = "a-key-for-tests"
_taken = set()


def program(name, package):
    if not (found := shutil.which(name, path=PATH)):
        pytest.skip(f"{name} is missing: install the package `{package}`")
    return found


def free_port():
    """Below the ports that outgoing connections take, so that a restart finds it still free."""
    worker = int(os.getenv("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    for port in range(20_000 + worker % 2 * 6000 + os.getpid() % 50 * 100, 32_000):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            if port not in _taken:
                _taken.add(port)
                return port


def until(condition, timeout_s=90):
    deadline = time.monotonic() + timeout_s
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return outcome


def listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), 1):
        return True


@contextmanager
def third_party(command, port, folder, stop="KILL"):
    with (
        (folder / "output.log").open("a") as log,
        kept_running(list(map(str, command)), stop, cwd=folder, stdout=log, stderr=log),
    ):
        until(lambda: listening(port))
        yield


@contextmanager
def postgres(folder):
    """Yields an address that other processes can use. Postgres comes back if it is killed."""
    folder.mkdir(exist_ok=True)
    with ExitStack() as running:
        running.enter_context(pytest.MonkeyPatch.context()).setenv("PATH", PATH)
        try:
            url = running.enter_context(private_postgres(folder, run=True))
        except InputError as error:
            pytest.skip(str(error))
        yield url.replace("/proc/self/", f"/proc/{os.getpid()}/")


@contextmanager
def mosquitto(folder, port, *settings):
    """A broker that keeps its sessions when it is stopped. `settings` are lines of its file."""
    lines = [f"listener {port} 127.0.0.1", f"user {getpass.getuser()}", "persistence true"]
    (folder / "mosquitto.conf").write_text("\n".join([*lines, *settings, ""]))
    command = [program("mosquitto", "mosquitto"), "-c", "mosquitto.conf"]
    with third_party(command, port, folder, stop="TERM"):
        yield


class Part:
    """One `hoopsight serve` process. `settings` become its variables."""

    def __init__(self, name, folder, **settings):
        self.name, self.settings = name, {"data_dir": folder / "data"} | settings
        self.log = folder / f"{name}-{free_port()}.log"
        self.port = settings.get("http_port") or settings.get("grpc_port")

    def __enter__(self):
        variables = {
            name if name.isupper() else f"HOOPSIGHT_{name.upper()}": str(value)
            for name, value in self.settings.items()
        }
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "hoopsight", "serve", self.name],
                env=os.environ | {"PATH": PATH} | variables,
                stdout=log,
                stderr=log,
            )
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(45)
        finally:
            self.process.kill()
            print(self.log.read_text()[-4000:])

    def ready(self):
        def answers():
            if "is not installed" in (log := self.log.read_text()):
                pytest.skip(log)
            assert self.process.poll() is None, log
            return self.answers()

        until(answers)
        return self

    def answers(self):
        return not self.port or listening(self.port)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        return self.__enter__().ready()


class Gateway(Part):
    def __init__(self, name, folder, **settings):
        ports = {"http_port": free_port(), "grpc_port": free_port()}
        super().__init__(name, folder, **ports | {"api_key": KEY} | settings)
        self.address = f"127.0.0.1:{self.settings['grpc_port']}"

    def answers(self):
        return listening(self.settings["grpc_port"])

    def rest(self, key=KEY):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        url = f"http://127.0.0.1:{self.port}"
        return httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False)

    def client(self, key=KEY):
        return Client(self.address, key, patience_s=60)

    def sql(self, statement, *values):
        home = self.settings["data_dir"] / "postgres"
        with ExitStack() as held:
            url = self.settings.get("database_url") or held.enter_context(
                private_postgres(home, False)
            )
            database = held.enter_context(psycopg.connect(url, row_factory=dict_row))
            cursor = database.execute(statement, values)
            return cursor.fetchall() if cursor.description is not None else None


def same_folders(ours, theirs):
    assert sorted(p.name for p in ours.iterdir()) == sorted(p.name for p in theirs.iterdir())
    for path in ours.iterdir():
        assert path.read_bytes() == (theirs / path.name).read_bytes(), path.name
