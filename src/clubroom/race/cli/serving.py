"""The `serve` command, which serves the race to phones until it is stopped."""

import os
import signal
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import click
from flask import Flask

from clubroom.common.cli.console import say, warn
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.repeater import Repeater
from clubroom.common.speed_tricks import collect_garbage_as_usual, switch_threads_often
from clubroom.common.web_server import WebServer
from clubroom.race.cli.public_results import publishing
from clubroom.race.cli.wiring import Wiring
from clubroom.race.controller.background.backup_and_reader_jobs import BackupAndReaderJobs
from clubroom.race.controller.phones.service import PhoneService
from clubroom.race.model.phones.access import AccessCode
from clubroom.race.views.phones.addresses import EVERY_NETWORK, USUAL_PORT, OwnHosts, urls_for
from clubroom.race.views.phones.app import MOST_BODY_BYTES, create_app
from clubroom.race.views.phones.public.live_results import LiveResults
from clubroom.race.views.phones.thread_pools import threads_for_phones
from clubroom.race.views.phones.wording import new_address_warning

_SECONDS_BETWEEN_STOP_CHECKS = 0.1
_SECONDS_TO_WAIT_FOR_A_BACKUP = 5
# The application explains a request that is a little too large. The server drops a far larger one.
_MOST_BYTES_READ = 4 * MOST_BODY_BYTES


@click.command("serve")
@click.option(
    "--host", default=EVERY_NETWORK, help="Serve only at this address, not on every network."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    metavar="N",
    help=f"The port, which is otherwise {USUAL_PORT}. 0 takes any that is free.",
)
@click.option("--also-host", multiple=True, metavar="NAME", help="Another name of this computer.")
@click.option(
    "--stop-file", type=click.Path(path_type=Path), help="Stop cleanly once this file exists."
)
@click.option(
    "--phones-only", is_flag=True, help="Leave backups and chip readers' files to an open window."
)
@click.pass_obj
def serve(
    wiring: Wiring,
    host: str,
    port: int,
    also_host: tuple[str, ...],
    stop_file: Path | None,
    phones_only: bool,
) -> None:
    """Serve the results and the volunteers' jobs to phones.

    It runs until Ctrl-C. The results need no code. Nothing is encrypted, so use a Wi-Fi that has a
    password. Like the window, it makes timed backups and follows chip readers' files.
    """
    signals: list[int] = []
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda number, _: signals.append(number))
    service = wiring.desk.phone_service()
    codes = wiring.desk.phone_access.codes()
    phones = wiring.desk.phone_access.phones()
    with ExitStack() as stack:
        live = LiveResults(wiring.desk.standings)
        public = stack.enter_context(publishing(wiring.desk, live))
        names = also_host if host == EVERY_NETWORK else (host, *also_host)
        site = create_app(service, OwnHosts(names), public)
        service.start(Repeater)
        stack.callback(service.stop, Repeater)
        server = stack.enter_context(closing(_listen(site, service, host, port)))
        jobs = None
        if not phones_only:
            jobs = BackupAndReaderJobs(wiring.desk.backups, wiring.desk.read_following, Repeater)
            stack.callback(jobs.stop, _SECONDS_TO_WAIT_FOR_A_BACKUP)
        collect_garbage_as_usual()
        switch_threads_often()
        urls = urls_for(host, server.port)
        every_url = [*urls, *(url for name in also_host for url in urls_for(name, server.port))]
        _announce(urls, codes, host, server.port)
        if moved := new_address_warning(phones, every_url, service.now()):
            warn(moved)
        reported = None
        while not signals and not (stop_file and os.path.lexists(stop_file)):
            trouble = service.poll() or _trouble_of(jobs)
            trouble = live.trouble or trouble
            if trouble != reported:
                warn(trouble or "All is well again.")
                reported = trouble
            time.sleep(_SECONDS_BETWEEN_STOP_CHECKS)


def _trouble_of(jobs: BackupAndReaderJobs | None) -> str | None:
    """Raise any fault from the jobs, and tell what is holding them up, if anything."""
    if jobs is None:
        return None
    jobs.raise_any_error()
    return next(iter(jobs.warnings), None)


def _listen(site: Flask, service: PhoneService, host: str, port: int) -> WebServer:
    try:
        return WebServer(site, host, port, _MOST_BYTES_READ, threads_for_phones(service.gate))
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (while")[0]
        raise ClubroomError(
            f"Can't serve phones at {host}, port {port}: {reason}.",
            "Choose another port or address, or stop the program that is using it.",
        ) from error


def _announce(urls: list[str], codes: list[AccessCode], host: str, port: int) -> None:
    for url in urls:
        say(f"Results: {url}")
    if sys.stdout.isatty():  # Anything else may be a log, where no code belongs.
        for code in codes:
            say(f"{code.title}: {code.link(urls[0])}")
        say("Give each link only to those who do that job. Ctrl-C stops.")
    else:
        options = "" if host == EVERY_NETWORK else f" --host {host}"
        options += "" if port == USUAL_PORT else f" --port {port}"
        say(f"For each job's link, run “clubroom race phone codes{options}”.")
    sys.stdout.flush()
