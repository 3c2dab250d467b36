"""Live video: cameras, and frames that clients send."""
