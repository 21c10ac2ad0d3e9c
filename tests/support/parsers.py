"""What must hold of Clubroom's own parsers, for any input. The fuzzer and the tests share it.

Each family has a trial, which takes bytes, and some pieces of which likely input is made.
"""

import re
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import ignore_progress
from clubroom.common.domain.text import printable
from clubroom.common.files.spreadsheets.sheet_file import SheetFile
from clubroom.common.imports.cells import read_cells
from clubroom.common.imports.headings import HeadingRecogniser
from clubroom.common.imports.layout import LayoutFinder, check_layout, position_of
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.rows import RecordFinder
from clubroom.common.imports.sheet import SheetChoices
from clubroom.common.parsing.dates import proves_month_first, read_date
from clubroom.common.parsing.forms import form_text, whole_number
from clubroom.common.parsing.money import read_money
from clubroom.guess.model.leaderboard import Leaderboard
from clubroom.guess.model.numbers import parse_number
from clubroom.guess.storage.records import RecordsFile
from clubroom.race.controller.entries.importing import RunnerImport
from clubroom.race.controller.fundraising.importing import SponsorImport
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.imports.notation import notation_of
from clubroom.race.controller.timing.importing import TimeImport
from clubroom.race.controller.timing.stopwatch import read_numbers, read_times
from clubroom.race.controller.volunteers.importing import VolunteerImport
from clubroom.race.forms.notation import USUAL_NOTATION
from clubroom.race.forms.time_of_day import read_time_of_day
from clubroom.race.model.chips import column_layout
from clubroom.race.model.chips.read_parser import ReadParser, parse_reads
from clubroom.race.model.chips.reader_time import reader_time_in_words
from clubroom.race.model.chips.reads import chip_code
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.race import Race
from clubroom.race.model.timing.times import LONGEST_TIME, TimeUnit, read_time
from clubroom.race.storage.chips.reader_file import LineDecoder
from clubroom.tictactoe.model.board import Board
from clubroom.yahtzee.controller.stored_games import parse_game_number
from clubroom.yahtzee.model.steps import parse_step
from clubroom.yahtzee.model.variants import RULE_SETS

_RACE = Race("Spring", date(2027, 4, 18))
_IMPORT_TYPES = (RunnerImport(), TimeImport(), SponsorImport(), VolunteerImport())


def _outcome(read, *arguments):
    """None for a refusal, which must be short and safe to show."""
    try:
        return read(*arguments)
    except ClubroomError as error:
        message = str(error)
    assert message.isprintable() or not re.search(r"[\x00-\x1f\ud800-\udfff\u202e]", message)
    assert len(message) < 6000
    return None


def _round_trip(read, data, write=str):
    """What is read can be written and read again, and no part of the text was overlooked."""
    text = data.decode(errors="surrogateescape").strip()
    if (value := _outcome(read, text)) is not None:
        assert read(write(value)) == value
        assert _outcome(read, f"{text}{' ' * 100}or not") is None


def moves(data):
    for rules in RULE_SETS.values():
        _round_trip(partial(parse_step, rules=rules), data)
    for read in (Board.parse, parse_number, parse_game_number):
        _round_trip(read, data)


def records(data):
    """Saving keeps every record, and every line that could not be read."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "records")).write_bytes(data)
        if before := _outcome((file := RecordsFile(path)).load):
            file.add([])
            after = file.load()
            assert Leaderboard(after.records).ranking() == Leaderboard(before.records).ranking()
            assert len(after.warnings) == len(before.warnings)


def times(data):
    for unit in (None, *TimeUnit):
        _round_trip(partial(read_time, unit=unit), data, lambda time: time.unrounded)
    _round_trip(read_time_of_day, data)
    _round_trip(read_number, data)


def lists(data):
    """A stopwatch's times rise, a comment changes nothing, and a scanner places nobody twice."""
    lines = list(enumerate(data.decode(errors="surrogateescape").splitlines(), start=1))
    commented = [*lines, (len(lines) + 1, "# 2 more at 3:45:12, A7 with P0001")]
    for options in ((None, False), (TimeUnit.MINUTES, True)):
        if read := _outcome(read_times, lines, *options):
            assert 0 < read.times[0] <= read.times[-1] < LONGEST_TIME
            assert read.times == sorted(read.times)
            assert len(read.times) <= len(lines)
            assert read_times(commented, *options) == read
    if read := _outcome(read_numbers, lines):
        assert read_numbers(commented) == read
        known = [each for each in read.numbers if each != "?"]
        assert all(str(read_number(each)) == each for each in known)
        assert not read.notices or len(set(known)) == len(known)
        assert all(each.isprintable() and len(each) < 1000 for each in read.notices)


