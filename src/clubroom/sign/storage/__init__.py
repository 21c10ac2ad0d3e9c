"""The shop's books in their database."""
