"""The court model: its network, pictures, training and scoring."""
