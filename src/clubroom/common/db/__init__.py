"""The SQL databases in which Yahtzee, the race desk and the shop sign keep their data.

- `location` reads where a database is. It alone can be imported without loading SQLAlchemy.
- `database` hands out transactions, and migrates the tables. What differs between a file and a
  server is stated by `backend`, and done by `sqlite` and `postgres`. The last has a
  `watched_connection`, to notice a frozen server.
- The two desk tools build on that. `tables` has the parts of their tables, `transaction` reads
  rows, `appending` adds them, `table_writer` writes entities, and `repository` is the base of
  their repositories.
- `backups` keeps a folder of a database's backups, and `stand_ins` makes temporary databases.
"""
