"""Every syntax that is read. To add one, write a module with `recognises` and `read`, and list it here."""

from shadermotif.ingest.listing import Reader
from shadermotif.ingest.profiles.formats import PROFILE_READERS
from shadermotif.ingest.readers import amd_driver, llvm_assembly, mesa, mesa_log, objdump, sass

#: In order: a bare listing comes after the dialects that wrap one.
READERS: tuple[Reader, ...] = (*PROFILE_READERS, mesa_log, amd_driver, objdump, llvm_assembly, mesa, sass)
