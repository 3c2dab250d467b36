import re
import socket
import ssl

import grpc
import httpx
import pytest
import trustme
from grpc_health.v1 import health_pb2, health_pb2_grpc

from hoopsight.client import Client
from hoopsight_core import errors
from hoopsight_core.v1.jobs_pb2 import SubmitJobRequest
from hoopsight_core.v1.jobs_pb2_grpc import JobServiceStub
from tests.helpers import assert_one_line_error, marked, run, write_video
from tests.servers import KEY, Gateway, until


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """A gateway with low limits, and no worker."""
    limits = {
        "max_upload_mb": 0.1,
        "max_pixels": 100_000,
        "max_waiting_jobs": 2,
        "max_requests_per_s": 20,
    }
    with Gateway("gateway", tmp_path_factory.mktemp("strict"), **limits) as gateway:
        yield gateway.ready()


def keys(gateway, *arguments):
    return run("keys", *arguments, "--data-dir", gateway.settings["data_dir"]).stdout.strip()


@pytest.mark.parametrize("key", ["", "wrong"])
def test_every_call_but_health_needs_a_key(platform, rest, key):
    paths = rest.get("/openapi.json").json()["paths"]
    calls = [(method, path) for path in paths for method in paths[path]]
    with platform.rest(key) as stranger, platform.client(key) as client:
        answers = {path: stranger.request(method, path).status_code for method, path in calls}
        assert answers == dict.fromkeys(paths, 401) | {"/healthz": 200}
        for call in (client.jobs(), client.subscribe("any"), client.live([])):
            with pytest.raises(errors.AccessError):
                next(call)
    with grpc.insecure_channel(platform.address) as channel:
        health = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
        assert health.status == health.SERVING


def test_a_key_sees_only_its_team_and_is_stored_hashed(platform, job):
    key = keys(platform, "create", "rivals")
    with platform.rest(key) as rival:
        assert rival.get("/v1/jobs").json()["jobs"] == []
        for path in ("", "/summary", "/files/results.zip", "/rows/tracks"):
            assert rival.get(f"/v1/jobs/{job}{path}").status_code == 404
        for method, path in (("POST", "/cancel"), ("POST", "/retry"), ("DELETE", "")):
            assert rival.request(method, f"/v1/jobs/{job}{path}").status_code == 404
        stored = str(platform.sql("SELECT * FROM api_keys"))
        assert key not in stored
        assert KEY not in stored
        keys(platform, "revoke", re.search(r"^(\w+) .* rivals", keys(platform, "list"), re.M)[1])
        assert rival.get("/v1/jobs").status_code == 401


def test_it_listens_on_loopback_only(platform):
    """Every address of 127/8 is this machine's, and reaches a server that listens on all."""
    for port in (platform.port, platform.settings["grpc_port"]):
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.2", port), 5)
    assert platform.sql("SHOW listen_addresses") == [{"listen_addresses": ""}]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{url}\n#EXT-X-ENDLIST\n"),
        ("b.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{file}\n#EXT-X-ENDLIST\n"),
        ("c.mp4", "ffconcat version 1.0\nfile '{file}'\n"),
    ],
)
def test_an_upload_opens_no_other_file_or_address(client, tiny, tmp_path, name, text):
    with socket.create_server(("127.0.0.1", 0)) as bait:
        url = f"http://127.0.0.1:{bait.getsockname()[1]}/a.ts"
        (tmp_path / name).write_text(text.format(url=url, file=tiny))
        with pytest.raises(errors.ConflictError, match="cannot be read as video"):
            client.wait(client.submit(tmp_path / name).id)
        bait.setblocking(False)
        with pytest.raises(BlockingIOError):
            bait.accept()


def test_a_large_upload_is_refused_before_it_is_sent(strict, tmp_path):
    with socket.create_connection(("127.0.0.1", strict.port), 10) as connection:
        connection.sendall(
            f"POST /v1/jobs HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {KEY}\r\n"
            "Content-Type: multipart/form-data; boundary=b\r\n"
            "Content-Length: 999999999\r\n\r\n".encode()
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 413")
    (tmp_path / "big.mp4").write_bytes(bytes(100_001))
    with strict.client() as client, pytest.raises(errors.LimitError, match=r"0\.1 MB"):
        client.submit(tmp_path / "big.mp4")


def test_a_cut_off_upload_makes_no_job(strict):
    with grpc.insecure_channel(strict.address) as channel, pytest.raises(grpc.RpcError) as failure:
        parts = iter([SubmitJobRequest(size=10, chunk=b"short")])
        JobServiceStub(channel).SubmitJob(parts, metadata=[("authorization", f"Bearer {KEY}")])
    assert failure.value.code() == grpc.StatusCode.INVALID_ARGUMENT


def test_limits_on_resolution_waiting_jobs_cameras_and_rate(strict, tiny, tmp_path):
    wide = write_video(tmp_path / "wide.mp4", [marked(640, 360)])
    with strict.rest() as rest:
        answers = [
            rest.post("/v1/jobs", files={"video": v.read_bytes()}) for v in (wide, *[tiny] * 3)
        ]
        assert [answer.status_code for answer in answers] == [413, 201, 201, 429]
        assert "640x360" in answers[0].text
        camera = {"address": f"rtsp://127.0.0.1:{strict.port}/a"}
        assert rest.post("/v1/streams", json=camera).status_code == 403
    with strict.rest(keys(strict, "create", "hasty")) as rest:
        refused = until(
            lambda: (answer := [rest.get("/v1/jobs") for _ in range(25)][-1]).is_error and answer
        )
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")


def test_a_taken_port_is_one_line(strict, tmp_path):
    done = run("serve", "--http-port", strict.port, "--data-dir", tmp_path)
    assert_one_line_error(done, "Cannot listen")


def test_tls_and_a_first_key_that_is_shown_once(tmp_path):
    authority, ca, pem = trustme.CA(), tmp_path / "ca.pem", tmp_path / "server.pem"
    authority.cert_pem.write_to_path(ca)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    with Gateway("gateway", tmp_path, tls_cert=pem, tls_key=pem, api_key="") as gateway:
        gateway.ready().restart()
        [key] = until(lambda: re.findall(r"hs_\S+", gateway.log.read_text()))
        with Client(f"grpcs://{gateway.address}", key, ca) as client:
            assert list(client.jobs()) == []
        with (
            Client(gateway.address, key, patience_s=0) as plain,
            pytest.raises(errors.UnavailableError),
        ):
            next(plain.jobs())
        trust = ssl.create_default_context(cafile=ca)
        assert httpx.get(
            f"https://127.0.0.1:{gateway.port}/healthz", verify=trust, trust_env=False
        ).is_success
