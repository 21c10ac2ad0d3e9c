"""The shop sign: prepaid messages on a scrolling board (S1–S10).

`model` has the rules, and `controller` the use cases that apply them. `views` and `cli` show and
ask, and turn what is typed into the model's values through `forms`. `storage` keeps the books in a
database, and `boards` drives the displays. `cli.wiring` joins them all.
"""
