"""Makes long inputs from short clips."""

from fractions import Fraction
from pathlib import Path

import av


def repeat(video: Path, frames: int, out: Path) -> Path:
    """Copies the clip's packets, whole times over, until there are at least `frames` frames."""
    with av.open(video) as source, av.open(out, "w") as target:
        stream = source.streams.video[0]
        copy = target.add_stream_from_template(stream)
        packets = [
            (bytes(p), p.pts or 0, p.dts or 0, p.duration or 0, p.is_keyframe)
            for p in source.demux(stream)
            if p.size
        ]
        length = sum(packet[3] for packet in packets)
        for lap in range(-(-frames // len(packets))):
            for data, pts, dts, duration, key in packets:
                packet = av.Packet(data)
                packet.pts, packet.dts = pts + lap * length, dts + lap * length
                packet.duration, packet.is_keyframe = duration, key
                packet.stream, packet.time_base = copy, Fraction(stream.time_base or 1)
                target.mux(packet)
    return out
