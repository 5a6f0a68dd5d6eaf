"""Low-efficiency flags: features, models, evidence and evaluation."""
