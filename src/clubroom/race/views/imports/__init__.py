"""The dialog through which any of the window's pages imports a spreadsheet.

`import_dialog` runs the import. It shows the file in `preview_table`, offers the choices that
`choice_prompts` words (for the commands too), and explains a refusal through `wording`.
"""
