"""View code of the lesson pages."""
