"""Has a server watch a camera for 20 frames: `python examples/camera.py rtsp://HOST/PATH`."""

import sys
from itertools import islice

from hoopsight.client import Client

with Client() as client:
    stream = client.add_camera(sys.argv[1], name="Main court")
    try:
        for result in islice(client.subscribe(stream.id), 20):
            print(f"{result.time_s:6.2f} s: {len(result.tracks)} people")
    finally:
        client.stop_stream(stream.id)
