"""The boards that need no window, and the clock that paces them."""
