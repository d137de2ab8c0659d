"""Reads chat logs from files."""
