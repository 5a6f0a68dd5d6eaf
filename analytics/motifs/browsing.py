"""The address that opens Neo4j Browser with a query ready to run."""

from urllib.parse import quote, urlencode, urlsplit

from shadermotif.analytics.motifs.showing import find_motif
from shadermotif.cypher.database import Database, statement
from shadermotif.cypher.patterns.query import literal

_TOP = "MATCH (m:Motif {view: 'dataflow'}) WHERE m.rank <= 3 MATCH p = (m)-[:HAS_NODE]->() RETURN p"


def browser_address(database: Database, motif: str | None) -> str:
    server, address = database.credentials, urlsplit(database.credentials.uri)
    query = statement("motifs/browse").replace("$id", literal(find_motif(database, motif)["id"])) if motif else _TOP
    options = {"dbms": f"{address.scheme}://{server.user}@{address.netloc}", "cmd": "edit", "arg": query.strip()}
    return f"{server.browser or f'http://{address.hostname}:7474/browser/'}?{urlencode(options, quote_via=quote)}"
