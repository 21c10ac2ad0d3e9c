"""Times and the finish line, both in the database and on this computer.

In the database, `repository` keeps waves and typed or imported times, `log_repository` keeps the
finish line's shared log, `start_reader` reads who started when, and `crossing_reader` who finished.

On this computer, `local_files` says where each race's files are, and `journal` keeps changes safe
until the database has them. Both logs use `change_format`. `local_formats` has the smaller
files' formats, and `computer` reads the system's clocks and its `boot_id`.
"""
