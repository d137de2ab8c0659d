"""A record of what the model saw, and of how its answers were rated."""
