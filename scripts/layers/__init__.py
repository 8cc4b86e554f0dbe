"""Holds the server's code to the order of its areas and features, and each table to its one writer."""
