"""The three sizes: the bundled sample, one release, and that release with nine variants of it.

Each variant is a release of its own with applications of its own, so none of its shaders replaces another in a scope.
Its programs are new: vector registers are renumbered, and one arithmetic opcode in twenty is swapped for a like one.
"""

import random
import re
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from natsort import natsorted

from shadermotif.cli.demo import sample_releases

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


def write_variant(release: Path, folder: Path, number: int, suffix: str) -> Path:
    """`suffix` is added to the applications' names. The variant's own name sorts before the release's."""
    variant = folder / f"{number}-copy-of-{release.name}"
    if variant.exists():
        return variant
    print(f"Writing {variant}", file=sys.stderr)
    unfinished, chance = folder / f".unfinished-{number}", random.Random(number)
    for listing in sorted(release.glob("*/*.s")):
        copy = unfinished / f"{listing.parent.name}{suffix}" / listing.name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(varied(listing.read_text(), number, chance))
    header, *rows = (release / "stats.csv").read_text().splitlines()
    (unfinished / "stats.csv").write_text("\n".join([header, *(row.replace(",", f"{suffix},", 1) for row in rows)]))
    return unfinished.rename(variant)


class Size(NamedTuple):
    #: What `analyze` loads. The first is the release that questions are about.
    paths: list[Path]
    #: An older release, to compare it with.
    before: Path


def releases_in(corpus: Path, work: Path) -> tuple[Path, Path]:
    """The last two by name of the releases with the most shaders. `corpus` is a release, or a folder of them."""
    unpacked = work / "unpacked"
    for archive in [corpus] if corpus.is_file() else corpus.glob("*.tar*"):
        if not (unpacked / archive.name.partition(".tar")[0]).exists():
            shutil.unpack_archive(archive, unpacked, filter="data")
    tables = [*corpus.glob("stats.csv"), *corpus.glob("*/stats.csv"), *unpacked.glob("*/stats.csv")]
    if not tables:
        sys.exit(f"{corpus} holds no release. Give AMD listings as RELEASE/APPLICATION/NAME.s, with RELEASE/stats.csv.")
    shaders = {table.parent.resolve(): len(table.read_text().splitlines()) for table in tables}
    *older, release = natsorted(
        (one for one in shaders if shaders[one] > 0.9 * max(shaders.values())), lambda one: one.name
    )
    return older[-1] if older else write_variant(release, work, 10, ""), release


def size(name: str, corpus: Path, work: Path) -> Size:
    before, release = sample_releases() if name == "sample" else releases_in(corpus, work)
    variants = [write_variant(release, work, number, f"-{number}") for number in range(1, 10) if name == "tenfold"]
    return Size([release, *variants], before)
