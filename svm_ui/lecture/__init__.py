"""A teacher's lecture: a route through the course, with their own words and slides."""
