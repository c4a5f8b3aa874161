"""What lists of a group and allotments mean. Importing these modules registers their cases."""

from tollens.readers.english.meaning import allotments, rosters

__all__ = ["allotments", "rosters"]
