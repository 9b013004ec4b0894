"""The course, or a teacher's route, as one HTML file.

Python plays each step and writes the page. The browser draws the figures into it, with the same renderer
as on screen.
"""
