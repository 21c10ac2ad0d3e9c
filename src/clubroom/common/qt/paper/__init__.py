"""Printed documents, which go to a printer or a PDF. Lengths are in tenths of a point.

`document` defines a `Document`, and `printing` sends one to either. `report` is the document for
lists and statements, and sets each page as `page_marks`. `lettering` measures and wraps text, and
finds the characters that no font can print. A `text_box` shrinks text to fit its place on a page.
"""
