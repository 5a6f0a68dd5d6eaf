"""The managed Neo4j server."""
