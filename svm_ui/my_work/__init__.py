"""Saving what this browser keeps to a file, loading it, and clearing it."""
