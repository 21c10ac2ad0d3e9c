"""Files other than databases: where they live, and how they are read and safely replaced.

- `folders` says where the data and the cache are.
- `whole_files` reads or replaces a file in one piece, so that no failure leaves half a change.
- `json_file` builds on that for JSON that carries a version, such as `preferences` and
  `player_names`.
- `exports` builds on it too, to save a list as CSV or as a workbook.
- `spreadsheets` reads a workbook or a text file as a table, for an import.
- `crash_log` keeps the tracebacks of unexpected errors.
"""
