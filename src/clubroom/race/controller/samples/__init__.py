"""The races to try things on, in which everyone and everything is invented (R10).

`marathon` is a race that has been run, and `morning` has three events that are about to start.
Both take their people from `names`.
"""
