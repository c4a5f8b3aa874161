"""Reduced ordered binary decision diagrams: deciding with them, proving with them, and canonical keys."""
