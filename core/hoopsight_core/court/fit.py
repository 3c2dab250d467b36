"""What one picture says about the court."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from hoopsight_core.court.markings import CourtKind
from hoopsight_core.court.view import CourtView
from hoopsight_core.types import Floats

# The WNBA's lines lie within a few pixels of FIBA's, and far fewer floors have them.
HANDICAP = {CourtKind.WNBA: 0.05, CourtKind.NCAA: 0.01, CourtKind.HIGH_SCHOOL: 0.01}


@dataclass(frozen=True, eq=False)
class CourtFit:
    views: Mapping[CourtKind, CourtView]
    misfit: Mapping[CourtKind, float]  # from 0, if every line point lies on its line, to 1
    doubt_m: float  # the expected error of a position

    @classmethod
    def certain(cls, view: CourtView) -> "CourtFit":
        return cls({view.court.kind: view}, {view.court.kind: 0.0}, 0.0)

    @property
    def best(self) -> CourtView:
        return self.views[likeliest_kind([self])]

    def moved(self, motion: Floats) -> "CourtFit":
        return replace(self, views={kind: v.moved(motion) for kind, v in self.views.items()})


def likeliest_kind(fits: Iterable[CourtFit]) -> CourtKind:
    """The kind of court that explains all these pictures best."""
    totals: dict[CourtKind, float] = {}
    for fit in fits:
        for kind, misfit in fit.misfit.items():
            totals[kind] = totals.get(kind, 0) + misfit + HANDICAP.get(kind, 0)
    return min(totals, key=totals.__getitem__)
