find_shots = None
