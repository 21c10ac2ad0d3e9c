"""The form in which clients' IDs and messages' texts are compared."""

import unicodedata


def folded(text: str) -> str:
    """Reduce a text to a form that ignores case, spacing and Unicode form (S4)."""
    caseless = unicodedata.normalize("NFKC", text).casefold()
    # Folding the case can leave text that is no longer in normal form.
    return " ".join(unicodedata.normalize("NFKC", caseless).split())
