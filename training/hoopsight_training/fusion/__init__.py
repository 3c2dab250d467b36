"""LFEMSFF: its network, its simulated rigs, its training and its scores."""
