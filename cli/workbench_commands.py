"""Searching, checking and reporting."""
