"""Setting up where a locked package has no wheel, with a real pip and a folder of tiny wheels."""

import hashlib
import importlib.util
import os
import sys
import zipfile
from importlib.resources import files

import pytest

from scripts import environment


def pip_command():
    """This Python's pip, or else the wheel of it that Python carries for new environments."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    return [sys.executable, next(files("ensurepip").glob("_bundled/pip-*.whl")) / "pip"]


@pytest.fixture
def lock(tmp_path, monkeypatch):
    """A function that locks a package, and offers its wheel for one platform or for none."""
    for name in ("ROOT", "VENV"):
        monkeypatch.setattr(environment, name, tmp_path / name)
        (tmp_path / name).mkdir()
    for name in ("CREATED", "PYTHON"):
        monkeypatch.setattr(environment, name, tmp_path)
    monkeypatch.setattr(environment, "INSTALLING", tmp_path / "installing")
    monkeypatch.setattr(environment, "_pip_command", pip_command)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    monkeypatch.setenv("PIP_TARGET", str(tmp_path / "installed"))

    def lock(package, platform):
        name = package.replace("-", "_")
        wheel = tmp_path / f"{name}-1.0-py3-none-{platform}.whl"
        with zipfile.ZipFile(wheel, "w") as archive:
            info = f"{name}-1.0.dist-info"
            archive.writestr(f"{name}.py", "")
            archive.writestr(
                f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0"
            )
            archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
            archive.writestr(f"{info}/RECORD", "")
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        with (tmp_path / "ROOT" / "a.lock").open("a") as file:
            file.write(f"{package}==1.0 \\\n    --hash=sha256:{digest}\n    # via clubroom\n")
        if platform is None:
            wheel.unlink()

    return lock


def test_an_optional_package_with_no_wheel_is_done_without(lock, tmp_path, capfd):
    lock("psycopg-binary", "another_system")
    lock("tiny", "any")
    environment.prepare("a.lock")
    assert [path.name for path in (tmp_path / "installed").glob("*.py")] == ["tiny.py"]
    assert "Going on without it. A PostgreSQL server" in capfd.readouterr().err
    environment.prepare("a.lock")
    assert capfd.readouterr().err == ""


def test_a_needed_package_with_no_wheel_is_named_with_the_macos_it_needs(lock, monkeypatch):
    monkeypatch.setattr("platform.mac_ver", lambda: ("12.7", (), ""))
    lock("pyside6-essentials", "macosx_99_0_universal2")
    with pytest.raises(SystemExit, match=r"pyside6-essentials 1.0 .*macOS 12.7.* needs macOS 99"):
        environment.prepare("a.lock")


def test_a_package_that_is_out_of_reach_is_not_taken_to_have_no_wheel(lock, capfd):
    lock("psycopg-binary", None)
    with pytest.raises(SystemExit, match="network connection"):
        environment.prepare("a.lock")
    assert "No matching distribution" in capfd.readouterr().err
