"""The memory-service command."""
