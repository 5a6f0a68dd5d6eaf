"""Asking questions: named patterns, what-ifs and reports."""
