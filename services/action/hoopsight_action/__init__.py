"""Recognises what players do, and what kind of shot a play ends in."""
