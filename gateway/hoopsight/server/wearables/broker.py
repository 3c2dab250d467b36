"""The gateways' side of MQTT: samples in, feedback out.

They share one lasting session, and whichever holds a lock in Postgres runs it. A message is
acknowledged only once it is stored, so the broker hands the next gateway what the last one left.
A shared subscription would not do: a broker may keep a dead member's messages for it alone.
"""

import logging
import ssl
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote, urlsplit
from uuid import UUID

import orjson
import psycopg
from paho.mqtt.client import Client, MQTTMessage, MQTTMessageInfo, error_string
from paho.mqtt.enums import CallbackAPIVersion
from prometheus_client import Counter
from pydantic import ValidationError

from hoopsight.server.background import every
from hoopsight.server.settings import ServerSettings
from hoopsight.server.store.database import WAIT_S, Database, Row
from hoopsight.server.wearables import feedback
from hoopsight.server.wearables.devices import Devices
from hoopsight.server.wearables.resources import Batch
from hoopsight_core.errors import HoopsightError, InputError, UnavailableError, first_problem

SAMPLES = "hoopsight/devices/+/samples"
PORTS = {"mqtt": 1883, "mqtts": 8883}
MAX_MESSAGE_BYTES = 250_000
RETRY_S, POLL_S, KEEP_ALIVE_S = 1.0, 0.2, 20
# With these Postgres frees the lock of a gateway whose machine has vanished.
_LOCK = """SELECT pg_try_advisory_lock(hashtext('hoopsight mqtt')), client_id,
    set_config('tcp_keepalives_idle', '5', false),
    set_config('tcp_keepalives_interval', '2', false),
    set_config('tcp_keepalives_count', '3', false) FROM mqtt_session"""
MESSAGES = Counter("hoopsight_mqtt_messages", "Batches of samples that came by MQTT", ["fate"])
_log = logging.getLogger(__name__)


class Broker:
    def __init__(self, database: Database, devices: Devices, settings: ServerSettings) -> None:
        self._database, self._devices, self._authority = database, devices, settings.tls_ca
        try:
            self._url = urlsplit(settings.mqtt_url)
            self._host, self._port = (
                self._url.hostname or "",
                self._url.port or PORTS[self._url.scheme],
            )
            if not self._host or self._url.scheme not in PORTS:
                raise ValueError
        except (KeyError, ValueError):
            raise InputError("HOOPSIGHT_MQTT_URL is not an mqtt:// or mqtts:// address") from None
        self._stopped, self._trouble = threading.Event(), ""

    @contextmanager
    def running(self) -> Iterator[None]:
        with every(RETRY_S, self._take_a_turn):
            try:
                yield
            finally:
                self._stopped.set()

    def _take_a_turn(self) -> None:
        try:
            with psycopg.connect(
                self._database.url, autocommit=True, connect_timeout=WAIT_S, tcp_user_timeout=30_000
            ) as lock:
                [(held, client_id, *_)] = lock.execute(_LOCK)
                if held:
                    self._serve(client_id, lock)
        except (OSError, psycopg.OperationalError, UnavailableError) as error:
            if (cause := str(error).partition("\n")[0]) != self._trouble:
                _log.warning("MQTT at %s:%d is paused: %s", self._host, self._port, cause)
            self._trouble = cause

    def _serve(self, client_id: str, lock: psycopg.Connection[Any]) -> None:
        inbox, due_s = deque[MQTTMessage](), 0.0
        sent: dict[tuple[UUID, int], tuple[Row, list[MQTTMessageInfo]]] = {}
        client = self._connect(client_id, inbox)
        try:
            while not self._stopped.is_set():
                if failure := client.loop(POLL_S):
                    raise UnavailableError(error_string(failure))
                while inbox:
                    self._receive(client, inbox[0])
                    client.ack(inbox[0].mid, inbox.popleft().qos)
                if time.monotonic() >= due_s and client.is_connected():
                    due_s = time.monotonic() + POLL_S
                    lock.execute("SELECT")
                    self._publish(client, sent)
        finally:
            client.disconnect()

    def _connect(self, client_id: str, inbox: deque[MQTTMessage]) -> Client:
        def connected(client: Client, _: Any, __: Any, reason: Any, ___: Any) -> None:
            if reason.is_failure:
                raise UnavailableError(f"The broker refused the connection: {reason}")
            client.subscribe(SAMPLES, qos=1)

        def subscribed(_: Client, __: Any, ___: int, reasons: Any, ____: Any) -> None:
            if reasons[0].is_failure:
                raise UnavailableError(f"The broker refused a subscription to {SAMPLES}")
            self._trouble = ""
            _log.info("MQTT at %s:%d is connected", self._host, self._port)

        client = Client(
            CallbackAPIVersion.VERSION2, client_id, clean_session=False, manual_ack=True
        )
        client.on_connect, client.on_subscribe = connected, subscribed
        client.on_message = lambda _, __, message: inbox.append(message)
        if self._url.username:
            client.username_pw_set(unquote(self._url.username), unquote(self._url.password or ""))
        if self._url.scheme == "mqtts":
            client.tls_set_context(ssl.create_default_context(cafile=self._authority))
        client.connect(self._host, self._port, KEEP_ALIVE_S)
        return client

    def _receive(self, client: Client, message: MQTTMessage) -> None:
        """Only an outage leaves a message with the broker. Any other fault would come again."""
        signature, _, body = bytes(message.payload).partition(b"\n")
        try:
            device = UUID(message.topic.split("/")[2])
        except ValueError:
            device = UUID(int=0)
        if not self._devices.has_signed(device, body, signature.strip()):
            MESSAGES.labels("unsigned").inc()
            return
        try:
            if len(body) > MAX_MESSAGE_BYTES:
                raise InputError(f"A message may have {MAX_MESSAGE_BYTES // 1000} kB")
            reply = self._devices.store(device, Batch.model_validate_json(body)).model_dump()
        except UnavailableError:
            raise
        except ValidationError as error:
            reply = {"detail": first_problem(error)}
        except HoopsightError as error:
            reply = {"detail": str(error)}
        except Exception:
            _log.exception("A message from device %s failed", device)
            reply = {"detail": "An internal error has been logged"}
        MESSAGES.labels("refused" if "detail" in reply else "stored").inc()
        reply["signature"] = signature.strip().decode()
        client.publish(f"hoopsight/devices/{device}/receipts", orjson.dumps(reply))

    def _publish(
        self, client: Client, sent: dict[tuple[UUID, int], tuple[Row, list[MQTTMessageInfo]]]
    ) -> None:
        for key, (frame, deliveries) in list(sent.items()):
            if all(delivery.is_published() for delivery in deliveries):
                feedback.mark_published(self._database, frame)
                del sent[key]
        for frame in feedback.unpublished(self._database):
            if (key := (frame["source"], frame["frame"])) not in sent:
                sent[key] = frame, [client.publish(*m, qos=1) for m in feedback.messages(frame)]
