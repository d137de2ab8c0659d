"""The optional language model. Nothing needs it."""
