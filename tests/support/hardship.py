"""Running a command with a read-only folder, a full disk or the like."""

import sys

from tests.support.forking import CAN_FORK, ForkedCommand
from tests.support.system import CLUBROOM, environment, only_on_linux, start_program

# Root may write anywhere, unless it gives up that capability.
READ_ONLY = "import ctypes; ctypes.CDLL(None).prctl(24, 1, 0, 0, 0)"
# Every write to a file then fails, as on a full disk. Pipes still work.
DISK_FULL = "resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
LITTLE_MEMORY = "resource.setrlimit(resource.RLIMIT_DATA, (700_000_000,) * 2)"
LITTLE_TIME = "resource.setrlimit(resource.RLIMIT_CPU, (15, 15))"
# A background job inherits it ignored.
INTERRUPTIBLE = "signal.signal(signal.SIGINT, signal.default_int_handler)"
_GO_ON = "os.execv(sys.argv[1], sys.argv[1:])"

needs_limits = only_on_linux("needs Linux's ways to limit one process's writing and memory")


def start(hardships, *arguments, **changes):
    arguments = list(map(str, arguments))
    steps = "\n".join(("import os, resource, signal, sys", *hardships))
    if CAN_FORK and READ_ONLY not in hardships:  # That takes effect only as a program starts.
        return ForkedCommand(arguments, environment(**changes), first_step=steps)
    command = [sys.executable, "-c", f"{steps}\n{_GO_ON}", *CLUBROOM, *arguments]
    return start_program(command, **changes)


def contents_of(folder):
    """Of every file that holds anything."""
    files = (each for each in folder.rglob("*") if each.is_file() and each.stat().st_size)
    return {each.relative_to(folder): each.read_bytes() for each in files}
