"""The graph: its schema, programs as arrays, queries, the connection and the managed server."""
