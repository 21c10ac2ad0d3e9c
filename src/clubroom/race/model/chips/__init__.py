"""Timing by the chips that runners wear.

`reads` has a `ChipRead`, which is what a reader's file says of one chip at one moment.
`read_parser` turns a file's lines into reads, by the `ipico_layout` or by a `column_layout` that
the `column_finder` works out. Both read their chips, dates and times with `read_fields`.
"""
