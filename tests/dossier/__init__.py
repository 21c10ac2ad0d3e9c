"""The diagrams say just what the code does, and the design's pages explain all that they show."""
