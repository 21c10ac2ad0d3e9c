"""The shop's books in their database, which is a file or on a PostgreSQL server.

`store` opens the database and hands out each `unit_of_work`. That is made of four repositories,
which turn rows into model objects and back: `planning`, `clients`, `messages` and `ledger`. They
leave the rows of `receipts` and the text of `schedules` to those modules.

`backups` keeps the copies, with `backup_notes`, and `restoring` puts one in the books' place.
`tables` describes today's tables, and `migrations` brings older books up to them, with the help
of each `version_...` module.
"""
