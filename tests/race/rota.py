"""Helpers that enter invented volunteers and shifts."""

from datetime import date

from clubroom.race.forms.volunteers import read_shift, read_volunteer

RACE_DAY = date(2027, 4, 18)


def add_volunteer(desk, name, seen=None, **fields):
    return desk.volunteering.save_volunteer(read_volunteer({"name": name} | fields, RACE_DAY), seen)


def add_shift(desk, place, start, end, *crew, seen=None, **fields):
    form = {"type": "Marshal", "place": place, "start": start, "end": end} | fields
    shift = desk.volunteering.save_shift(read_shift(form, RACE_DAY), seen)
    return desk.volunteering.assign(shift, *crew) if crew else shift
