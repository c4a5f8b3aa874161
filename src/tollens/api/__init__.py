"""The public calls, which join the readers to the solver and the evidence."""
