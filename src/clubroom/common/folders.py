"""Where users' data lives."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder for all data. It is made when something is first saved."""
    if chosen := os.environ.get("CLUBROOM_HOME"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("clubroom", appauthor=False)
