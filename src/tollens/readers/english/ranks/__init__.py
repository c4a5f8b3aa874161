"""The words, the trees and the notes for listed groups, ranks, rows, seats and grids."""
