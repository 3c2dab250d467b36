"""What people change in a game's results: pure functions of the tables, without the video."""
