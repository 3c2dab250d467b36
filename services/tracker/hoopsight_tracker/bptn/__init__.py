"""The Basketball Player Tracking Network: online tracking by a learned decoder over memory."""
