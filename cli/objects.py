"""A py2neo object model, for walking from a release down to its instructions."""

from functools import cached_property
from typing import Any

from py2neo.ogm import Model

from shadermotif.cypher.schema.page import description, properties


class _Stored(Model):  # type: ignore[misc]
    """Every stored property is an attribute, under its name in docs/schema.md; an absent one is None."""

    _caption = "name"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self.__node__ and name not in _declared(type(self).__name__):
            raise AttributeError(f"{type(self).__name__} has no property {name}; docs/schema.md lists them")
        return self.__node__[name]

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.__node__[self._caption]}>"


def _declared(label: str) -> set[str]:
    return {name for names in properties(description()["nodes"][label]) for name in names}


def _step(relationship: str, label: str) -> Any:
    """The nodes at its other end, in order. py2neo's RelatedTo would fetch each by a query of its own."""

    def neighbours(self: _Stored) -> list[_Stored]:
        query = f"MATCH (a){relationship}(b:{label}) WHERE id(a) = $id RETURN DISTINCT b ORDER BY b.index, b.id, b.key"
        model = next(own for own in _Stored.__subclasses__() if own.__name__ == label)
        return [model.wrap(node) for (node,) in self.__node__.graph.run(query, id=self.__node__.identity)]

    return cached_property(neighbours)


class Release(_Stored):
    shaders = _step("-[:INCLUDES]->", "Shader")


class Application(_Stored):
    shaders = _step("-[:USES]->", "Shader")


class Shader(_Stored):
    _caption = "id"
    _programs = _step("-[:COMPILED_TO]->", "Program")
    used_by = _step("<-[:USES]-", "Application")

    @property
    def program(self) -> "Program":
        program: Program = self._programs[0]
        return program


class Program(_Stored):
    _caption = "hash"
    blocks = _step("-[:HAS_BLOCK]->", "Block")
    shaders = _step("<-[:COMPILED_TO]-", "Shader")
    motifs = _step("-[:HAS_MOTIF]->", "Motif")


class Block(_Stored):
    _caption = "index"
    instructions = _step("-[:CONTAINS]->", "Instruction")
    successors = _step("-[:FLOWS_TO]->", "Block")


class Instruction(_Stored):
    _caption = "text"
    readers = _step("-[:FEEDS]->", "Instruction")
    writers = _step("<-[:FEEDS]-", "Instruction")
    waits = _step("-[:AWAITED_BY]->", "Instruction")


class Motif(_Stored):
    _caption = "id"
    programs = _step("<-[:HAS_MOTIF]-", "Program")
