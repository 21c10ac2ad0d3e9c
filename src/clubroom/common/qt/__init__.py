"""The look and the habits that all windows share (D9)."""
