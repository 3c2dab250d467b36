"""Two gateways on one Postgres and one Mosquitto."""

import hashlib
import hmac
import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from uuid import UUID, uuid4

import grpc
import psycopg
import pytest
import trustme
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from hoopsight.messages import from_message
from hoopsight.results.summary import Summary
from hoopsight.results.wearables import Wearable
from hoopsight.server.settings import ServerSettings
from hoopsight.server.store.database import Database
from hoopsight.server.store.files import Files
from hoopsight.server.store.keys import Keys
from hoopsight.server.store.retention import expire
from hoopsight.server.store.rows import NO_FINDINGS, copy_folder, copy_frames
from hoopsight.server.wearables import resources
from hoopsight.server.wearables.broker import Broker
from hoopsight.wearables import Wearers, read_recordings
from hoopsight_core.errors import InputError
from hoopsight_core.v1 import jobs_pb2, jobs_pb2_grpc
from hoopsight_core.v1 import wearables_pb2 as pb
from hoopsight_core.v1.wearables_pb2_grpc import WearableServiceStub
from tests.sensors import body, csv_text, result_folder, samples
from tests.servers import KEY, ROOT, Gateway, free_port, mosquitto, postgres, program, until

NAMES = "time_s", "ax", "ay", "az", "gx", "gy", "gz"
BODIES = [body(seed, 12) for seed in range(3)]
TABLE = samples(BODIES[1], offset_s=5000)
ACL = """pattern write hoopsight/devices/%u/samples
pattern read hoopsight/devices/%u/+
user gateway
topic readwrite hoopsight/#
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The gateways log in to the broker over TLS. Its other port is open to anyone."""
    folder, port, secure = tmp_path_factory.mktemp("wearables"), free_port(), free_port()
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "a.pem")
    (folder / "acl").write_text(f"topic readwrite #\n{ACL}")
    passwords = program("mosquitto_passwd", "mosquitto")
    subprocess.check_call([passwords, "-b", "-c", folder / "users", "gateway", "p@ss"])
    lines = "allow_anonymous true", "password_file users", "acl_file acl"
    lines += f"listener {secure} 127.0.0.1", "certfile a.pem", "keyfile a.pem"
    with ExitStack() as running:
        url, broker = running.enter_context(postgres(folder / "postgres")), ExitStack()
        running.enter_context(broker).enter_context(mosquitto(folder, port, *lines))

        def restart_broker():
            broker.close()
            broker.enter_context(mosquitto(folder, port, *lines))

        mqtt = {
            "mqtt_url": f"mqtts://gateway:p%40ss@127.0.0.1:{secure}",
            "tls_ca": folder / "ca.pem",
        }
        gateways = [Gateway("gateway", folder, database_url=url, **mqtt) for _ in range(2)]
        for gateway in [running.enter_context(gateway) for gateway in gateways]:
            gateway.ready()
        until(lambda: any("is connected" in gateway.log.read_text() for gateway in gateways))
        gateways.sort(key=lambda gateway: "is connected" in gateway.log.read_text())
        gateway, holder = gateways
        yield SimpleNamespace(
            folder=folder,
            port=port,
            gateway=gateway,
            holder=holder,
            restart_broker=restart_broker,
            rest=running.enter_context(gateway.rest()),
            database=running.enter_context(Database(url)),
            channel=running.enter_context(grpc.insecure_channel(gateway.address)),
        )


@pytest.fixture
def device(site):
    return site.rest.post("/v1/devices", json={"name": "wrist"}).raise_for_status().json()


@pytest.fixture
def stream(site):
    return new_stream(site, "default")


def new_stream(site, team):
    insert = "INSERT INTO streams (team, name) VALUES (%(team)s, '') RETURNING id::text"
    return site.database.run(insert, team=team)[0]["id"]


def batch(source, rows=TABLE[:10], **changes):
    given = [dict(zip(NAMES, row, strict=True)) for row in rows.tolist()]
    units = {"acceleration_unit": "g", "rotation_unit": "deg/s"}
    return {"source": source, "samples": given} | units | changes


def post(site, token, content):
    return site.rest.post("/v1/samples", json=content, headers={"Authorization": f"Bearer {token}"})


def call(site, method, request, key):
    stub = getattr(WearableServiceStub(site.channel), method)
    return stub(request, metadata=[("authorization", f"Bearer {key}")], timeout=60)


def signed(token, content):
    text, key = json.dumps(content).encode(), hashlib.sha256(token.encode()).hexdigest()
    return hmac.new(key.encode(), text, "sha256").hexdigest().encode() + b"\n" + text


