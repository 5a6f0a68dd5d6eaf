"""What changed between releases, and why."""
