"""What phones have put in the database, and the file of their codes on this computer.

`repository` saves and finds the first, and `sighting_reader` gathers each runner's sightings.
`register_format` is the format of the file.
"""
