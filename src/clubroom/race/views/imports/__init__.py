"""The dialog through which any of the window's pages imports a spreadsheet.

`import_dialog` runs the import, of a file that was chosen or that came by `drop_and_paste`. It
shows the file in `preview_table`, with a `column_head` to take the `answers` about each column and
`file_options` for the rest. `choice_prompts` words the choices, and `faulty_rows_file` saves what
is to be mended, both for the commands too. The dialog's other words are in `wording`.
"""
