"""Turns a user's memory into a prompt that fits a budget."""
