"""The use cases of volunteers' phones.

At the laptop, `access` gives out and revokes codes, and `switch` remembers that phones are on.
`entry_approval` decides on entries from phones, and `signing_in` records who has come for a shift.

The web server reaches the rest through `service`. `gate` admits a phone, and `directory` answers
its searches. Its actions go to `finish_line` if that is its job, and else to `stored_actions`.
"""
