"""Embeds turns in the background and fetches their vectors."""
