"""What at least two applications use. Nothing here imports an application."""
