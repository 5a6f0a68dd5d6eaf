"""The database to motifs, families and flags, and back."""
