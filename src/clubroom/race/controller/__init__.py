"""The race desk's use cases, which the window and the commands both call.

Start at `desk.RaceDesk`, which holds one object for each job on a race. Those are in a folder for
each subject: `entries`, `timing`, `results`, `fundraising` and `volunteers`. A use case takes typed
values, loads what it needs in one transaction, lets the model decide, and saves. An argument named
`seen` is an object as the user last saw it, and the use case refuses if it has changed since.

- `opener` creates and opens races, and `samples` invents two.
- `settings` corrects a race's particulars, and `event_setup` keeps its events.
- `chips` gives out chips, and imports or follows their readers' files.
- `renewal` makes next year's race, and `erasure` erases personal details.
- `session` sends, backs up and publishes in the background, and `backups` keeps copies.
- `imports` reads files, with the help of each subject's `importing` module.
- `ports` and `repositories` say what all of these need of a database. `storage` provides it.
"""
