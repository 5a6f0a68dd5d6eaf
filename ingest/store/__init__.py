"""Programs and releases, written to the database."""
