"""From a model's reasoning to its claims, each with the suppositions that it is made under."""
