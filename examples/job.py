"""Analyses a video on a server: `python examples/job.py game.mp4 results`."""

import sys

from hoopsight.client import Client

video, out = sys.argv[1:]
with Client() as client:
    job = client.wait(client.submit(video).id)
    balls = client.rows(job.id, "objects", kind="ball", end_s=10)
    print(f"The ball was seen {len(balls)} times in the first ten seconds")
    print(f"The results are in {client.download(job.id, out)}")
