"""When recordings began, from their sound and their files' clocks."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime

import av
import numpy as np
from av.container import InputContainer

from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats

RATE, LISTEN_S, MIN_OVERLAP_S = 4000, 180.0, 1.0
MIN_PEAK = 1.6  # times the best peak elsewhere
MAX_APART_S = 3600.0
Opener = Callable[[], InputContainer]
_UNREADABLE = av.FFmpegError, OSError, IndexError, InputError


def start_hints(files: Sequence[Opener]) -> list[tuple[float, str | None]]:
    """When each began after the first, and what tells so. An unreadable file tells nothing."""
    sound, clocks = _listen(files[0]), _clocks(files[0])
    hints: list[tuple[float, str | None]] = [(0.0, None)]
    for file in files[1:]:
        found = {"sound": lag_s(sound, _listen(file)) if len(sound) else None}
        found |= {by: at - clocks[by] for by, at in _clocks(file).items() if by in clocks}
        usable = ((s, by) for by, s in found.items() if s is not None and abs(s) < MAX_APART_S)
        hints.append(next(usable, (0.0, None)))
    return hints


def lag_s(first: Floats, second: Floats) -> float | None:
    """When `second` begins in `first`, if one lag stands out. Whitening undoes the microphones."""
    if min(len(first), len(second)) < 2 * MIN_OVERLAP_S * RATE:
        return None
    size = 1 << (len(first) + len(second)).bit_length()
    cross = np.fft.rfft(first, size) * np.fft.rfft(second, size).conj()
    least = round(MIN_OVERLAP_S * RATE)
    lags = np.arange(least - len(second), len(first) - least)
    match = abs(np.fft.irfft(cross / (abs(cross) + 1e-3 * abs(cross).mean() + 1e-12)))[lags]
    best = match.argmax()
    # Sounds from all over a hall reach two microphones up to a tenth of a second apart.
    rival = match[abs(lags - lags[best]) > RATE / 5].max()
    return float(lags[best] / RATE) if match[best] > MIN_PEAK * rival else None


def _listen(opener: Opener) -> Floats:
    """The first minutes in mono, from the first picture on."""
    parts, count, lead_s = [np.zeros(0, np.float32)], 0, 0.0
    with suppress(*_UNREADABLE), opener() as file:
        video, resampler = file.streams.video[0], av.AudioResampler("flt", "mono", RATE)
        for frame in file.decode(file.streams.audio[0]):
            if not count:
                lead_s = (frame.time or 0) - float((video.start_time or 0) * (video.time_base or 0))
            parts += [each.to_ndarray()[0] for each in resampler.resample(frame)]
            if (count := count + frame.samples) > LISTEN_S * frame.sample_rate:
                break
    lead = round(np.clip(lead_s, -LISTEN_S, LISTEN_S) * RATE)
    return np.pad(np.concatenate(parts), (max(lead, 0), 0))[max(-lead, 0) :]


def _clocks(opener: Opener) -> dict[str, float]:
    clocks = {}
    with suppress(*_UNREADABLE, ValueError), opener() as file:
        video = file.streams.video[0]
        tags = {name.lower(): text for name, text in (file.metadata | video.metadata).items()}
        code = re.fullmatch(r"(\d+):(\d+):(\d+)[:;.](\d+)", tags.get("timecode", ""))
        if code and video.average_rate:
            *clock, frames = map(int, code.groups())
            clocks["timecode"] = float(np.dot(clock, (3600, 60, 1)) + frames / video.average_rate)
        clocks["date"] = datetime.fromisoformat(tags.get("creation_time", "")).timestamp()
    return clocks
