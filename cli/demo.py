"""The bundled sample, and the database that is kept for it."""

from pathlib import Path

from shadermotif.cli.api import Workspace
from shadermotif.cypher.home import default_home, prepare_folder
from shadermotif.cypher.server.managed import ManagedServer


def sample_releases() -> list[Path]:
    return sorted(Path(__file__).with_name("sample").glob("mesa-*"))


def demo_workspace() -> Workspace:
    """Always a managed server of its own, so that neither the user's home nor NEO4J_URI ever gets the sample."""
    home = default_home()
    if not (home / "is-demo").exists():
        home /= "demo"
        prepare_folder(home, "SHADERMOTIF_HOME")
        (home / "is-demo").touch()
    return Workspace(home, ManagedServer(home).start())
