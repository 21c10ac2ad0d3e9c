"""The rules of a race. Every object is immutable, and a change gives a new one."""
