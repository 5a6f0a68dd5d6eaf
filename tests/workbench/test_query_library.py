"""Named queries, the schema page and the Python API, on the sample."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from shadermotif.cli.notebook import Notebook
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.library import library
from shadermotif.cypher.schema.page import description, properties

ROOT = Path(__file__).parents[2]
NEWEST = "mesa-25.0.7-gfx1030"
SHADER = f"{NEWEST}/compute/nbody.cs"


def test_every_named_query_answers(sample):
    given = {"shader": SHADER, "motif": sample.motifs(limit=1)[0]["id"]}
    assert len(library()) >= 20
    for query in library().values():
        assert list(sample.query(query.name, {n: given[n] for n in query.parameters if n in given})), query.name


def test_answers_agree_with_the_files(sample):
    lines = [line for path in (ROOT / "cli/sample" / NEWEST).rglob("*.s") for line in path.read_text().splitlines()]
    expected = sum(line.strip().startswith("v_rsq_f32") for line in lines)
    assert sum(row["instructions"] for row in sample.query("opcode-users")) == expected
    assert {row["release"]: row["instructions"] for row in sample.query("opcode-by-release")}[NEWEST] == expected
    assert {row["opcode"]: row["instructions"] for row in sample.query("opcodes")}["v_rsq_f32"] == expected


@pytest.mark.parametrize(
    ("query", "parameters", "message"),
    [
        ("hot-lops", {}, "Did you mean hot-loops"),
        ("listing", {}, "needs a shader"),
        ("listing", {"shader": "nbody"}, "No shader has the id"),
        ("readers", {"op": "x"}, "has no parameter 'op'"),
        ("readers", {"release": 26}, "No release is called '26'"),
        ("CREATE (:Note)", {}, "Add --write"),
    ],
)
def test_mistakes_are_explained(sample, query, parameters, message):
    with pytest.raises(ShadermotifError, match=message):
        list(sample.query(query, parameters))


def test_results_stream(sample):
    rows = sample.query("UNWIND range(1, 2000000000) AS n RETURN n")
    assert next(rows) == {"n": 1}
    rows.close()


def test_the_schema_covers_the_graph(sample):
    nodes, relationships = (
        {label: {name for names in properties(entry) for name in names} for label, entry in description()[part].items()}
        for part in ("nodes", "relationships")
    )
    for row in sample.query("MATCH (n) RETURN DISTINCT labels(n) AS labels, keys(n) AS keys"):
        assert set(row["keys"]) <= set().union(*(nodes[label] for label in row["labels"])), row["labels"]
    for row in sample.query(
        "MATCH (a)-[r]->(b) RETURN DISTINCT type(r) AS type, keys(r) AS keys, labels(a) AS a, labels(b) AS b"
    ):
        source, target = description()["relationships"][row["type"]]["ends"].split()
        assert set(row["keys"]) <= relationships[row["type"]]
        assert source in row["a"] and target in row["b"]


def test_objects_and_frames_agree(sample):
    with Notebook(sample.home) as notebook:
        shader = next(shader for shader in notebook.release(NEWEST).shaders if shader.id == SHADER)
        code = [instruction for block in shader.program.blocks for instruction in block.instructions]
        assert [instruction.text for instruction in code] == notebook.query("listing", shader=SHADER)["text"].tolist()
        assert len(notebook.find("@barrier", shader=SHADER)) == Counter(i.kind for i in code)["barrier"] > 0
        assert code[-1].constants is None
        assert shader in shader.program.shaders and shader in shader.used_by[0].shaders
        assert code[0].readers and all(code[0] in reader.writers for reader in code[0].readers)
        assert notebook.find("@barrier[!uniform]")["shader"].empty


def test_the_example_runs(sample):
    home = os.environ | {"SHADERMOTIF_HOME": str(sample.home)}
    result = subprocess.run([sys.executable, ROOT / "examples/tour.py"], env=home, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "read by v_mul_f32" in result.stdout
