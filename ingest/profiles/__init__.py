"""Profiles, which carry their own listing, and users' tables of timings and labels."""
