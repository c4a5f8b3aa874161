"""From what the user wrote to a problem in logic."""
