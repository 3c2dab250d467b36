"""A long video is cut into overlapping segments, which are analysed apart and then linked.

`analyze` runs them in turn and workers run them side by side, with the same result.
"""

from hoopsight.segments.assembly import assemble
from hoopsight.segments.cutting import Segment, cut
from hoopsight.segments.piece import analyse_segment

__all__ = ["Segment", "analyse_segment", "assemble", "cut"]
