"""Measures quality and speed, and fits the ranker. docs/benchmarks.md says how to run it."""
