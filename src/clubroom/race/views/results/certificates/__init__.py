"""The views of the certificates (R9).

The window's `page` lists them. `document` prints them, `design` draws each one, and `logo` reads a
picture for it. `files` saves a file for each person, and `single` makes one finisher's PDF.
"""
