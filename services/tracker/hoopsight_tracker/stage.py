"""What the pipeline needs of any tracker."""

from typing import Protocol

from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.types import Detections, Floats, Tracks
from hoopsight_tracker.bptn.postures import EarlierPoses


class Tracker(Protocol):
    """Holds the state of one camera. Updates may come at any rate, but in time order."""

    def model_used(self) -> ModelUsed: ...

    def update(
        self,
        detections: Detections,
        time_s: float,
        appearance: Floats | None = None,
        camera_motion: Floats | None = None,
        cut: bool = False,
        poses: EarlierPoses | None = None,
    ) -> Tracks:
        """The detections that belong to a track, with its id and its kind."""
        ...

    def snapshot(self) -> bytes:
        """The whole state."""
        ...

    def restore(self, snapshot: bytes) -> None:
        """Continues exactly as the tracker that gave `snapshot` would."""
        ...
