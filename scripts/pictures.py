"""Stamps each diagram's picture with a digest, so that a stale one is noticed (D3, D4)."""

import hashlib
from pathlib import Path

DIAGRAMS = Path(__file__).resolve().parents[1] / "docs" / "design" / "diagrams"
_STAMP_START = "\n<!-- Drawn from source "
_DIGEST_LENGTH = 16


def stamped(source: Path) -> str:
    """Return a diagram's SVG, ending in a digest of itself, its source and the shared styles."""
    picture, _, _old_stamp = source.with_suffix(".svg").read_text("utf-8").partition(_STAMP_START)
    style = "".join(each.read_text("utf-8") for each in sorted(DIAGRAMS.glob("*.iuml")))
    everything = picture + source.read_text("utf-8") + style
    digest = hashlib.sha256(everything.encode()).hexdigest()[:_DIGEST_LENGTH]
    return f"{picture}{_STAMP_START}{digest} -->\n"


if __name__ == "__main__":
    for diagram in DIAGRAMS.rglob("*.puml"):
        diagram.with_suffix(".svg").write_text(stamped(diagram), "utf-8")
