"""Where a race is kept: its database, and this computer's own files.

`store` opens transactions on the database. Each is a `unit_of_work`, which is made of one
repository per subject: `settings`, `entries`, `timing`, `checkpoints`, `chips`, `phones`,
`results`, `fundraising` and `volunteers`.

A repository turns its subject's rows into model objects and back, and decides nothing.
`event_reader` and `club_reader` read what several subjects refer to, and `record_rows` has the
columns that several share. `rereading` tells the desks of a change that may move anyone's time.
`import_history` notes what each import wrote, so that it can be undone.
`tables` is today's schema, and `migrations` brings an older database up to it.

Outside the database, `recent` lists the races opened lately, `backups` keeps their backups, and
`timing` also holds the finish line's journal.
"""
