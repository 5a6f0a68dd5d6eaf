"""The shaders of two releases, paired."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.program import Array
from shadermotif.cypher.releases import find_release, property_name

INSTRUCTIONS = "Instructions"
_LISTED, _OWN = "Instructions listed", ("Estimated cycles", "Loops")


@dataclass
class Side:
    release: str
    shaders: list[Row]
    #: Each statistic's value for each shader; NaN where it has none.
    values: dict[str, Array]


def read_side(database: Database, name: str) -> Side:
    release = find_release(database, name)
    names = [statistic for statistic in release["statistics"] or [] if "hash" not in statistic.lower()]
    shaders = database.read_many(
        statement("releases/compared_shaders"), key=release["key"], properties=list(map(property_name, names))
    )
    table = np.array([[None if isinstance(v, str) else v for v in shader.pop("values")] for shader in shaders], float)
    columns = dict(zip([*names, _LISTED, *_OWN], table.T, strict=True))
    return Side(release["name"], shaders, {name: own for name, own in columns.items() if not np.isnan(own).all()})


class Pairs:
    """Shaders pair by application, name and stage; by target too where either side has several of them."""

    def __init__(self, before: Side, after: Side) -> None:
        self.releases = before.release, after.release
        sides = (before, after)
        names = [[(s["application"], s["name"], s["stage"]) for s in side.shaders] for side in sides]
        several = {name for own in names for name, count in Counter(own).items() if count > 1}
        old, new = (
            {
                (name, shader["target"] if name in several else None): n
                for n, (name, shader) in enumerate(zip(own, side.shaders, strict=True))
            }
            for own, side in zip(names, sides, strict=True)
        )
        self.lost = [before.shaders[n] for name, n in old.items() if name not in new]
        self.gained = [after.shaders[n] for name, n in new.items() if name not in old]
        left, right = [n for name, n in old.items() if name in new], [new[name] for name in old if name in new]
        self.before, self.after = [before.shaders[n] for n in left], [after.shaders[n] for n in right]
        values = [
            {name: own[kept] for name, own in side.values.items()}
            for side, kept in zip(sides, (left, right), strict=True)
        ]
        #: The driver's count is used only if it is there for every shader on both sides.
        self.counted_from_listings = any(INSTRUCTIONS not in own or np.isnan(own[INSTRUCTIONS]).any() for own in values)
        for own in values:
            listed = own.pop(_LISTED)
            if self.counted_from_listings:
                own[INSTRUCTIONS] = listed
        shared = sorted((name for name in values[0] if name in values[1]), key=lambda name: name != INSTRUCTIONS)
        self.one_sided = sorted(values[0].keys() ^ values[1].keys())
        #: (before, after), with zeros on both sides where either has no value.
        self.values = {
            name: np.where(np.isnan(values[0][name] + values[1][name]), 0, [values[0][name], values[1][name]])
            for name in shared
        }

    def statistic(self, name: str) -> str:
        return known_statistic(name, list(self.values))

    def change(self, statistic: str) -> Array:
        change: Array = self.values[statistic][1] - self.values[statistic][0]
        return change


def known_statistic(name: str, known: list[str]) -> str:
    """Letter case and separators do not matter."""
    for statistic in known:
        if property_name(statistic).lower().replace("_", "") == property_name(name).lower().replace("_", ""):
            return statistic
    raise ShadermotifError(f"There is no statistic '{name}' to compare. Choose from: {', '.join(known)}.")


def mostly(shaders: list[Row]) -> str | None:
    """The application and stage that most of these shaders share, if any."""
    common = [Counter(shader[column] for shader in shaders).most_common(1)[0] for column in ("application", "stage")]
    return " ".join(name for name, count in common if count >= 0.8 * len(shaders)) or None
