"""Releases: comparing them, and their life cycle."""
