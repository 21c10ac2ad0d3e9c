"""Charities, pledges, payments and handovers in the database.

`repository` saves and finds them. `charity_reader` stands apart, because runners refer to
charities too.
"""
