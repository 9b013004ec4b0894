"""The page of the five-step process, one module a step. Importing a step loads pandas and scikit-learn."""
