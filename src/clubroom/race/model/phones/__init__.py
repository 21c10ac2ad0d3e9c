"""The rules for volunteers' phones: who may do which job, and what a phone can send."""
