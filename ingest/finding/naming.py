"""What a path says of a shader: <release>/<application>/<shader>.<stage>.s."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from shadermotif.ingest.isa import targets
from shadermotif.ingest.listing import Listing

_STAGES = {
    "vs": "vert|vertex", "ps": "fs|frag|fragment|pixel", "cs": "comp|compute", "gs": "geom|geometry",
    "tcs": "hs|tesc|hull", "tes": "ds|tese|domain", "ms": "mesh", "ts": "task", "rgen": "raygen",
}  # fmt: skip
STAGES = {word: stage for stage, others in _STAGES.items() for word in (stage, *others.split("|"))}
# In the middle of a name, these are more often ordinary words than stages.
_ONLY_AFTER_A_DOT = ("ms", "ts", "ds", "fs", "mesh", "task", "domain", "hull")
_ENTRY_POINT = re.compile(r"main|wrapper|_amdgpu_(\w\w)_main")
_EXTENSION = re.compile(r"(?<=.)\.[A-Za-z]\w{0,7}$")
_UNNAMED = "default"


def release_folders(given: PurePath, files: Iterable[PurePath], with_statistics: Iterable[PurePath]) -> bool:
    """Whether the folders in `given` are releases rather than applications."""
    if any(folder.parent == given for folder in with_statistics):
        return True
    depths = [len(_plain(file.parts[len(given.parts) : -1])) for file in files]
    return sum(depth >= 2 for depth in depths) > sum(depth == 1 for depth in depths)


def _plain(folders: Iterable[str]) -> list[str]:
    return [folder for folder in folders if not targets.is_name(folder)]


def _above_targets(folder: PurePath) -> PurePath:
    return _above_targets(folder.parent) if targets.is_name(folder.name) else folder


@dataclass
class Place:
    """A file, and the folder of its release."""

    file: PurePath
    root: PurePath

    @property
    def release(self) -> str:
        return _above_targets(self.root).name or self.root.name or self.file.parent.name or _UNNAMED

    @cached_property
    def _folders(self) -> tuple[str, ...]:
        """From under the release down to the file."""
        return self.file.parts[len(_above_targets(self.root).parts) : -1]

    @cached_property
    def _name(self) -> tuple[str, str | None]:
        """The file's name without extension, stage or target; and that stage."""
        name = self.file.name
        if name.rpartition(".")[2].lower() not in STAGES:
            name = _EXTENSION.sub("", name)
        first, *rest = re.sub(r"_(node|edge)list$", "", name).split(".")
        stage = STAGES[rest.pop().lower()] if (rest := _plain(rest)) and rest[-1].lower() in STAGES else None
        return ".".join([first, *rest]), stage

    @property
    def stem(self) -> str:
        return self._name[0]

    def stage(self, listing: Listing) -> str:
        entry = _ENTRY_POINT.fullmatch(listing.symbol or "")
        if entry and entry[1] in STAGES:
            return STAGES[entry[1]]
        words = [word for word in re.split(r"[\W_]", self.stem.lower()) if word not in _ONLY_AFTER_A_DOT]
        said = listing.stage or self._name[1] or _stage_of_code(listing)
        said = said or next((word for word in reversed(words) if word in STAGES), "cs")
        return STAGES.get(said, said)

    def is_kernel(self, listing: Listing, count: int) -> bool:
        """Whether its symbol names it. `count` is the number of listings in the file."""
        if not listing.symbol or _ENTRY_POINT.fullmatch(listing.symbol):
            return False
        return count > 1 or not self._name[1]

    def application(self, listing: Listing, kernel: bool) -> str:
        # The paper keeps its node lists in a folder of their own.
        folders = [name for name in self._folders if listing.flow_edges is None or name not in ("hash", "nodelist")]
        if kernel:
            last_target = max((index for index, name in enumerate(folders) if targets.is_name(name)), default=-1)
            return next(iter(folders[last_target + 1 :]), self.stem)
        return next(iter(_plain(folders)), self.release)

    def target(self, vendor: str) -> str | None:
        """The nearest name of one of this vendor's GPUs. Chip names are ordinary words too, so they count last."""
        parts = (self.file.name, *reversed(self._folders), self.release)
        named = [(target, part) for part in parts if (target := targets.named_in(part))]
        named.sort(key=lambda pair: pair[0] not in pair[1].lower())
        return next((target for target, _ in named if targets.vendor_of(target) == vendor), None)


def _stage_of_code(listing: Listing) -> str | None:
    exports = " ".join(text for text in listing.texts if text.startswith("exp"))
    return "ps" if re.search("mrt|null|dual_src", exports) else "vs" if re.search("pos|prim", exports) else None
