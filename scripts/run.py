"""Starts Clubroom from a checkout. On Windows this stands for `./run`."""

import os
import signal
import subprocess
import sys

from environment import PYTHON, prepare

prepare("requirements.lock")
command = [str(PYTHON), "-P", "-m", "clubroom", *sys.argv[1:]]
if os.name == "nt":  # On Windows, exec hands the console back to the shell at once.
    # Ctrl-C reaches both processes, and is Clubroom's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
os.execv(PYTHON, command)
