"""Training and export of the pose model."""
