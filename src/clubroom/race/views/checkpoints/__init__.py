"""What is shown of checkpoints and splits: their columns, wording, forms and dialogs."""
