"""YOLOv8-SP: boxes and joints in one pass."""