@contextmanager
def on_broker(site, topic="hoopsight/devices/+/receipts"):
    """Yields a way to publish a device's samples, and what has been heard on the topic."""
    client, heard, subscribed = Client(CallbackAPIVersion.VERSION2), [], []
    client.on_message = lambda _, __, got: heard.append((got.topic, json.loads(got.payload)))
    client.on_subscribe = lambda *_: subscribed.append(True)
    client.connect("127.0.0.1", site.port)
    client.subscribe(topic, 1)
    client.loop_start()
    until(lambda: subscribed)

    def publish(id, payload):
        client.publish(f"hoopsight/devices/{id}/samples", payload, 1).wait_for_publish(60)

    yield publish, heard
    client.disconnect()
    client.loop_stop()


def stored(site, source):
    count = "SELECT count(*) FROM samples JOIN recordings ON id = recording WHERE source = %(id)s"
    return site.database.run(count, id=source)[0]["count"]


@pytest.mark.parametrize("kind", ["streams", "jobs"])
def test_samples_by_any_road_and_in_any_order_give_the_files_report(site, device, kind, tmp_path):
    folder, source = result_folder(tmp_path / "results", BODIES), str(uuid4())
    Files(str(site.folder / "data" / "files")).put_folder(f"jobs/{source}/results", folder)
    columns = {
        "streams": "time_s) VALUES (%(id)s, 'default', '', 12)",
        "jobs": """options, video_sha256, state, results)
            VALUES (%(id)s, 'default', '', '{}', '', 'done', %(results)s)""",
    }
    insert = f"INSERT INTO {kind} (id, team, name, {columns[kind]}"
    site.database.run(insert, id=source, results=f"jobs/{source}/results")
    with site.database.connection() as connection:
        copy_folder(connection, UUID(source), folder)
    (tmp_path / "late.csv").write_text(csv_text(TABLE[:250], ",".join(NAMES)))
    (tmp_path / "wrist.csv").write_text(csv_text(TABLE))

    stray = TABLE[:1] + [1e8, *[0] * 6]  # noqa: RUF005
    for rows in (stray, TABLE[400:]):
        assert post(site, device["token"], batch(source, rows)).json()["stored"] == len(rows)
    request = pb.SendSamplesRequest(**batch(source, TABLE[450:199:-1]))
    receipt = call(site, "SendSamples", request, device["token"])
    assert (receipt.stored, receipt.repeated) == (200, 51)
    variables = {
        "MQTT_URL": f"mqtt://127.0.0.1:{site.port}",
        "DEVICE_ID": device["id"],
        "DEVICE_TOKEN": device["token"],
    }
    example = [sys.executable, ROOT / "examples" / "device.py", tmp_path / "late.csv", source]
    said = subprocess.check_output(example, env=os.environ | variables, timeout=100)
    assert [json.loads(line)["stored"] for line in said.splitlines()] == [100, 100, 0]

    summary, recordings = Summary.read(folder), read_recordings([tmp_path / "wrist.csv"])
    [wanted] = Wearers.of(recordings, folder, summary).report(12)
    assert (wanted.track_id, wanted.offset_s) == (1, pytest.approx(5000, abs=0.02))
    assert site.rest.get(f"/v1/{kind}/{source}/wearables").json() == {
        "wearables": [wanted.model_dump()]
    }
    answer = call(site, "GetWearables", pb.GetWearablesRequest(id=source), KEY)
    [found] = answer.wearables
    assert (found.track_ids, found.offset_s, found.load) == ([1], wanted.offset_s, wanted.load)
    if kind == "jobs":
        edit = {"split": {"track_id": 1, "time_s": 0.5}}
        site.rest.post(f"/v1/jobs/{source}/corrections", json=edit).raise_for_status()
        [found] = site.rest.get(f"/v1/jobs/{source}/wearables").json()["wearables"]
        assert found["track_id"] == 3  # the split's new id

    site.rest.delete(f"/v1/{kind}/{source}").raise_for_status()
    assert post(site, device["token"], batch(source)).status_code == 404
    until(lambda: not stored(site, source))


