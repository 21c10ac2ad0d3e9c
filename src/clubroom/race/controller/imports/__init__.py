"""The steps that the imports of runners, times, sponsors and volunteers have in common.

Each subject has an `ImportType` (`import_type`) with a table of its `fields`, of which some are in
`common_fields`. `importer` takes a file through these steps, with the user's `choices`:

1. A `SheetSource` (`ports`) reads the file as a table of text.
2. `shapes` adds what the user said of earlier files like it.
3. `layout` works out which column holds which field, from the `headings` and the `value_kinds`.
   `kept_columns` says which others are kept, and `ignored_columns` warns of the rest. That much
   is the `preview`.
4. `notation` and `date_order` work out how the file writes its dates, times and sums.
5. `rows` leaves out titles, notes, totals and empty slots.
6. `cells` reads every cell into a value, which gives the parsed `lines`.
7. The `ImportType` matches the lines with what is on record, and saves them.

Every step adds to one `report`. A faulty line is noted there and not raised, so that one attempt
shows the user all the faults. They can be saved as `faulty_rows`.
"""
