"""Motif shapes, their notation, and the Cypher that finds them."""
