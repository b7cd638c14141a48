"""Reads rustdoc's JSON, and writes its types as Rust again."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Json = Any
STANDARD_CRATES = {"std", "core", "alloc"}


def tagged(value: Json) -> tuple[str, Json]:
    """The variant of an enum in the JSON, and what it holds."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def ids_in(value: Json) -> Iterator[int]:
    """Every type and trait that a signature names."""
    if isinstance(value, dict):
        if "path" in value:
            yield value["id"]
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from ids_in(part)


class Crate:
    def __init__(self, file: Path) -> None:
        crate = json.loads(file.read_text(encoding="utf-8"))
        self.items = {int(id): item for id, item in crate["index"].items() if not item["crate_id"]}
        self.origins = {int(id): entry["path"] for id, entry in crate["paths"].items()}
        # Every public path, from the crate's root.
        self.ids = dict(self.contents(crate["root"], ""))
        # Each item's own path, outside the prelude.
        self.paths = {id: path for path, id in self.ids.items() if not path.startswith("prelude::")}

    def contents(self, module: int, prefix: str) -> Iterator[tuple[str, int]]:
        for id in self.inner(module)["items"]:
            name = self.items[id]["name"]
            if self.kind(id) == "use":
                name, id = self.inner(id)["name"], self.inner(id)["id"]
            yield prefix + name, id
            if id in self.items and self.kind(id) == "module":
                yield from self.contents(id, f"{prefix}{name}::")

    def kind(self, id: int) -> str:
        return tagged(self.items[id]["inner"])[0]

    def inner(self, id: int) -> Json:
        return tagged(self.items[id]["inner"])[1]

    def is_foreign(self, id: int) -> bool:
        return id not in self.items and self.origins[id][0] not in STANDARD_CRATES

    def is_shorthand(self, id: int) -> bool:
        """Whether this is an alias with no type to fill in, which a program need not name."""
        if id not in self.items or self.kind(id) != "type_alias":
            return False
        return all("lifetime" in param["kind"] for param in self.inner(id)["generics"]["params"])

    def name(self, id: int) -> str:
        if id in self.paths:
            return self.paths[id]
        crate, module, *_ = path = self.origins[id]
        # Other crates define things in private modules, so their own paths would not do.
        return f"std::{module}::{path[-1]}" if crate in STANDARD_CRATES else str(path[-1])

    def path(self, path: Json) -> str:
        if self.is_shorthand(path["id"]):
            alias = self.inner(path["id"])
            written = self.type(alias["type"])
            for lifetime in alias["generics"]["params"]:
                written = written.replace(lifetime["name"], "'_")
            return written
        name = self.name(path["id"])
        if not path["args"]:
            return name
        form, args = tagged(path["args"])
        if form == "parenthesized":
            return f"{name}({self.types(args['inputs'])}){self.returns(args['output'])}"
        parts = [self.type(arg.get("type", arg)) for arg in args["args"]]
        for constraint in args["constraints"]:
            equal_to = self.type(constraint["binding"]["equality"]["type"])
            parts.append(f"{constraint['name']} = {equal_to}")
        return f"{name}<{', '.join(parts)}>" if parts else name

    def type(self, type: Json) -> str:
        form, inner = tagged(type)
        match form:
            case "primitive" | "generic" | "lifetime":
                return str(inner)
            case "resolved_path":
                return self.path(inner)
            case "tuple":
                return f"({self.types(inner)}{',' if len(inner) == 1 else ''})"
            case "slice":
                return f"[{self.type(inner)}]"
            case "array":
                return f"[{self.type(inner['type'])}; {inner['len']}]"
            case "borrowed_ref":
                lifetime = f"{inner['lifetime']} " if inner["lifetime"] else ""
                return (
                    f"&{lifetime}{'mut ' if inner['is_mutable'] else ''}{self.type(inner['type'])}"
                )
            case "impl_trait":
                return f"impl {self.bounds(inner)}"
            case "dyn_trait":
                return "dyn " + " + ".join(self.path(bound["trait"]) for bound in inner["traits"])
        raise NotImplementedError(f"cannot write the type {type}")

    def types(self, types: Iterable[Json]) -> str:
        return ", ".join(map(self.type, types))

    def returns(self, type: Json) -> str:
        return f" -> {self.type(type)}" if type else ""

    def bounds(self, bounds: Iterable[Json]) -> str:
        written = []
        for form, bound in map(tagged, bounds):
            if form == "trait_bound":
                written.append(
                    ("?" if bound["modifier"] == "maybe" else "") + self.path(bound["trait"])
                )
            elif form == "outlives":
                written.append(bound)
        return " + ".join(written)

    def generics(self, *lists: Json) -> tuple[list[str], list[str]]:
        """The parameters and the `where` clauses, as of an `impl` and its function together."""
        params, clauses = [], []
        for generics in lists:
            for param in generics["params"]:
                name, (form, inner) = param["name"], tagged(param["kind"])
                if form == "const":
                    params.append(f"const {name}: {self.type(inner['type'])}")
                elif form == "lifetime":
                    params.insert(0, name)
                elif not inner["is_synthetic"]:
                    params.append(f"{name}: {self.bounds(inner['bounds'])}".removesuffix(": "))
            for _, clause in map(tagged, generics["where_predicates"]):
                clauses.append(f"{self.type(clause['type'])}: {self.bounds(clause['bounds'])}")
        return params, clauses
