"""Lead-ins with their lists."""
