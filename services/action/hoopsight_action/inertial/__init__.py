"""What a worn sensor says of an action, and how that joins what the video says."""

from hoopsight_action.inertial.opinion import ACTIONS, SHIPPED_MODEL, fuse, sense

__all__ = ["ACTIONS", "SHIPPED_MODEL", "fuse", "sense"]
