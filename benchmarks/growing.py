"""Inputs that grow, each with an entailed, a refuted and an unknown conclusion, and all their evidence."""
