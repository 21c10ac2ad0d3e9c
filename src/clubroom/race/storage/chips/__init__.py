"""Chips and their reads.

`repository` keeps them in the database, and `queries` reads them for it and for timing runners.
`reader_file` gives the lines of a reader's file, and `follower` those of one that is still growing.
`local_readers` offers both to the use cases.
"""
