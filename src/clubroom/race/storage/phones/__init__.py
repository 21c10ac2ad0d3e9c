"""What phones have put in the database, and the file of their codes on this computer."""
