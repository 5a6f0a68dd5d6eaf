"""The profile readers, and the test for a user's own table."""

from shadermotif.ingest.listing import Reader
from shadermotif.ingest.profiles import nsight, rocprof
from shadermotif.ingest.profiles.evidence_table import is_evidence_table

__all__ = ["PROFILE_READERS", "is_evidence_table"]

PROFILE_READERS: tuple[Reader, ...] = (rocprof, nsight)
