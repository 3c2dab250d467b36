"""Looks for the court: by the user's calibration where the frame matches it, or else by itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from hoopsight.pipeline.glance import Glance
from hoopsight.settings import Settings
from hoopsight.stages import Stages
from hoopsight_core.court import COURTS, Court
from hoopsight_core.court.calibration import Calibration, read_calibration
from hoopsight_core.court.fit import CourtFit
from hoopsight_core.errors import InputError
from hoopsight_core.video.frame import Frame, Geometry


@dataclass(frozen=True, eq=False)
class KnownView:
    """A calibration, with the frame that its points were read in."""

    calibration: Calibration
    glance: Glance

    @classmethod
    def of(
        cls,
        geometry: Geometry,
        frame_at: Callable[[float], Frame | None],
        stages: Stages,
        settings: Settings,
    ) -> Self | None:
        if not settings.calibration:
            return None
        court = COURTS[settings.court] if settings.court else None
        calibration = read_calibration(settings.calibration, geometry.width, geometry.height, court)
        if (frame := frame_at(calibration.time_s)) is None:
            cause = f"the video has no frame to go back to at time_s {calibration.time_s:g}"
            raise InputError(f"{settings.calibration}: {cause}")
        image = frame.image()
        return cls(calibration, Glance.of(image, stages.detector.detect(image).people))

    def fit(self, glance: Glance) -> CourtFit | None:
        return self.calibration.fit(self.glance.motion_to(glance))


def possible_courts(settings: Settings, known: KnownView | None) -> list[Court]:
    if known:
        return [known.calibration.view.court]
    return [COURTS[settings.court]] if settings.court else list(COURTS.values())
