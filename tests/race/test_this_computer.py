"""What the finish line needs of each operating system: a boot id, and a shared journal."""

import subprocess
import sys

import filelock
import pytest

from clubroom.common.domain.errors import StorageError
from clubroom.race.storage.timing import boot_id, journal
from clubroom.race.storage.timing.computer import ThisComputer
from clubroom.race.storage.timing.journal import JournalFile, MirrorFile
from tests.support.system import IS_WINDOWS, SAMPLES

READ_CLOCK = """
from clubroom.race.storage.timing.computer import ThisComputer
print(ThisComputer().boot, ThisComputer().steady())
"""
APPEND = """
import sys
from pathlib import Path
from clubroom.race.storage.timing.journal import JournalFile, MirrorFile
sample, folder, desk = sys.argv[1:]
change = JournalFile(Path(sample)).read()[0]
journal, mirror = JournalFile(Path(folder, "journal")), MirrorFile(Path(folder, "mirror"))
print("ready", flush=True)
input()
for number in range(100):
    journal.append(change._replace(id=f"{desk}-{number}"))
    mirror.add_missing([change._replace(id=f"{desk}-{number}")])
"""
SAMPLE = SAMPLES / "race-journal-1.journal"


def test_two_programs_share_a_boot_id_and_a_steady_clock():
    """R2"""
    computer = ThisComputer()
    before = computer.steady()
    boot, steady = subprocess.check_output([sys.executable, "-c", READ_CLOCK], text=True).split()
    assert boot == computer.boot
    assert before <= int(steady) <= computer.steady()


@pytest.mark.skipif(IS_WINDOWS, reason="Windows loads only its own way of asking")
@pytest.mark.parametrize(
    ("sysctl", "expected"), [("print('5A1F-77')", "5A1F-77"), ("raise SystemExit(1)", None)]
)
def test_a_mac_has_the_boot_id_that_sysctl_gives_if_any(monkeypatch, sysctl, expected):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(boot_id, "_MACOS_COMMAND", (sys.executable, "-c", sysctl))
        assert boot_id.read_boot_id() == expected


def test_programs_that_append_at_once_lose_nothing(tmp_path):
    """R10"""
    writers = [
        subprocess.Popen(
            [sys.executable, "-c", APPEND, SAMPLE, tmp_path, desk],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        for desk in "abc"
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"go\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert len(JournalFile(tmp_path / "journal").read()) == 300
    assert len(MirrorFile(tmp_path / "mirror").read()) == 300


def test_where_appending_takes_turns_a_stuck_program_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "_APPENDING_IS_ATOMIC", False)
    monkeypatch.setattr(journal, "_SECONDS_TO_WAIT_FOR_A_TURN", 0)
    change = JournalFile(SAMPLE).read()[0]
    file = JournalFile(tmp_path / "journal")
    with (
        filelock.FileLock(tmp_path / "journal.lock"),
        pytest.raises(StorageError, match="Another copy of Clubroom"),
    ):
        file.append(change)
    assert file.read() == []
    file.append(change)
    assert file.read() == [change]
