"""Training of the scorer that decides which tag is narrower than which."""
