"""Makes one 3D scene of what several cameras see."""

from pathlib import Path

from hoopsight_fusion.stage import Fusion, LocalFusion
from hoopsight_fusion.types import Bodies, Fused, Links, Rig, View

SHIPPED_MODEL = Path(__file__).parent / "model"

__all__ = ["SHIPPED_MODEL", "Bodies", "Fused", "Fusion", "Links", "LocalFusion", "Rig", "View"]
