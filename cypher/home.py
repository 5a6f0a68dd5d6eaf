"""Where things are kept on disk."""

import os
import tempfile
from pathlib import Path

import platformdirs

from shadermotif.cypher.errors import ShadermotifError

#: The folder of trained models, in a home.
MODELS = "models"


def default_home() -> Path:
    """The folder of the database, the models and the settings."""
    return Path(os.environ.get("SHADERMOTIF_HOME") or platformdirs.user_data_path("shadermotif")).expanduser().resolve()


def cache_folder() -> Path:
    """Downloads, shared by all homes."""
    return platformdirs.user_cache_path("shadermotif")


def prepare_folder(folder: Path, variable: str) -> None:
    """Make a folder that only its owner can read. `variable` is the setting that moves it."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = f"{folder} cannot be written ({error.strerror})"
        raise ShadermotifError(f"{cause}. Set {variable} to a folder that can.") from error
