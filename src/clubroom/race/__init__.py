"""The race desk: the entries, timing and paperwork of a charity marathon (R1–R10).

The code is divided first into rooms, by the kind of work:

- `model` holds the rules, in the race's own words. It knows nothing of Qt, SQL or files.
- `forms` holds the definition of each field that can be typed, and parses typed text into values
  for the use cases. One definition serves a window's form, a command's option and an imported cell.
- `controller` holds the use cases, which are reached through `controller.desk.RaceDesk`. It states
  what it needs from storage as protocols.
- `storage` fulfils those protocols, with a database, the finish line's journal and spreadsheets.
- `views` holds the window's pages, the printed documents and the columns of every list. Views show
  and ask, and leave decisions to the use cases and the model.
- `cli` holds the commands, which call the same use cases as the window. Its `wiring` module is the
  one place where the rooms are joined.

Each room is then divided by the same subjects:

- `entries`: the runners, their details and their race numbers.
- `timing`: waves, starts, the finish line, and which of a runner's times counts.
- `checkpoints`: the splits that are taken along the course, and the referee's flags.
- `chips`: the runners' chips, and the files that chip readers write.
- `phones`: the jobs that volunteers do on their phones, and the codes that admit them.
- `results`: places, prizes and certificates, which follow from the entries and their times.
- `fundraising`: amateurs' sponsors, their payments, the charities and Gift Aid.
- `volunteers`: the helpers, the types of work and the rota of shifts.

So a feature is found by its subject in each room: Gift Aid is in `model/fundraising`,
`views/fundraising`, `cli/fundraising` and so on. A subject that needs only one module in a room is
a module there, not a package. What serves every subject, such as the race's settings and the
importing of spreadsheets, stands beside them.
"""
