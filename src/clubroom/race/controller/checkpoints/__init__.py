"""The use cases of checkpoints: setting them out, and recording and judging the splits."""
