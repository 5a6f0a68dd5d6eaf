"""The one graph builder, for every instruction set."""
