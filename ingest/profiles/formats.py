"""The profile readers, and the test for a user's own table."""

from shadermotif.ingest.listing import Reader

PROFILE_READERS: tuple[Reader, ...] = ()


def is_evidence_table(text: str) -> bool:
    return False
