"""A py2neo object model, for walking from a release down to its instructions."""

from typing import Any

from py2neo.ogm import Model, RelatedFrom, RelatedTo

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


class Release(_Stored):
    shaders = RelatedTo("Shader", "INCLUDES")


class Application(_Stored):
    shaders = RelatedTo("Shader", "USES")


class Shader(_Stored):
    _caption = "id"
    _programs = RelatedTo("Program", "COMPILED_TO")
    used_by = RelatedFrom("Application", "USES")

    @property
    def program(self) -> "Program":
        program: Program = next(iter(self._programs))
        return program


class Program(_Stored):
    _caption = "hash"
    _blocks = RelatedTo("Block", "HAS_BLOCK")
    shaders = RelatedFrom("Shader", "COMPILED_TO")
    motifs = RelatedTo("Motif", "HAS_MOTIF")

    @property
    def blocks(self) -> list["Block"]:
        return sorted(self._blocks, key=lambda block: block.index)


class Block(_Stored):
    _caption = "index"
    _instructions = RelatedTo("Instruction", "CONTAINS")
    successors = RelatedTo("Block", "FLOWS_TO")

    @property
    def instructions(self) -> list["Instruction"]:
        return sorted(self._instructions, key=lambda instruction: instruction.index)


class Instruction(_Stored):
    _caption = "text"
    readers = RelatedTo("Instruction", "FEEDS")
    writers = RelatedFrom("Instruction", "FEEDS")
    waits = RelatedTo("Instruction", "AWAITED_BY")


class Motif(_Stored):
    _caption = "id"
    programs = RelatedFrom("Program", "HAS_MOTIF")
