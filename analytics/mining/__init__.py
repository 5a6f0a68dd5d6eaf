"""Subgraph mining and matching, on any labelled graphs."""
