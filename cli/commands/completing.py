"""What the shell offers for an argument. None of it starts a server."""


def queries() -> list[tuple[str, str]]:
    from shadermotif.cypher.library import library

    return [(query.name, query.question) for query in library().values()]


def patterns() -> list[tuple[str, str]]:
    from shadermotif.cypher.home import default_home
    from shadermotif.cypher.patterns.named import named_patterns

    return [(row.name, row.title) for row in named_patterns(default_home()).values()]
