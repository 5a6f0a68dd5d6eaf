"""Rows to the screen, or to JSON, CSV and Markdown."""
