"""Paths to files, and what their places and contents say."""
