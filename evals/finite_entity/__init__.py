"""Facts and rules about named individuals."""
