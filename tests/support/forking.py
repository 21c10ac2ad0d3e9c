"""A command in a process of its own, forked from one that has the slow libraries loaded already.

That halves the time of most. Nothing of Clubroom itself is loaded beforehand.
"""

import multiprocessing
import os
import runpy
import sys
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

CAN_FORK = sys.platform == "linux"

_LIBRARIES = [
    *("alembic.migration", "alembic.operations", "click", "filelock", "platformdirs"),
    *("rich.progress", "rich.table", "sqlalchemy", "sqlalchemy.dialects.sqlite"),
]
_STREAMS = ("stdin", "stdout", "stderr")


def forked(arguments, stdin, environment, timeout):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_LIBRARIES)
    with TemporaryDirectory() as folder:
        given, said, warned = paths = [Path(folder, each) for each in _STREAMS]
        given.write_text(stdin, "utf-8")
        process = context.Process(target=_run, args=(arguments, paths, environment))
        process.start()
        process.join(timeout)
        if process.exitcode is None:
            process.kill()
            raise TimeoutError(arguments)
        texts = (each.read_text("utf-8") for each in (said, warned))
        return CompletedProcess(arguments, process.exitcode, *texts)


def _run(arguments, paths, environment):
    os.environ.clear()
    os.environ.update(environment)
    for number, (name, path) in enumerate(zip(_STREAMS, paths, strict=True)):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), number)
        stream = os.fdopen(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
    sys.argv = ["clubroom", *arguments]
    runpy.run_module("clubroom", run_name="__main__")
