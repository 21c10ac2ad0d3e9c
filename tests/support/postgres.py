"""A PostgreSQL server of the tests' own, on this computer."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from clubroom.common.db.database import Database
from clubroom.common.db.location import read_location

PASSWORD = "hunter2"
# These save work, and still let the server recover from being killed. No benchmark uses them.
QUICK_SETTINGS = (
    "-c fsync=off -c full_page_writes=off -c wal_level=minimal -c max_wal_senders=0 "
    "-c autovacuum=off -c shared_buffers=8MB"
)
_END_CONNECTIONS = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"

_FOLDERS = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
PG_CTL = shutil.which("pg_ctl", path=os.pathsep.join(map(str, [*_FOLDERS, *os.get_exec_path()])))


class Postgres:
    def __init__(self, parent_folder=None, settings=""):
        self._settings = settings
        self._folder = Path(tempfile.mkdtemp(prefix="clubroom-postgres-", dir=parent_folder))
        self._names = (f"race_{number}" for number in count())
        self._databases = []
        self._templates = set()
        self._has_spare = False  # Making a database takes ten times as long as renaming one.
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        # MD5, since SCRAM is slow on purpose and the tests connect thousands of times.
        self._control("initdb", "-o", "-U club -A md5 --pwfile password -E UTF8 -N")
        # Copying files is quicker. Before version 15 it was the only way, and had no name.
        version = int((self._folder / "data" / "PG_VERSION").read_text())
        self._strategy = "STRATEGY FILE_COPY" if version >= 15 else ""
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._is_running():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k '' {self._settings}"
        self._control("start", "-l", "log", "-o", options)

    def crash(self):
        self._control("stop", "-m", "immediate")

    @contextmanager
    def frozen(self, but_for_new_connections=False):
        """Stop the server's processes where they stand, with their sockets open."""
        main = int((self._folder / "data" / "postmaster.pid").read_text().split()[0])
        stopped = []
        if not but_for_new_connections:
            os.kill(main, signal.SIGSTOP)
            stopped.append(main)
        try:
            for child in Path(f"/proc/{main}/task/{main}/children").read_text().split():
                with suppress(FileNotFoundError, ProcessLookupError):
                    is_a_desks = b"race_" in Path(f"/proc/{child}/cmdline").read_bytes()
                    if is_a_desks or not but_for_new_connections:
                        os.kill(int(child), signal.SIGSTOP)
                        stopped.append(int(child))
            yield
        finally:
            for process in stopped:
                with suppress(ProcessLookupError):  # It was ending as it was stopped.
                    os.kill(process, signal.SIGCONT)

    def new_database(self):
        name = next(self._names)
        if self._has_spare:
            self._execute(f"ALTER DATABASE spare RENAME TO {name}")
            self._has_spare = False
        else:
            self._execute(f"CREATE DATABASE {name} {self._strategy}")
        self._databases.append(name)
        return self._address_of(name)

    def give_tables(self, address, schema):
        """Replace an empty database by a copy of one on which a schema's migrations have run."""
        template = f"empty_{schema.application}"
        if template not in self._templates:
            self._execute(f"CREATE DATABASE {template}")
            with Database(read_location(self._address_of(template)), schema).reading():
                self._templates.add(template)
            self._execute(f"{_END_CONNECTIONS} WHERE datname = '{template}'")
        name = address.rpartition("/")[2]
        self._execute(
            "DROP DATABASE IF EXISTS spare",
            f"ALTER DATABASE {name} RENAME TO spare",
            f"CREATE DATABASE {name} TEMPLATE {template} {self._strategy}",
        )
        self._has_spare = True

    def drop_databases(self):
        while self._databases and self._is_running():
            self._execute(f"DROP DATABASE IF EXISTS {self._databases.pop()} WITH (FORCE)")

    def _is_running(self):
        return (self._folder / "data" / "postmaster.pid").exists()

    def _address_of(self, name):
        return f"postgresql://club:{PASSWORD}@127.0.0.1:{self._port}/{name}"

    def _execute(self, *statements):
        import psycopg

        with psycopg.connect(self._address_of("postgres"), autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)

    def _control(self, *arguments):
        subprocess.run(
            [PG_CTL, "-D", "data", "-s", *arguments],
            cwd=self._folder,
            user=self._user,
            check=True,
            stdout=subprocess.DEVNULL,
        )
