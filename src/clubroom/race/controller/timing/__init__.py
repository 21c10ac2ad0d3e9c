"""The use cases about starts and times. `docs/design/offline.md` explains how desks stay in step.

These work on the database directly:

- `attendance` checks runners in, and `wave_setup` puts them in waves.
- `timekeeping` records typed times and settles conflicts, and `importing` reads a file of times.
  Its columns are in `import_fields`, and `time_columns` chooses among several that hold times.

These work on this desk's copy of the finish line, and so go on when the database is out of reach:

- `start_control` starts the race, `recorder` takes and mends times and numbers, `stopwatch` imports
  lists of them, and `undo_history` takes changes back.
- `missing_changes`, `double_timing` and `number_order` settle what `line_warnings` warns of.
- Each records its change with the `finish_line_session`, which `race_day` opens.

The session has `entry_cache` for names and waves, `clock` for the time, and `desk_log` to decide
what to send. That keeps `own_changes` and `place_notes` on this computer, and reaches the database
through `log_synchroniser`. `ports` says what they all need of this computer.
"""
