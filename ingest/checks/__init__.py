"""Checks of a built graph against what compilers and drivers say of the same code."""
