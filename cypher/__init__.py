"""The graph: its schema, programs as arrays, queries, the connection and the managed server."""

#: Set by the command line. The driver then skips pandas and pyarrow, which it imports only to accept their types.
quick_start = False
