"""Who is who: teams, numbers and names, and the offline pass that settles a file's track ids."""
