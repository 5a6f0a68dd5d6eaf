"""Rewrite cypher/server/jars.lock from scripts/server-pom.xml. Needs Maven."""

import hashlib
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

with tempfile.TemporaryDirectory() as folder:
    options = ["-DincludeScope=runtime", "-Dmdep.useRepositoryLayout=true", f"-DoutputDirectory={folder}"]
    pom = ROOT / "scripts/server-pom.xml"
    subprocess.run(["mvn", "-q", "-B", "-f", pom, "dependency:copy-dependencies", *options], check=True)
    rows = [
        f"{jar.relative_to(folder).as_posix()} {hashlib.sha256(jar.read_bytes()).hexdigest()}\n"
        for jar in sorted(Path(folder).rglob("*.jar"))
    ]
(ROOT / "cypher/server/jars.lock").write_text("".join(rows))
