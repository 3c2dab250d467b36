"""Uploaded videos: their records, their tasks and the workers that run them."""
