"""Tollens: does this conclusion follow from these premises?"""
