"""Runs every check. On Windows this stands for `./check`. Arguments go to pytest."""

import os
import subprocess
import sys

from environment import PYTHON, ROOT, prepare

# import-linter's own script names the Python that installed it, so a moved checkout breaks it.
LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
# One more than there are cores, since many tests wait for another process.
WORKERS = min((os.cpu_count() or 1) + 1, 5)
# Each check's name, and the arguments to Python that run it.
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", LINT_IMPORTS, "--no-cache", "--no-logo"],
    "pytest": [
        "-m",
        "pytest",
        f"--numprocesses={WORKERS}",
        "--dist=worksteal",
        *sys.argv[1:],
    ],
}


def main() -> None:
    """Run all the checks, even after one has failed, and name those that did."""
    prepare("requirements.lock", "requirements-dev.lock")
    # The tests start thousands of commands, and with this each would compile Clubroom afresh.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    failed = []
    for name, arguments in CHECKS.items():
        print(f"== {name}", flush=True)
        if subprocess.call([PYTHON, *arguments], cwd=ROOT) != 0:
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
