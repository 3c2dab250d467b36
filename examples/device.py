"""Plays a sensor over MQTT: `python examples/device.py SAMPLES.csv JOB_OR_STREAM`.

The file has `time_s`, `ax`, `ay` and `az` in g, and may have `gx`, `gy` and `gz` in deg/s. Set
DEVICE_ID and DEVICE_TOKEN from `POST /v1/devices`, and MQTT_URL to the broker's address.
"""

import csv
import hashlib
import hmac
import json
import os
import sys
from pathlib import Path
from queue import Queue
from urllib.parse import unquote, urlsplit

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

broker, home = urlsplit(os.environ["MQTT_URL"]), f"hoopsight/devices/{os.environ['DEVICE_ID']}"
key = hashlib.sha256(os.environ["DEVICE_TOKEN"].encode()).hexdigest().encode()
with Path(sys.argv[1]).open() as file:
    samples = [{name: float(cell) for name, cell in row.items()} for row in csv.DictReader(file)]

client, receipts = Client(CallbackAPIVersion.VERSION2), Queue[str]()
client.message_callback_add(
    f"{home}/receipts", lambda _, __, got: receipts.put(got.payload.decode())
)
client.message_callback_add(f"{home}/feedback", lambda _, __, got: print(got.payload.decode()))
if broker.username:
    client.username_pw_set(unquote(broker.username), unquote(broker.password or ""))
if secure := broker.scheme == "mqtts":
    client.tls_set()
client.connect(broker.hostname or "", broker.port or (8883 if secure else 1883))
client.subscribe([(f"{home}/receipts", 0), (f"{home}/feedback", 1)])
client.loop_start()
for first in range(0, len(samples), 100):
    batch = {"source": sys.argv[2], "acceleration_unit": "g", "rotation_unit": "deg/s"}
    body = json.dumps(batch | {"samples": samples[first : first + 100]}).encode()
    signature = hmac.new(key, body, "sha256").hexdigest().encode()
    client.publish(f"{home}/samples", signature + b"\n" + body, qos=1)
    print(receipts.get(timeout=30))
client.disconnect()
