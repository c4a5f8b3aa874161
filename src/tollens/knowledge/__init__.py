"""Premises that are loaded once and asked about many times."""

from tollens.knowledge.base import KnowledgeBase

__all__ = ["KnowledgeBase"]
