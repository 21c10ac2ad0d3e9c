"""The rules of selling space on the sign. Every object is immutable."""
