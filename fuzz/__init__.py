"""Throws made-up input at the parsers and at the API. Name parts to run only those: python -m fuzz api."""
