"""What is assumed once the whole text is read."""
