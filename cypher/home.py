"""Where things are kept on disk."""

import os
from pathlib import Path

import platformdirs


def default_home() -> Path:
    """The folder of the database, the models and the settings."""
    return Path(os.environ.get("SHADERMOTIF_HOME") or platformdirs.user_data_path("shadermotif")).expanduser().resolve()


def cache_folder() -> Path:
    """Downloads, shared by all homes."""
    return platformdirs.user_cache_path("shadermotif")
