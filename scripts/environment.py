"""Keeps `.venv` in step with the lock files, using nothing but the standard library."""

import contextlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

# Marker files. A step is marked as done only at its end, so an interrupted one is done again.
# The marker of an installed lock file is a copy of that file in the environment.
CREATED = VENV / "created"
INSTALLING = VENV / "installing"


def prepare(*locks: str) -> None:
    """Install whichever of the named lock files is new or has changed."""
    if all(map(_is_installed, locks)):
        return
    try:
        with _one_at_a_time():
            if not (CREATED.exists() and PYTHON.exists()):
                _create()
            for lock in locks:
                if not _is_installed(lock):
                    _install(lock)
    except KeyboardInterrupt:
        sys.exit("\nSetting up was interrupted. Run the same command again to finish it.")
    except OSError as error:
        sys.exit(f"Can't set up {VENV}: {error.strerror}. Check that it can be written to.")
    except subprocess.CalledProcessError:
        sys.exit(
            "Setting up failed for the reason above. It needs a network connection and about "
            "500 MB of disk space. Run the same command again to finish it."
        )


def _is_installed(lock: str) -> bool:
    copy = VENV / lock
    return PYTHON.exists() and copy.exists() and copy.read_bytes() == (ROOT / lock).read_bytes()


@contextlib.contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Make a second first run wait. The system frees the lock however its holder ends."""
    with (ROOT / ".venv.lock").open("a") as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _create() -> None:
    """Make an empty environment in which the checkout's `src` can be imported."""
    print(f"Setting up {VENV}. This happens once.", file=sys.stderr)
    has_ensurepip = importlib.util.find_spec("ensurepip") is not None
    if not has_ensurepip and importlib.util.find_spec("pip") is None:
        sys.exit(
            "This Python came without pip, so it can't install Clubroom's libraries. "
            "On Debian or Ubuntu: sudo apt install python3-venv"
        )
    venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=has_ensurepip)
    # A relative path, so that the checkout can be moved.
    packages = next(VENV.glob("**/site-packages"))
    (packages / "clubroom.pth").write_text(os.path.relpath(ROOT / "src", packages) + "\n")
    CREATED.touch()


def _install(lock: str) -> None:
    print(f"Installing the libraries in {lock}.", file=sys.stderr)
    (VENV / lock).unlink(missing_ok=True)
    options = ["--require-hashes", "--no-deps", "--disable-pip-version-check"]
    was_interrupted = INSTALLING.exists()
    if was_interrupted:  # pip would take a half-written package for an installed one.
        options.append("--ignore-installed")
    INSTALLING.touch()
    subprocess.run(
        [*_pip_command(), "install", *options, "--requirement", ROOT / lock],
        stdin=subprocess.DEVNULL,  # Piped input is meant for Clubroom.
        stdout=sys.stderr,
        check=True,
    )
    INSTALLING.unlink()
    shutil.copyfile(ROOT / lock, VENV / lock)


def _pip_command() -> list[str | Path]:
    """Use the environment's own pip, or else the system's, aimed at the environment."""
    if any(PROGRAMS.glob("pip*")):
        return [PYTHON, "-I", "-m", "pip"]
    return [sys.executable, "-m", "pip", "--python", PYTHON]
