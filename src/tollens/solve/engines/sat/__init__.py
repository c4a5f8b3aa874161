"""CaDiCaL, and the two ways to a resolution proof."""
