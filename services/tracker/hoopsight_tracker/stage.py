"""What the pipeline needs of any tracker."""

from typing import Protocol

from hoopsight_core.types import Detections, Tracks


class Tracker(Protocol):
    """Holds the state of one camera. Updates may come at any rate, but in time order."""

    def update(self, detections: Detections, time_s: float) -> Tracks:
        """The detections that belong to a track, with its id and its kind."""
        ...

    def snapshot(self) -> bytes:
        """The whole state."""
        ...

    def restore(self, snapshot: bytes) -> None:
        """Continues exactly as the tracker that gave `snapshot` would."""
        ...
