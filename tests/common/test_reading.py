"""Money, dates and forms, as people write them."""

from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError, FormError
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import natural_order, searchable
from clubroom.common.parsing.dates import proves_month_first, read_date
from clubroom.common.parsing.forms import FormField, read_form, read_name, whole_number
from clubroom.common.parsing.money import read_money


@pytest.mark.parametrize(
    ("text", "pence"),
    [
        ("12", 1200),
        ("12.5", 1250),
        (".05", 5),
        ("£1,000.10", 100_010),
        ("1,000", 100_000),
        ("12,50", 1250),
        ("1.000,10", 100_010),
        ("1 000,10 £", 100_010),
        ("50p", 50),
    ],
)
def test_money_is_read_to_the_penny(text, pence):
    assert read_money(text) == Money(pence)


@pytest.mark.parametrize(
    "text", ["0", "0.00", "-5", "1.234", "1,2345", "1e3", "NaN", "$5", "£", ".", "9" * 9, "1,00,0"]
)
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(ClubroomError):
        read_money(text)


def test_three_digits_after_the_mark_depend_on_the_decimal_mark():
    assert read_money("1.000", decimal_mark=",") == Money(100_000)
    with pytest.raises(AmbiguousInputError):
        read_money("1,000", decimal_mark=",")


def test_half_a_penny_rounds_up():
    assert Money(25) * Decimal("26.2") == Money(655)
    assert Money(25) * Decimal("0.1") == Money(3)
    assert Money(25) * Decimal("0.5") == Money(13)


@given(st.integers(1, 10**9))
def test_money_reads_back_as_it_is_shown(pence):
    assert read_money(str(Money(pence))) == read_money(str(Money(pence).pounds)) == Money(pence)


@pytest.mark.parametrize(
    "text",
    [
        "1979-02-07",
        "07/02/1979",
        "7.2.1979",
        "7-2-79",
        "7 Feb 1979",
        "07-FEB-79",
        "7Feb1979",
        "Feb 7, 1979",
        "Wednesday, 7th of February 1979",
        "1979/02/07",
        "19790207",
        "28893",
        "1979-02-07 00:00:00",
        "1979-02-07T00:00:00Z",
        "07/02/1979 12:00 AM",
    ],
)
def test_dates_are_read_in_their_usual_spellings(text):
    assert read_date(text, before=date(2027, 4, 18)) == date(1979, 2, 7)


@pytest.mark.parametrize(
    "text", ["1979-02-30", "1979", "7/2", "13/13/1990", "7/2/979", "soon", "1/1/1800"]
)
def test_what_is_no_date_is_refused(text):
    with pytest.raises(ClubroomError, match="not a real date"):
        read_date(text)


@pytest.mark.parametrize(("text", "year"), [("17/4/27", 2027), ("18/4/27", 1927), ("1/1/05", 2005)])
def test_a_two_digit_year_is_the_latest_before_the_day(text, year):
    assert read_date(text, before=date(2027, 4, 18)).year == year


def test_only_a_day_above_twelve_proves_the_order():
    assert proves_month_first("4/25/1986") is True
    assert proves_month_first("25/4/1986") is False
    for text in ("3/4/1986", "1986-04-25", "25 Apr 1986", "25/25/1986"):
        assert proves_month_first(text) is None


@given(st.dates(date(1900, 1, 1), date(2199, 12, 31)))
def test_dates_read_back_as_they_are_shown(day):
    assert read_date(date_in_words(day)) == read_date(f"{day:%m/%d/%Y}", month_first=True) == day


@given(st.text("0123456789/-.,:£ pTe²٣", max_size=14) | st.text(max_size=10))
def test_any_text_is_read_or_refused(text):
    for read, kind in ((read_money, Money), (read_date, date), (whole_number(0, 99), int)):
        try:
            value = read(text)
        except ClubroomError:
            continue
        assert isinstance(value, kind)


def test_a_form_reports_every_problem_at_once():
    fields = [
        FormField("name", "Name", read_name, is_required=True),
        FormField("age", "Age", whole_number(0, 9)),
    ]
    values = read_form(fields, {"name": " Zoe\u0308 \n Lee ", "age": "7.0"})
    assert values == {"name": "Zoë Lee", "age": 7}
    for name in ("", "\u200b", "```", "a\x1b[2J", "a" * 201):
        with pytest.raises(FormError) as refusal:
            read_form(fields, {"name": name, "age": "10"})
        assert set(refusal.value.problems) == {"name", "age"}


def test_searching_sets_accents_aside():
    assert searchable("Łukasz  Søren O’Neill-Weiß") == "lukasz soren o'neill-weiss"


def test_numbers_within_texts_sort_by_their_size():
    in_order = ["2 Mill Lane", "10 Mill Lane", "Andreas", "andreas4", "Andreas007", "Ándreas10"]
    assert sorted(set(in_order), key=natural_order) == in_order


@pytest.mark.parametrize("label", ["Days", "To", "ID"])
def test_an_empty_field_is_named_by_its_label_whatever_its_grammar(label):
    with pytest.raises(ClubroomError, match=f"^“{label}” is missing. Fill it in.$"):
        FormField("field", label, is_required=True).value_of(" ")
