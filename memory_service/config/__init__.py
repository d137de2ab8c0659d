"""Reads, checks and watches the configuration file."""
