"""The steps that the imports of runners, times, sponsors and volunteers have in common.

`importer` takes a file through them in order:

1. A `SheetSource` (`ports`) reads the file as a table of text.
2. `layout` works out which column holds which field, and `kept_columns` which others are kept.
3. `notation` works out how the file writes its dates and its sums.
4. `cells` reads every cell into a value, which gives the parsed `lines`.
5. An `ImportType` (`import_type`) matches the lines with what is on record, and saves them.
   Each subject has its own, in its `importing` module, and they share `common_columns`.

Every step adds to one `report`. A faulty line is noted there and not raised, so that one attempt
shows the user all the faults.
"""
