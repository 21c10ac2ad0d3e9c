"""Runners are filed by surname, and shared among the tables that hand out numbers (R1)."""

import pytest

from clubroom.race.model.entries.collection_tables import share_among_tables
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.entries.surnames import filed_name


def shared(names, table_count):
    runners = [Runner(Entry(RaceNumber("", n), name)) for n, name in enumerate(names, start=1)]
    tables = share_among_tables(runners, table_count)
    return {table.letters: [each.runner.name for each in table.runners] for table in tables}


@pytest.mark.parametrize(
    ("name", "filed"),
    [
        ("Mary Ann Lee", "Lee, Mary Ann"),
        ("Jan van der Berg", "van der Berg, Jan"),
        ("Di Smith", "Smith, Di"),
        ("Tom Vale Jr.", "Vale, Tom Jr."),
        ("Tom Vale, Jr.", "Vale, Tom Jr."),
        ("Ruiz Peña, Inés", "Ruiz Peña, Inés"),
        ("Pelé", "Pelé"),
    ],
)
def test_a_name_is_filed_under_its_surname(name, filed):
    assert str(filed_name(name)) == filed


def test_the_order_ignores_case_accents_and_punctuation():
    names = ["Al Oakes", "Bo O'Brien", "Cy Ödman", "Di olsen", "Ed Olsen"]
    assert shared(reversed(names), 1) == {"A–Z": names}


def test_tables_are_as_even_as_whole_letters_allow_and_leave_out_no_letter():
    surnames = ["Bell"] * 2 + ["Cole"] * 2 + ["Hill"] * 5 + ["Moss", "Shaw", "Shaw", "Vale"]
    tables = shared([f"Ann {surname}" for surname in surnames], 3)
    assert {letters: len(names) for letters, names in tables.items()} == {
        "A–G": 4,
        "H–L": 5,
        "M–Z": 4,
    }


def test_no_table_is_left_empty():
    assert list(shared(["Ann Lee", "Bo Lamb", "Cy Zane"], 5)) == ["A–Y", "Z"]
    assert shared([], 2) == {}


def test_other_alphabets_come_last():
    names = ["Ann Lee", "Иван Петров"]
    assert shared(names, 1) == {"A–Z and other alphabets": names}
    assert list(shared(names, 2)) == ["A–Z", "Other alphabets"]
