"""Ties each diagram's picture to its source, so that a stale one is noticed (D3, D4)."""

import hashlib
from pathlib import Path

DIAGRAMS = Path(__file__).resolve().parents[1] / "docs" / "design" / "diagrams"
_MARK = "\n<!-- Drawn from source "


def stamped(source: Path) -> str:
    """The picture, closed by a digest of itself, its source and the shared style."""
    picture = source.with_suffix(".svg").read_text("utf-8").partition(_MARK)[0]
    texts = (picture, source.read_text("utf-8"), (DIAGRAMS / "style.iuml").read_text("utf-8"))
    return f"{picture}{_MARK}{hashlib.sha256(''.join(texts).encode()).hexdigest()[:16]} -->\n"


if __name__ == "__main__":
    for each in DIAGRAMS.rglob("*.puml"):
        each.with_suffix(".svg").write_text(stamped(each), "utf-8")
