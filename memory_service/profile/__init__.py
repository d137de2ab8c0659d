"""Lasting facts about a user."""
