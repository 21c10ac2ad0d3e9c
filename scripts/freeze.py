"""Builds dist/clubroom, a folder that runs with no Python installed (D8).

python3 scripts/freeze.py

On macOS it builds dist/Clubroom.app too. The recipe is scripts/download/clubroom.spec.
"""

import subprocess
import sys

from environment import PYTHON, ROOT, prepare

RECIPE = ROOT / "scripts" / "download" / "clubroom.spec"

if __name__ == "__main__":
    prepare("requirements.lock", "requirements-build.lock")
    command = [PYTHON, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", RECIPE]
    sys.exit(subprocess.call(command, cwd=ROOT))
