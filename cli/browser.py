"""The address that opens Neo4j Browser with a query ready to run."""

from urllib.parse import quote, urlencode, urlsplit

from shadermotif.analytics.showing import find_motif
from shadermotif.cypher.database import Database

_MOTIF = "MATCH p = (m:Motif {})-[:HAS_NODE|OCCURS_AS]->() {}"


def browser_address(database: Database, motif: str | None) -> str:
    server, address = database.credentials, urlsplit(database.credentials.uri)
    query = "MATCH (m:Motif {lowEfficiency: true}) RETURN m ORDER BY m.rank LIMIT 25"
    if motif:
        query = _MOTIF.format(f"{{id: '{find_motif(database, motif)['id']}'}}", "RETURN p")
    options = {"dbms": f"{address.scheme}://{server.user}@{address.netloc}", "cmd": "edit", "arg": query}
    return f"{server.browser or f'http://{address.hostname}:7474/browser/'}?{urlencode(options, quote_via=quote)}"
