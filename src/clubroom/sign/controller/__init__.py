"""The use cases of the shop sign. The window and the commands call the same ones.

`shop` gathers those of the counter. Each takes the model's typed values, and is one transaction.

- Selling: `client_book` and `bookings`. `client_import` brings in a spreadsheet of clients.
- Books: `days`, `accounts` and `backups`.
- Display: `board_runner` keeps a board supplied from the `playlist_cache`. `board_setup` and
  `board_trial` serve choosing and testing one.

`planning` keeps the settings and holidays, `overview` sums up today, and `sample` makes a shop to
try. `ports` states what all of them need from storage, from a board and from the clock.

A parameter called `seen` is an object as the user last saw it. The use case is refused if that
object has been changed elsewhere since.
"""
