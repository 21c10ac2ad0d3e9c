import gc
import os
import shutil
import tempfile
from functools import partial
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import settings
from sqlalchemy import create_engine

from clubroom.common.db.database import Database
from tests.support.databases import CompiledStatements
from tests.support.postgres import PG_CTL, QUICK_SETTINGS, Postgres
from tests.support.solved_tables import solved_tables_folder
from tests.support.system import IS_WINDOWS, QT_PROBLEM, folder_in_memory

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's idle threads spin, on cores that are all busy.
if IS_WINDOWS:  # There the offscreen platform finds no fonts unless it is told where they are.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
settings.register_profile("quick", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("quick")

# The files whose tests spend much of their time waiting for a browser, a server or a timer.
MOSTLY_WAITING = """
    test_boards test_browser_board test_cancelling test_line_commands test_phones_window
    test_public_results_window test_today_window
"""

pytest.register_assert_rewrite("tests.sign.contract")
pytest_plugins = [] if QT_PROBLEM else ["pytestqt.plugin", "tests.support.qt_fixtures"]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    """Put the tests' files in memory until the run ends. To keep failures', give --basetemp."""
    if not config.option.basetemp and (memory := folder_in_memory()):
        config.option.basetemp = folder = tempfile.mkdtemp(prefix="clubroom-tests-", dir=memory)
        config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))


def pytest_collection_modifyitems(items):
    """Put the waiting tests first, so that one worker has them while the others use the cores.

    `./check` deals the tests out with `--dist=worksteal`, which gives each worker one stretch.
    """
    items.sort(key=lambda item: item.path.stem not in MOSTLY_WAITING.split())


def pytest_collection_finish():
    gc.freeze()  # Or every full collection would search all that has been imported.


class NeedsQt(pytest.Module):
    def collect(self):
        pytest.skip(QT_PROBLEM)


def pytest_pycollect_makemodule(module_path, parent):
    """Tests of windows can't even be imported where Qt can't load."""
    if QT_PROBLEM and "window" in module_path.stem:
        return NeedsQt.from_parent(parent, path=module_path)
    return None


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _without_skips((yield), collector.config)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    may_skip = item.get_closest_marker("outside_data")
    return report if may_skip else _without_skips(report, item.config)


def _without_skips(report, config):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Under --no-skips: {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory):
    """Each worker has its own locks on the sign's monitors, but all share Yahtzee's tables."""
    folder = tmp_path_factory.mktemp("cache")
    os.environ["CLUBROOM_CACHE"] = str(folder)
    if not IS_WINDOWS:  # There a link needs a privilege.
        (folder / "yahtzee").symlink_to(solved_tables_folder())


@pytest.fixture(autouse=True, scope="session")
def _compile_each_statement_once():
    options = {"compiled_cache": CompiledStatements()}
    with mock.patch("sqlalchemy.create_engine", partial(create_engine, execution_options=options)):
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch) -> Path:
    """No test sees real data."""
    monkeypatch.setenv("CLUBROOM_HOME", str(tmp_path / "home"))
    for desktop_folder in ("XDG_CONFIG_HOME", "APPDATA"):  # Start-up programs are in these.
        monkeypatch.setenv(desktop_folder, str(tmp_path / "config"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def _postgres_server():
    if IS_WINDOWS:
        pytest.skip("the tests control their PostgreSQL server by Unix users and signals")
    if not PG_CTL:
        pytest.skip("needs the PostgreSQL server's program pg_ctl")
    with Postgres(folder_in_memory(), QUICK_SETTINGS) as server:
        yield server


@pytest.fixture
def postgres(_postgres_server):
    """The server that all the tests share. Each test's databases go when it ends."""
    yield _postgres_server
    _postgres_server.drop_databases()


@pytest.fixture(scope="session")
def _empty_file_for(tmp_path_factory):
    """A function that gives a file on which all of a schema's migrations have run."""
    folder = tmp_path_factory.mktemp("empty")

    def find_or_make(schema):
        path = folder / schema.application
        if not path.exists():
            with Database(path, schema).reading():
                pass
        return path

    return find_or_make


@pytest.fixture
def give_tables(_empty_file_for, request):
    """A function that copies empty tables to a new database, which is quicker than making them."""

    def give(location, schema):
        if "://" in str(location):
            request.getfixturevalue("postgres").give_tables(location, schema)
        else:
            shutil.copy(_empty_file_for(schema), location)

    return give


@pytest.fixture(params=["file", "postgresql"])
def either_database(request, tmp_path):
    """The address of an empty one. A test that asks for it runs on each kind."""
    if request.param == "file":
        return str(tmp_path / "either.db")
    return request.getfixturevalue("postgres").new_database()
