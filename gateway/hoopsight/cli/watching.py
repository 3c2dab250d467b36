"""Turns the clips of a data set into passages, with the models that `analyze` uses."""

import hashlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from platformdirs import user_cache_path

from hoopsight.analytics.passages import stretches, to_passage
from hoopsight.api import analyze
from hoopsight.results.summary import Summary
from hoopsight.results.tables import SCHEMAS
from hoopsight.settings import Settings
from hoopsight.stages import local_detector, local_pose, manifests
from hoopsight_core.passage import Passage

Watch = Callable[[Path], Passage]


def crop_watcher(settings: Settings) -> Watch:
    from hoopsight_training.actions.watching import watch_crop

    return cache(partial(watch_crop, detector=local_detector(settings), pose=local_pose(settings)))


def game_watcher(settings: Settings) -> Watch:
    """Gives a clip's longest stretch without a cut. Results stay in the user's cache folder."""
    known = manifests(settings)
    seeing = repr(
        [settings.quality, settings.court, *(known[n].files for n in ("detector", "court", "pose"))]
    )

    def watch(video: Path) -> Passage:
        key = hashlib.sha256(seeing.encode() + video.read_bytes()).hexdigest()
        folder = user_cache_path("hoopsight") / "clips" / key
        summary = (
            Summary.read(folder)
            if folder.exists()
            else analyze(video, folder, settings, video=False)
        )
        nothing = {name: schema.empty_table() for name, schema in SCHEMAS.items()}
        passages = [stretch.passage for stretch in stretches(folder, summary)]
        return max(
            passages or [to_passage(nothing, (summary.width, summary.height), None, 1)], key=len
        )

    return watch
