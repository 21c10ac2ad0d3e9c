"""The `phone` and `waiting` commands, for phones' codes and the entries that they send."""

import click

from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.only_match import only_match
from clubroom.common.domain.text import listed, quoted, searchable
from clubroom.race.cli.wiring import Wiring
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.phones.access import Job, Phone
from clubroom.race.model.phones.waiting_entry import WaitingEntry
from clubroom.race.views.phones.addresses import EVERY_NETWORK, USUAL_PORT, urls_for
from clubroom.race.views.phones.listings import WAITING_COLUMNS, code_columns, phone_columns


@click.group("phone")
def phone_group() -> None:
    """List or revoke the phones that “serve” admits, and their codes."""


@phone_group.command("codes")
@click.option("--host", default=EVERY_NETWORK, help="The address that “serve” was given.")
@click.option(
    "--port", type=click.IntRange(1, 65535), default=USUAL_PORT, metavar="N", help="And its port."
)
@format_option
@click.pass_obj
def list_codes(wiring: Wiring, host: str, port: int, output_format: str) -> None:
    """List each job's link. Whoever has one can do that job."""
    codes = wiring.desk.phone_access.codes()
    address = urls_for(host, port)[0]
    if output_format == "table":  # A table would break a link across lines.
        for code in codes:
            say(f"{code.title}: {code.link(address)}")
    else:
        show_list(code_columns(address), codes, output_format, "There are no codes.")


@phone_group.command("list")
@format_option
@click.pass_obj
def list_phones(wiring: Wiring, output_format: str) -> None:
    """List the phones, and when each was last heard from."""
    phones = wiring.desk.phone_access.phones()
    columns = phone_columns(wiring.desk.day.clock.time_of_day)
    show_list(columns, phones, output_format, "No phone has used a code. Start with “serve”.")


@phone_group.command("revoke")
@click.argument("name_or_id", metavar="NAME|ID")
@click.pass_obj
def revoke_phone(wiring: Wiring, name_or_id: str) -> None:
    """Shut out one phone. What it has sent stays."""
    phone = _phone(wiring, name_or_id)
    wiring.desk.phone_access.revoke_phone(phone)
    warn(f"Revoked {phone.name}. To shut its owner out for good, revoke the code too.")


@phone_group.command("readmit")
@click.argument("name_or_id", metavar="NAME|ID")
@click.pass_obj
def readmit_phone(wiring: Wiring, name_or_id: str) -> None:
    """Let a revoked phone back in. It sends what is waiting."""
    phone = _phone(wiring, name_or_id)
    if not phone.is_revoked:
        raise ClubroomError(
            f"{phone.name} is not revoked.", "If its code was, have it scan the new one."
        )
    wiring.desk.phone_access.readmit_phone(phone)
    warn(f"Let {phone.name} back in.")


def _phone(wiring: Wiring, name_or_id: str) -> Phone:
    phones = wiring.desk.phone_access.phones()
    wanted = searchable(name_or_id)
    found = [each for each in phones if wanted in (each.id, searchable(each.name))]
    return only_match(found, name_or_id, "phone", "phones", "Give an id from “phone list”.")


@phone_group.command("revoke-code")
@click.argument("job", metavar="JOB", type=click.Choice([job.value for job in Job]))
@click.argument("checkpoint", required=False)
@click.pass_obj
def revoke_code(wiring: Wiring, job: str, checkpoint: str | None) -> None:
    """Replace a job's code, which shuts out all who have it.

    JOB is finish, check-in, enter, shifts, or checkpoint with the checkpoint's name.
    """
    access = wiring.desk.phone_access
    codes = access.codes()
    code = next((each for each in codes if each.is_for(Job(job), checkpoint)), None)
    if code is None:
        titles = listed([quoted(each.title) for each in codes], "or")
        cause = f"There is no code for {quoted(Job(job).title_at(checkpoint))}."
        raise ClubroomError(cause, f"Choose {titles}.")
    access.revoke_code(code)
    warn(f"Revoked the code for {code.title}. “phone codes” has the new one.")


@click.group("waiting")
def waiting_group() -> None:
    """List, approve or refuse the entries made on phones."""


@waiting_group.command("list")
@format_option
@click.pass_obj
def list_waiting(wiring: Wiring, output_format: str) -> None:
    """List the entries that wait for approval, oldest first."""
    waiting = wiring.desk.entry_approval.waiting()
    show_list(WAITING_COLUMNS, waiting, output_format, "No entry is waiting.")


@waiting_group.command("approve")
@click.argument("name_or_id", metavar="NAME|ID")
@click.option("--number", help="The number to give, in place of the next.")
@click.pass_obj
def approve(wiring: Wiring, name_or_id: str, number: str | None) -> None:
    """Enter the runner, and print their number."""
    waiting = _waiting_entry(wiring, name_or_id)
    entry = waiting.entry._replace(number=read_number(number)) if number else waiting.entry
    lookalikes = wiring.desk.registration.lookalikes(entry)
    runner = wiring.desk.entry_approval.approve(waiting, entry)
    say(str(runner.number))
    warn(f"Entered {runner}.")
    if lookalikes:
        warn(f"They may be entered already, as {listed(lookalikes, 'or')}.")


@waiting_group.command("refuse")
@click.argument("name_or_id", metavar="NAME|ID")
@click.pass_obj
def refuse(wiring: Wiring, name_or_id: str) -> None:
    """Remove an entry, with all its details."""
    waiting = _waiting_entry(wiring, name_or_id)
    wiring.desk.entry_approval.refuse(waiting)
    warn(f"Refused the entry of {waiting}.")


def _waiting_entry(wiring: Wiring, name_or_id: str) -> WaitingEntry:
    waiting = wiring.desk.entry_approval.waiting()
    wanted = searchable(name_or_id)
    found = [each for each in waiting if str(each.serial) == wanted]
    found = found or [each for each in waiting if searchable(each.entry.name) == wanted]
    return only_match(
        found, name_or_id, "waiting entry", "waiting entries", "Give an id from “waiting list”."
    )
