"""Reads English and Chinese: sentences, words, dates, tokens and vectors."""
