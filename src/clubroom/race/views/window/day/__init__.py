"""The pages and dialogs of race day."""
