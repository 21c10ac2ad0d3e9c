"""Where users' data lives."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Return the folder for all data, which is made when something is first saved."""
    if chosen := os.environ.get("CLUBROOM_HOME"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("clubroom", appauthor=False)


def cache_folder() -> Path:
    """Return the folder for whatever can be worked out again if it is lost."""
    if chosen := os.environ.get("CLUBROOM_CACHE"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_cache_path("clubroom", appauthor=False)
