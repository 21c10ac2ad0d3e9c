"""What the imports of runners, times, chips, sponsors and volunteers add to `common.imports`.

Each subject has an `ImportType` (`import_type`) with a table of fields, of which some are in
`common_fields`. `importer` takes it through the shared steps, with the race's `vocabulary`, and
the user's `choices`, which are worded in `choice_prompts`. On the way:

- `shapes` adds what the user said of earlier files like it.
- `kept_columns` keeps the columns that fill no field.
- `notation` and `date_order` work out how the file writes its dates, times and sums.
- `lines` has the checks that several types make on a file's lines.
"""
