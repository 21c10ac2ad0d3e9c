"""The record of past imports, by which they can be undone.

It works on rows, whatever their columns. An import is one transaction, so all that it wrote has one
revision, and all that it added to a table has one run of ids. Only the rows that it overwrote need
to be copied (`recorder`, `row_copies`). From that, `imported_rows` finds the import's rows,
`obstacles` finds what has been built on them, and `repository` takes them back.
"""
