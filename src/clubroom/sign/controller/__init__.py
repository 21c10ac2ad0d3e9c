"""The use cases of the shop sign. The window and the commands call the same ones.

`shop` gathers those of the counter: `client_book`, `bookings`, `days`, `planning` and `overview`.
Each takes the model's typed values, and is one transaction. `board_runner` keeps a board supplied
from the `playlist_cache`, and `sample` makes a shop to try. `ports` states what all of them need
from storage, from a board and from the clock. `client_import` brings in a spreadsheet of clients.

A parameter called `seen` is an object as the user last saw it. The use case is refused if that
object has been changed elsewhere since.
"""
