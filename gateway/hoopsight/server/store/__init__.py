"""What the platform keeps: rows in Postgres, and files in a folder or a bucket."""
