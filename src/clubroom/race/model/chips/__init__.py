"""Timing by the chips that runners wear.

`reads` has a `ChipRead`, which is what a reader's file says of one chip at one moment.
"""
