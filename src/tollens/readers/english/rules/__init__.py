"""What the English of rules means where it differs from that of facts: who "you" is, exceptions, and categories."""