def test_a_token_only_sends_its_own_samples_for_its_own_team(site, device, stream):
    token, theirs = device["token"], new_stream(site, "rivals")
    assert post(site, KEY, batch(stream)).status_code == 401
    assert post(site, token, batch(theirs)).status_code == 404
    with site.gateway.rest(token) as session:
        assert {session.get(path).status_code for path in ("/v1/jobs", "/v1/devices")} == {401}
    with pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
        jobs_pb2_grpc.JobServiceStub(site.channel).ListJobs(
            jobs_pb2.ListJobsRequest(), metadata=[("authorization", f"Bearer {token}")]
        )
    with pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
        call(site, "SendSamples", pb.SendSamplesRequest(**batch(stream)), KEY)
    with site.gateway.rest(Keys(site.database).create("rivals")) as rivals:
        assert rivals.get("/v1/devices").json()["devices"] == []
        assert rivals.post(f"/v1/devices/{device['id']}/revoke").status_code == 404
        assert rivals.get(f"/v1/streams/{stream}/wearables").status_code == 404

    other = call(site, "CreateDevice", pb.CreateDeviceRequest(name="other"), KEY).device
    call(site, "RevokeDevice", pb.RevokeDeviceRequest(id=other.id), KEY)
    assert post(site, other.token, batch(stream)).status_code == 401
    listed = from_message(
        resources.DevicePage, call(site, "ListDevices", pb.ListDevicesRequest(), KEY)
    )
    assert [(d.state, d.token) for d in listed.devices[:2]] == [("revoked", None), ("active", None)]
    with on_broker(site) as (publish, heard):
        publish(other.id, signed(other.token, batch(stream)))
        publish(device["id"], signed(other.token, batch(stream)))
        publish(device["id"], json.dumps(batch(stream)))
        publish("nobody", b"\xff")
        publish(device["id"], signed(token, batch(theirs)))
        publish(device["id"], signed(token, batch(stream, rotation_unit=None)))
        until(lambda: len(heard) == 2)
    assert "no such job or stream" in heard[0][1]["detail"]
    assert "ambiguous without rotation_unit" in heard[1][1]["detail"]
    assert stored(site, stream) == stored(site, theirs) == 0


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"acceleration_unit": None}, "acceleration_unit"),
        ({"samples": [{"time_s": 1.7e12, "ax": 0, "ay": 0, "az": 1}]}, "time_s"),
        ({"samples": [{"time_s": 0, "ax": 0, "ay": 0, "az": 16384}]}, "beyond any sensor"),
        ({"samples": [{"time_s": 0, "ax": 0, "ay": 0, "az": 1, "gx": 0}]}, "go together"),
        ({"samples": [{"time_s": 0, "ax": 0, "ay": 0, "az": 1}] * 1001}, "1000"),
    ],
)
def test_a_bad_batch_is_refused_with_its_cause(site, device, stream, changes, cause):
    answer = post(site, device["token"], batch(stream, **changes))
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_old_samples_expire(site, device, stream):
    post(site, device["token"], batch(stream)).raise_for_status()
    site.database.run("UPDATE samples SET stored_at = now() - interval '3 days'")
    post(site, device["token"], batch(stream, TABLE[10:11])).raise_for_status()
    expire(site.database, 2)
    assert stored(site, stream) == 1
    [found] = site.rest.get(f"/v1/streams/{stream}/wearables").json()["wearables"]
    assert (found["samples"], found["load"], found["track_id"]) == (1, None, None)


def test_each_live_shot_is_published_once(site, device, stream):
    post(site, device["token"], batch(stream)).raise_for_status()
    with on_broker(site, "hoopsight/+/+/feedback") as (_, heard):
        for frame in range(2):
            shot = {"release_s": frame, "track_id": 3, "form": {"feedback": [{"text": "Good."}]}}
            result = {"frame": frame, "time_s": 9.0 + frame, "dropped_frames": 0, "latency_s": 0.0}
            result |= NO_FINDINGS | {"tracks": [], "objects": [], "poses": []}
            with site.database.connection() as connection:
                copy_frames(connection, UUID(stream), [result | {"shots": [shot]}])
            until(lambda frame=frame: len(heard) >= 2 * frame + 2)
    homes = f"streams/{stream}", f"devices/{device['id']}"
    assert [topic for topic, _ in heard] == [f"hoopsight/{home}/feedback" for home in homes] * 2
    assert heard[-1][1] == {"stream": stream, "feedback": ["Good."], "shot": shot}


def test_nothing_is_lost_or_doubled_when_a_gateway_dies_or_the_broker_restarts(
    site, device, stream
):
    payloads = [
        signed(device["token"], batch(stream, TABLE[n : n + 20])) for n in range(0, 300, 10)
    ]
    waiting = "SELECT FROM pg_locks WHERE relation = 'samples'::regclass AND NOT granted"
    with on_broker(site) as (publish, _), psycopg.connect(site.database.url) as blocker:
        blocker.execute("LOCK samples")
        for payload in payloads[:20:2]:
            publish(device["id"], payload)
        until(lambda: site.database.run(waiting))  # it has taken a message, and not stored it
        site.holder.kill()
    until(lambda: stored(site, stream) == 200)
    site.restart_broker()
    with on_broker(site) as (publish, _):
        for payload in payloads:
            publish(device["id"], payload)
    until(lambda: stored(site, stream) == 310)
    assert "p%40ss" not in site.gateway.log.read_text()


@pytest.mark.parametrize("url", ["http://127.0.0.1:1", "mqtt://", "mqtt://u:secret@127.0.0.1:x"])
def test_a_bad_address_is_refused_without_being_shown(url):
    with pytest.raises(
        InputError, match=r"^HOOPSIGHT_MQTT_URL is not an mqtt:// or mqtts:// address$"
    ):
        Broker(None, None, ServerSettings(mqtt_url=url))


@pytest.mark.parametrize("model", [Wearable, resources.Device, resources.Sample])
def test_rest_mirrors_grpc(model):
    assert list(getattr(pb, model.__name__).DESCRIPTOR.fields_by_name) == list(model.model_fields)
