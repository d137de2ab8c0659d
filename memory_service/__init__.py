"""A memory for chat backends."""
