"""What is settled before recordings are fused: their cameras, their clocks and their units."""
