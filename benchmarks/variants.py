"""Make a larger corpus from one AMD release: python benchmarks/variants.py RELEASE FOLDER COUNT

Each variant is a release of its own with applications of its own, so none of its shaders replaces another in a scope.
Its programs are new: vector registers are renumbered, and one arithmetic opcode in twenty is swapped for a like one.
"""

import random
import re
import sys
from pathlib import Path

SWAPPED = 0.05
ALIKE = [
    ("v_add_f32", "v_sub_f32", "v_mul_f32", "v_min_f32", "v_max_f32"),
    ("v_and_b32", "v_or_b32", "v_xor_b32"),
    ("v_add_nc_u32", "v_sub_nc_u32", "v_min_u32", "v_max_u32"),
    ("v_rcp_f32", "v_sqrt_f32", "v_log_f32", "v_exp_f32", "v_fract_f32"),
    ("s_add_u32", "s_sub_u32"),
]
CHOICES = {opcode: group for group in ALIKE for opcode in group}
OPCODE = re.compile("|".join(CHOICES))
REGISTER = re.compile(r"(?<=\bv)\d+\b|(?<=\bv\[)\d+:\d+")


def varied(listing: str, shift: int, chance: random.Random) -> str:
    highest = max((int(found.rpartition(":")[2]) for found in REGISTER.findall(listing)), default=0)
    if highest + shift < 256:
        listing = REGISTER.sub(lambda found: ":".join(str(int(n) + shift) for n in found[0].split(":")), listing)
    return OPCODE.sub(
        lambda found: chance.choice(CHOICES[found[0]]) if chance.random() < SWAPPED else found[0], listing
    )


def write_variant(release: Path, folder: Path, number: int) -> Path:
    variant = folder / f"copy-{number}-of-{release.name}"
    if variant.exists():
        return variant
    unfinished, chance = folder / ".unfinished", random.Random(number)
    for listing in sorted(release.glob("*/*.s")):
        copy = unfinished / f"{listing.parent.name}-{number}" / listing.name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(varied(listing.read_text(), number, chance))
    header, *rows = (release / "stats.csv").read_text().splitlines()
    (unfinished / "stats.csv").write_text("\n".join([header, *(row.replace(",", f"-{number},", 1) for row in rows)]))
    return unfinished.rename(variant)


if __name__ == "__main__":
    for number in range(1, int(sys.argv[3]) + 1):
        print(write_variant(Path(sys.argv[1]), Path(sys.argv[2]), number))
