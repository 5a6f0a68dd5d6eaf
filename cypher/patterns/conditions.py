"""The conditions in a pattern's brackets, as Cypher. In a template, NODE is the instruction and OTHER a second one."""

_BLOCK = "EXISTS { (NODE)<-[:CONTAINS]-(OTHER) WHERE %s }"
# What is left of a memory instruction's text without its result and its offset.
_ADDRESS = "tail(split(replace(split(split(%s.text, ' offset:')[0], '+0x')[0], ']', ''), ','))"

#: Written alone, as in [uniform].
FLAGS = {
    "uniform": "NODE.uniform",
    "loop": _BLOCK % "OTHER.loopDepth > 0",
    "const": "NODE.constants IS NOT NULL",
    "mod": "NODE.modifiers IS NOT NULL",
    "driver": "NODE.addedByDriver IS NOT NULL",
    "adjacent": (
        "EXISTS { (NODE)-[:NEXT*1..16]-(OTHER) WHERE OTHER.operation = NODE.operation"
        " AND coalesce(OTHER.offset, 0) = coalesce(NODE.offset, 0) + NODE.width / 8"
        f" AND {_ADDRESS % 'OTHER'} = {_ADDRESS % 'NODE'}"
        " AND NOT EXISTS { (OTHER)<-[:FEEDS]-(OTHERw) WHERE NOT (OTHERw)-[:FEEDS]->(NODE) } }"
    ),
}

#: Compared with a number, as in [width<=32].
NUMBERS = {
    "const": "any(OTHER IN coalesce(NODE.constants, []) WHERE OTHER TEST)",
    "width": "coalesce(NODE.width TEST, false)",
    "offset": "coalesce(NODE.offset, 0) TEST",
    "depth": _BLOCK % "OTHER.loopDepth TEST",
    "runs": _BLOCK % "OTHER.weight TEST",
}

#: Compared with a word or a quoted string, each by one sign.
WORDS = {
    ("mod", "="): "TEST IN coalesce(NODE.modifiers, [])",
    ("text", "~"): "NODE.text =~ '.*(?:' + TEST + ').*'",
}

#: Holding a test of another instruction, as in [from(@load)]: the way to that instruction.
NEIGHBOURS = {
    "from": "(NODE)<-[OTHERr:FEEDS]-(OTHER)",
    "to": "(NODE)-[OTHERr:FEEDS]->(OTHER)",
    "block": "(NODE)<-[:CONTAINS]-()-[:CONTAINS]->(OTHER)",
    "loop": (
        "MATCH (NODE)<-[:CONTAINS]-(OTHERa)<-[:HAS_BLOCK]-(OTHERp) MATCH (OTHERp)-[:HAS_BLOCK]->(OTHERb)"
        " WHERE OTHERb.loopHeader = OTHERa.loopHeader WITH OTHERb SKIP 0 MATCH (OTHERb)-[:CONTAINS]->(OTHER)"
    ),
    "program": (
        "MATCH (NODE)<-[:CONTAINS]-()<-[:HAS_BLOCK]-(OTHERp) WITH OTHERp SKIP 0"
        " MATCH (OTHERp)-[:HAS_BLOCK]->()-[:CONTAINS]->(OTHER)"
    ),
    "is": None,
}
