"""The race desk's use cases, which the window and the commands both call.

Start at `desk.RaceDesk`, which holds one object for each job on a race. Those are in a folder for
each subject: `entries`, `timing`, `checkpoints`, `chips`, `phones`, `results`, `fundraising` and
`volunteers`. A use case takes typed values, loads what it needs in one transaction, lets the model
decide, and saves. An argument named `seen` is an object as the user last saw it, and the use case
refuses if it has changed since.

The rest is about the race as a whole:

- `opener` creates and opens races, `samples` invents two, and `backups` keeps copies.
- `settings` corrects a race's particulars, and `event_setup` keeps its events.
- `renewal` makes next year's race, and `erasure` erases personal details.
- `background` sends, backs up and publishes while a race is open.
- `imports` reads files, with each subject's `importing` module. `import_undo` takes one back.
- `ports` and `repositories` say what all of these need of a database. `storage` provides it.
"""