def reads(data):
    """A read is a time of some day, and no lines spoil the whole ones around them."""
    lines = _outcome(LineDecoder().decode, data, True) or []
    parser = ReadParser(_RACE.date)
    one_by_one = [parser.parse([line]) for line in lines]
    assert bool(parser.refusal) != any(each.reads for each in one_by_one)
    if parsed := _outcome(parse_reads, lines, _RACE.date):
        assert 0 < len(parsed.reads) <= len(lines) - len(parsed.damaged)
        for chip, time in parsed.reads:
            assert chip == chip_code(chip) != ""
            assert time >= 0
            assert reader_time_in_words(time)
        with patch.object(column_layout, "read_whole_second", lambda *_: None):
            assert parse_reads(lines, _RACE.date) == parsed, "The quick way reads it otherwise."
        for number, text, cause in parsed.damaged:
            assert 0 < number <= len(lines)
            assert text + cause == printable(text + cause)
    whole = ["406,12:30:45.750"] * (len(lines) + 1)
    among_others = parse_reads([*whole, *lines, *whole], _RACE.date)
    assert among_others.reads.count(("406", 45_045_750)) >= 2 * len(whole)


def dates(data):
    for write in (str, date_in_words, form_text):
        _round_trip(read_date, data, write)
    _round_trip(partial(read_date, month_first=True), data)
    proves_month_first(data.decode(errors="surrogateescape"))


def money(data):
    for mark in ".,":
        _round_trip(partial(read_money, decimal_mark=mark), data)
    _round_trip(whole_number(0, 10**9), data)


def headers(data):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "entries")).write_bytes(data)
        kind = _IMPORT_TYPES[len(data) % len(_IMPORT_TYPES)]
        fields = kind.fields(_RACE, USUAL_NOTATION)
        vocabulary = kind.subject.vocabulary
        recogniser = HeadingRecogniser(fields, vocabulary)
        sheet = _outcome(SheetFile(path).table, recogniser.known_headings, SheetChoices())
    if sheet:
        layout = kind.refine_layout(
            sheet, LayoutFinder(sheet, recogniser, {}).find(), (), RaceImportChoices(), []
        )
        assert all(len(cells) >= len(layout) == len(sheet.headings) for _, cells in sheet.rows)
        _outcome(check_layout, layout, sheet, [] if any(layout) else ["name"], ())
        with suppress(ClubroomError):
            assert position_of(sheet.headings[-1], sheet.headings) == len(sheet.headings) - 1

        report, choices = ImportReport(), RaceImportChoices(meanings=(("9", "DNF"),))
        fields = kind.fields(_RACE, notation_of(sheet, layout, fields, _RACE.date, choices, report))
        records = RecordFinder(sheet, layout, fields, vocabulary).records(report)
        assert len(records) + len(report.left_out) == len(sheet.rows)
        read_cells(sheet._replace(rows=records), layout, fields, choices, report, ignore_progress)
        assert all(each.isprintable() for each in report.notices if each.isascii())


_ANYWHERE = "0~1~5~6~9~12~59~60~999~ ~,~.~-~\t~\x00~\x1b~é~²~٣~\u00a0~\u202e~\ufeff"
PIECES = {
    trial: [each.encode() for each in f"{own}~{_ANYWHERE}".split("~")] + [b"\xff"]
    for trial, own in {
        moves: "keep ~k~score ~roll ~correct ~undo~none~666~full house~sixes~3 of a kind~XO.~...~#",
        records: "Ann~ann~ 1 2\n~\n~\r\n~ 1,000~End of file~\x1a~999999999999999999~\x85~\u2028",
        times: "3:45:12~2:09~:~h~min~s~'~pt~ am~pm~1899-12-30 ~99:59:59~.9999~F~bib ~#",
        lists: "\n~\n1. ~\n2, ~\n# 3 ~Total ~2 41 05.20~0 40,10~2:44:10.5~0:00~3m 04s~?~ # ~\u066b~"
        "A12~,P0001~,P0002~Start of File,~STARTOFEVENT,~18/04/2027 12:40:00",
        reads: '406,12:30:45.750~12:30:45~.750~406~\n~\r~;~"~ PM~Z~Chip,Time\n~2027-04-18~3/4/27~'
        "0000-00-00~1,406,0,~aa00058000abc12300012704181230454b05~FS~ab",
        dates: "25/04/~2027~1900~2199~/~April~feb~29~th~ of ~Sun~T10:00~45000~20270425",
        money: "£~gbp~ pounds~p~1,000~1.000~.50~,50~'~10000000~+~#",
        headers: 'Name~First name~Bib~No.~DOB~(years)~,~;~|~"~\n~\r~="~Ann~sep=;~'
        'Time~Gun~Status~Age~Pos~DNF~Total~#~# a~\\"~3:45:12~3/4/1990~96-02-14~Refunded~Ann Lee',
    }.items()
}
