"""Listings to programs to the database."""
