"""The commands for closing days and planning holidays."""

import click

from clubroom.common.cli.commands import Function, form_data_from, options_for
from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.text import listed, some_of
from clubroom.common.parsing.dates import read_date
from clubroom.sign import forms
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.controller.days import EarlierDayError
from clubroom.sign.model.calendar import DayKind
from clubroom.sign.views import columns, wording


def _day_options(function: Function) -> Function:
    """Give a command the options that choose which days it closes."""
    date = click.option("--date", help="Which day. By default, today.")
    and_earlier = click.option(
        "--and-earlier", is_flag=True, help="Do the same with every open day before it."
    )
    return date(and_earlier(function))


@click.command("close-day")
@_day_options
@click.pass_obj
def close_day(wiring: Wiring, date: str | None, and_earlier: bool) -> None:
    """Charge a day's messages, and remove those that are over."""
    _close(wiring, date, and_earlier=and_earlier, kind=DayKind.TRADED)


@click.command("shut-day")
@_day_options
@click.pass_obj
def shut_day(wiring: Wiring, date: str | None, and_earlier: bool) -> None:
    """Close a day as "shop shut", which charges nothing and uses up no days."""
    _close(wiring, date, and_earlier=and_earlier, kind=DayKind.SHUT)


@click.command("board-off-day")
@_day_options
@click.pass_obj
def board_off_day(wiring: Wiring, date: str | None, and_earlier: bool) -> None:
    """Close a day that the board did not run on, as in a power cut, for no charge."""
    _close(wiring, date, and_earlier=and_earlier, kind=DayKind.BOARD_OFF)


def _close(wiring: Wiring, date: str | None, *, and_earlier: bool, kind: DayKind) -> None:
    shop = wiring.shop
    day = shop.today() if date is None else read_date(date.strip())
    ran_on = [shown for shown in shop.bookings.message_set().shown_days if shown <= day]
    try:
        if and_earlier:
            settlements = shop.days.close_through(day, kind)
        else:
            settlement = shop.days.close(day, kind)
            settlements = [settlement] if settlement else []
    except EarlierDayError as error:
        raise EarlierDayError(
            error.day,
            f"Settle it with “clubroom sign close-day --date {error.day}”, or if the shop was shut "
            f"with “clubroom sign shut-day --date {error.day}”. "
            "If the board did not run, use board-off-day.",
        ) from error
    if kind is DayKind.SHUT and ran_on:
        warn(f"The board ran on {listed(ran_on)}. To charge for that, use reverse-day.")
    if settlements:
        say("\n".join(map(wording.closing_report, settlements)))
        unshown_on = [
            each.closing.day for each in settlements if each.unshown and not each.may_lack_showings
        ]
        if unshown_on:
            days = some_of([date_in_words(each) for each in unshown_on])
            warn(f"That charged for messages that the board did not show, on {days}.")
        if warning := shop.backups.copy_warning():
            warn(warning)
    else:
        say(f"{date_in_words(day)} is already closed. Nothing was charged.")


@click.command("reverse-day")
@click.pass_obj
def reverse_day(wiring: Wiring) -> None:
    """Take back the latest closing."""
    days = wiring.shop.days
    latest = wiring.shop.planning.calendar().latest_closing
    refunds = days.preview_reversal(latest).refunds_in_money if latest else []
    closing = days.reverse(latest)
    say(f"{date_in_words(closing.day)} is open again.")
    if refunds:
        warn(wording.double_refund_warning(refunds))


@click.command("open-days")
@format_option
@click.pass_obj
def list_open_days(wiring: Wiring, output_format: str) -> None:
    """List the days still to be closed, and whether the board ran on each."""
    shown = pick_columns(columns.OPEN_DAY, "date showings messages units")
    show_list(shown, wiring.shop.days.open_days(), output_format, "No day has anything to charge.")


@click.command("past-days")
@format_option
@click.pass_obj
def list_past_days(wiring: Wiring, output_format: str) -> None:
    """List the past days on which the shop was shut or the board did not run."""
    runs = wiring.shop.planning.uncharged_days()
    show_list(columns.UNCHARGED_DAYS, runs, output_format, "There have been none.")


@click.command("forget-future")
@click.pass_obj
def forget_future(wiring: Wiring) -> None:
    """Drop showings that a wrong clock has dated after today."""
    wiring.shop.days.forget_future_showings()
    warn("No showing is dated after today now.")


@click.group("holiday")
def holiday_group() -> None:
    """List, add or remove holidays, on which nothing is shown or charged."""


@holiday_group.command("list")
@format_option
@click.pass_obj
def list_holidays(wiring: Wiring, output_format: str) -> None:
    """List those that are not closed yet."""
    holidays = wiring.shop.planning.calendar().holidays
    show_list(columns.HOLIDAY, holidays, output_format, "There are none.")


@holiday_group.command("add")
@click.argument("first", metavar="DATE")
@options_for(forms.OPTIONAL_HOLIDAY_FIELDS, last="to")
@click.pass_obj
def add_holiday(wiring: Wiring, /, **options: str | None) -> None:
    """Add a holiday of one day, or of all up to another."""
    holiday = wiring.shop.planning.save_holiday(forms.read_holiday(form_data_from(options)))
    warn(f"Added a holiday: {wording.holiday_dates(holiday)}.")


@holiday_group.command("remove")
@click.argument("date")
@click.pass_obj
def remove_holiday(wiring: Wiring, date: str) -> None:
    """Remove the holiday that holds a date."""
    day = forms.read_holiday_date(date)
    planning = wiring.shop.planning
    holiday = planning.holiday_on(day)
    planning.remove_holiday(holiday)
    warn(f"Removed a holiday: {wording.holiday_dates(holiday)}.")
