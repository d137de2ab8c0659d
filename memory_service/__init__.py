"""A memory for chat backends."""

__version__ = "0.1.0"

DEFAULT_ADDRESS, DEFAULT_DATA_DIR = "127.0.0.1:50051", "memory-data"
