"""Properties that must hold of every argument, tried on random ones."""
