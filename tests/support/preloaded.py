"""What the process from which commands are forked does once, so that no command need repeat it."""

import gc
import importlib

from clubroom.common.parsing.decoding import detect_encoding

SLOW_MODULES = """
    alembic.migration alembic.operations click filelock flask platformdirs rich.progress rich.table
    sqlalchemy sqlalchemy.dialects.sqlite waitress.server
    clubroom.race.controller.desk clubroom.race.storage.store
    clubroom.sign.controller.shop clubroom.sign.storage.store
    clubroom.yahtzee.controller.lobby clubroom.yahtzee.storage.games
"""

for name in SLOW_MODULES.split():
    importlib.import_module(name)
detect_encoding(b"This loads the detector's tables.")
gc.freeze()  # Or a command's collections would copy all of this process's memory.
