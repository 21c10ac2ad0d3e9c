"""The steps that every import of a spreadsheet takes, whatever it is a list of.

Start at `importer`. An application subclasses its `Importer`, describes what is imported in a
`subject`, and lists the `fields` that a column can fill. Some of those are in `contact_fields`.
A file then goes through these steps, with the user's `choices`:

1. It is read as a `sheet` of text, by `files.spreadsheets`.
2. `layout` works out which column holds which field, from the `headings` and the `value_kinds`.
   `ignored_columns` warns of the rest. That much is the `preview`.
3. `rows` leaves out titles, notes, totals and empty slots.
4. `cells` reads every cell into a value, which gives the parsed `lines`.
5. The subclass matches the lines with what is on record, and saves them.

Every step adds to one `report`. A faulty line is noted there and not raised, so that one attempt
shows the user all the faults. They can be shown as `trial_rows`, and saved as `faulty_rows`.

Nothing here touches a file or a toolkit, so a controller may use it. The dialog is `qt.imports`,
and the command's options are in `cli.importing`.
"""
