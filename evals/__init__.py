"""The evaluation lanes. Each folder has a contract.md that says what it measures and where its gold comes from."""
