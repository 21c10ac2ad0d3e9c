"""The pages that the race serves to phones."""
