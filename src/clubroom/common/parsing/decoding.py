"""Turning the bytes of a user's text file into text."""

# Left to choose from every encoding, a detector garbles short files (Peña becomes Peńa).
_LIKELY_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def detect_encoding(data: bytes) -> str | None:
    """Name the encoding of these bytes, or return None if they are not text."""
    import chardet  # Slow to load, and most starts read no such file.

    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_LIKELY_ENCODINGS)
    return found["encoding"]
