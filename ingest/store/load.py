"""The ingest job: paths to stored releases."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.errors import InputError
from shadermotif.cypher.lease import writing
from shadermotif.cypher.workers import cluster_address
from shadermotif.ingest.graph.build import build
from shadermotif.ingest.graph.decoding import Decoded
from shadermotif.ingest.reading import work_on_shaders
from shadermotif.ingest.shaders import Findings, Options, Shader
from shadermotif.ingest.store.lifecycle import remove_unused
from shadermotif.ingest.store.profiles import store_profile, store_table, take_stored_target
from shadermotif.ingest.store.programs import ProgramWriter, columns
from shadermotif.ingest.store.releases import ReleaseWriter


@dataclass
class Loaded:
    """A row for each release, and what else the user should hear."""

    releases: list[Row] = field(default_factory=list)
    findings: Findings = field(default_factory=Findings)


def load(database: Database, paths: Sequence[Path], options: Options, *, replace: bool = False) -> Loaded:
    loaded = Loaded()
    findings = loaded.findings
    with writing(database):
        releases, profiles = _store_programs(database, paths, options, findings, replace)
        if replace and findings.failures:
            findings.failures.append(InputError("Nothing was replaced, because not all of the new files could be read"))
            releases.clear()
        for release in releases.values():
            added = release.commit()
            if release.conflict:
                findings.failures.append(release.conflict)
            elif release.shaders:
                row = {"release": release.name, "shaders": release.shaders, "instructions": release.instructions}
                loaded.releases.append({**row, "added": added})
        for shader in profiles + findings.captures:
            if shader.release in releases and not releases[shader.release].conflict:
                store_profile(database, shader)
        for file, text in findings.tables:
            try:
                findings.notes += store_table(database, file, text)
            except InputError as error:
                findings.failures.append(error.at(file))
        remove_unused(database)
    return loaded


def _store_programs(
    database: Database, paths: Sequence[Path], options: Options, findings: Findings, replace: bool
) -> tuple[dict[str, ReleaseWriter], list[Shader]]:
    stored = {row["hash"] for row in database.read("MATCH (p:Program:Shadermotif) RETURN p.hash AS hash")}
    releases: dict[str, ReleaseWriter] = {}
    profiles = []
    # Sending every stored hash to a cluster would cost more than building a few programs again.
    prepare = partial(_prepare, () if cluster_address() else stored)
    with ProgramWriter(database) as programs:
        for shader, row in work_on_shaders(paths, options, findings, prepare):
            if shader.listing.measurements:
                profiles.append(shader)
                if take_stored_target(database, shader):
                    row = None
            if shader.release not in releases:
                releases[shader.release] = ReleaseWriter(database, shader.release, replace)
            if row and shader.hash not in stored and not releases[shader.release].conflict:
                programs.add(row)
                stored.add(shader.hash)
            releases[shader.release].add(shader)
    return releases, profiles


def _prepare(stored: Container[str], decoded: Decoded) -> Row | None:
    return None if decoded.hash in stored else columns(build(decoded))
