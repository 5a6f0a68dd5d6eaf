"""Users' tables: driver statistics, timings and labels."""
