"""Live rigs: several streams as one scene in 3D, fused from the rows that they store."""
