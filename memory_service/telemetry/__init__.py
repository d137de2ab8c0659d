"""Metrics, traces and logs. None holds a user's text or id."""
