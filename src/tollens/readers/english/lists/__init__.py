"""A lead-in with its list, as one sentence. The layout shows where each item starts by a mark."""
