"""Serves corrected games: the log, the rows, the web app's views and the videos."""
