"""Trains and scores the tracker: BPTN and the link scorer of the offline pass."""
