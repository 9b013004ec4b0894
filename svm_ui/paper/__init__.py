"""Problems away from the app: a printed sheet, an exam, a Quarto project, LaTeX and a Moodle bank."""
