"""The shop's books in their database, which is a file or on a PostgreSQL server.

`store` opens the database and hands out each `unit_of_work`. That is made of four repositories,
which turn rows into model objects and back: `planning`, `clients`, `messages` and `ledger`.
`tables` describes today's tables, and `migrations` brings older books up to them, with the help
of `version_1_refunds`.
"""
