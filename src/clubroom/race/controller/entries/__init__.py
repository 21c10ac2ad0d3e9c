"""The use cases about who is in the race.

`registration` enters and corrects one runner at a time, and `importing` a whole file of them.
`roster` keeps all the runners in memory for lists and results. `lookup` finds one by number, for
the use cases of every subject. `extra_column_setup` keeps the race's own columns.

An import's columns are in `import_fields`. `entry_columns` and `event_columns` settle the doubtful
ones, and `import_notices` points out what may be wrong.
"""
