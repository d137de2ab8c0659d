"""Other systems, each run by a Python of its own. Nothing here may import this project."""
