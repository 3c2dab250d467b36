"""The network that reads actions from a worn sensor, its data, and simulated sensors."""
