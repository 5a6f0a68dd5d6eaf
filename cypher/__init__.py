"""The graph: its schema, programs as arrays, queries, the connection and the managed server."""

#: Set by the command line. The driver then skips numpy, pandas and pyarrow, and takes no values of their types.
quick_start = False
