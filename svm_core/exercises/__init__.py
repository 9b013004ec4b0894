"""Problems to work out on paper, with their marking. Nothing here knows a language or a screen.

A reading order: `problem`, `marking`, `worked`, then `catalogue`, which names every kind of problem.
"""
