"""Exact values: order ids, phone numbers, amounts."""
