"""One reader for each syntax."""
