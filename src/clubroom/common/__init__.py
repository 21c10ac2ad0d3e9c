"""What at least two applications use. Nothing here imports an application.

It is in layers, listed here from the bottom up. Each imports only those before it, and
import-linter checks that.

- `domain`: plain values, errors and helpers, such as money and names. A model may use these.
- `parsing`: reading text that people typed, or that was stored, into those values.
- `imports`: the steps of importing a spreadsheet. A controller may use these.
- `files`: reading and safely replacing whole files, such as preferences and spreadsheets.
- `db` and `qt`, which don't import each other: SQL databases, and the parts of windows and of
  printed pages.
- `cli`: the parts of commands, and output to a terminal.

`speed_tricks` holds the few tricks that are played for speed, and `icons` the applications' icons.
`network` lists this computer's addresses, and `web_server` serves pages at them.
`windows_desktop` has what is asked of Windows itself, such as a message box.
"""
