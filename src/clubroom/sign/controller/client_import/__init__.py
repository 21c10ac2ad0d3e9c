"""The import of a client book, which completes the steps in `common.imports`.

`fields` says which columns it can have, and `choices` what the user may be asked. `lines` makes
one listed client of each line, and `importer` matches those with the book and saves them.
"""
