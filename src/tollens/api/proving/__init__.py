"""The classical questions, which need no model of the premises."""
