"""Runners in the database.

`repository` saves and finds them. It reads through `runner_reader`, as do the repositories of
other subjects whose objects refer to a runner.
"""
