"""Plays a video to a server as if it were live: `python examples/live.py game.mp4`."""

import asyncio
import sys
import time
from collections.abc import Iterator

from hoopsight import Video
from hoopsight.client import AsyncClient
from hoopsight_core.types import Image


def camera(path: str) -> Iterator[tuple[float, Image]]:
    started = time.monotonic()
    with Video(path) as video:
        for frame in video:
            time.sleep(max(0, started + frame.time_s - time.monotonic()))
            yield frame.time_s, frame.image()


async def main(path: str) -> None:
    async with AsyncClient() as client:
        async for result in client.live(camera(path)):
            people = result.tracks.track_id.tolist()
            print(f"{result.time_s:6.2f} s, {result.dropped_frames} dropped: {people}")


asyncio.run(main(sys.argv[1]))
