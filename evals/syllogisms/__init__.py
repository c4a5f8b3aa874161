"""All 256 syllogistic forms."""
