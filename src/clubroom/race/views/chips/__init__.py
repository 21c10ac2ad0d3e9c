"""What is shown of chips and their reads."""
