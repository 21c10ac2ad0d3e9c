"""The dialog through which a desk tool's page imports a spreadsheet.

`import_dialog` runs the import, of a file that was chosen or that came by `drop_and_paste`. It
shows the file in `preview_table`, with a `column_head` to take the `answers` about each column and
`file_options` for the rest. The dialog's words are in `wording`.
"""
