"""llvm-objdump -d of an AMD code object: many kernels, with addresses in place of labels."""

import re
from collections.abc import Iterator

from shadermotif.ingest.listing import Listing
from shadermotif.ingest.readers import DISASSEMBLY, amd_code

ORDER = DISASSEMBLY
_SYMBOL = re.compile(r"^(?:[0-9a-f]{8,16} )?<?([^\s<].*?)>?:$")
_MARK = re.compile(r"^(Disassembly of section|[0-9a-f]{16} \S.*:[ \t]*$)", re.MULTILINE)
_LOCAL = re.compile(r"(\.?L?BB\d|L\d+$|label_|\.L)")
_SOURCE = re.compile(r"; (\S+:\d+)$")


def recognises(text: str) -> bool:
    return (">" in text or "Disassembly of" in text) and bool(_MARK.search(text) and amd_code.INSTRUCTION.search(text))


def read(text: str) -> Iterator[Listing]:
    listings: list[Listing] = []
    source = None
    for number, line in enumerate(text.split("\n"), 1):
        line = line.rstrip()
        if line.startswith(("Disassembly of", ";")):
            source = match[1] if (match := _SOURCE.match(line)) else source
        elif symbol := _SYMBOL.match(line):
            if listings and _LOCAL.match(symbol[1]):
                listings[-1].labels[amd_code.label_name(symbol[1])] = len(listings[-1].texts)
            else:
                listings.append(Listing("amd", symbol[1]))
        elif listings and line.strip() != "..." and " = " not in line and "file format" not in line:
            listing = listings[-1]
            if source:
                listing.sources[len(listing.texts)] = source
            if line.split()[:1] in ([".long"], ["<unknown>"]):
                listing.unreliable[len(listing.texts)] = range(0)
                listing.add(" ".join(line.partition("//")[0].split()), number)
            elif "amd_kernel_code_t" not in line:
                amd_code.add_addressed_line(listing, line, number)
    amd_code.refuse_bare_symbol(listings, text)
    for listing in listings:
        amd_code.drop_padding(listing)
        if listing.texts:
            listing.stage = "fn" if listing.texts[-1].startswith("s_setpc") else "cs"
            yield listing
