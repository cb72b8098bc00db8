"""Typesets sample documents for invented issuers."""
