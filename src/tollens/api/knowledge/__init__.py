"""Premises that are loaded once and asked about many times."""

from tollens.api.knowledge.base import KnowledgeBase

__all__ = ["KnowledgeBase"]
