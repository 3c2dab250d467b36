"""How the shipped weights' training sets are built from public data."""
