"""The work that goes on by itself while a race is open.

`session` sends the finish line's changes and publishes the results. It also runs the
`backup_and_reader_jobs`, which `serve` runs alone. `repeating` says what both need of a thread.
"""
