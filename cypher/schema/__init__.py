"""The stored format: its description, its keys, its version and the upgrades to it."""
