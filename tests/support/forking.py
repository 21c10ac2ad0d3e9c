"""A command in a process of its own, forked from one that has the slow modules loaded already.

That takes most from half a second to a tenth. Neither Qt nor any command's own module is loaded.
"""

import multiprocessing
import os
import runpy
import sys
from contextlib import chdir
from functools import cache
from multiprocessing import forkserver
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

CAN_FORK = sys.platform == "linux"

_STREAMS = ("stdin", "stdout", "stderr")


@cache
def _started_context():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.support.preloaded", __name__])
    with chdir(Path(__file__).parents[2]):  # It finds those two in the current folder.
        forkserver.ensure_running()
    return context


def forked(arguments, stdin, environment, timeout):
    context = _started_context()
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
