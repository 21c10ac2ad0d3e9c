"""Chips and their reads.

`reader_file` gives the lines of a reader's file, and `follower` those of one that is still growing.
"""
