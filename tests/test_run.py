"""`./run`, on a copy of the checkout whose lock names a tiny local wheel."""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

from tests.support.system import ROOT, not_on_windows

PROGRAM = "import os, sys, tiny; print(tiny.VERSION, os.getcwd(), sys.argv[1:], sys.stdin.read())"


def lock_version(checkout, version):
    wheel = checkout.parent / f"tiny-{version}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        info = f"tiny-{version}.dist-info"
        archive.writestr("tiny.py", f"VERSION = {version}")
        archive.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: tiny\nVersion: {version}"
        )
        archive.writestr(
            f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any"
        )
        archive.writestr(f"{info}/RECORD", "")
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    (checkout / "requirements.lock").write_text(f"tiny=={version} --hash=sha256:{digest}\n")


def start(checkout, wheels, *arguments):
    return subprocess.Popen(
        [checkout / "run", *arguments],
        cwd=wheels,
        env=os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(wheels)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


@not_on_windows("./run is a Unix shell script")
def test_run_sets_up_once_survives_a_kill_and_follows_the_lock(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).resolve().parent}{os.pathsep}{os.defpath}")
    checkout = tmp_path / "a checkout"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    shutil.copy(ROOT / "run", checkout)
    (checkout / "src").mkdir()
    (checkout / "src" / "clubroom.py").write_text(PROGRAM)
    (tmp_path / "clubroom.py").write_text("raise SystemExit('The working directory was imported.')")
    lock_version(checkout, 1)

    with start(checkout, tmp_path) as killed:
        assert any("Installing the libraries" in line for line in killed.stderr)
        os.killpg(killed.pid, signal.SIGKILL)
    first, second = (start(checkout, tmp_path, "two words") for _ in range(2))
    results = [each.communicate("piped") for each in (first, second)]
    assert [output for output, _ in results] == [f"1 {tmp_path} ['two words'] piped\n"] * 2
    assert sum("Installing the libraries" in progress for _, progress in results) == 1

    moved = checkout.rename(tmp_path / "moved")
    assert start(moved, tmp_path).communicate("") == (f"1 {tmp_path} [] \n", "")
    lock_version(moved, 2)
    assert start(moved, tmp_path).communicate("")[0].startswith("2 ")


@pytest.mark.parametrize("lock", ["requirements.lock", "requirements-dev.lock"])
def test_the_locks_cover_what_the_project_declares(lock):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    declared = (
        project["dependency-groups"]["dev"] if "dev" in lock else project["project"]["dependencies"]
    )
    locked = re.findall(r"^([\w-]+)==", (ROOT / lock).read_text(), re.MULTILINE)
    assert {re.match(r"[\w-]+", each)[0].lower() for each in declared} <= set(locked)
