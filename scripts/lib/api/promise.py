"""Prints a program that uses all of the API that a release showed its users, and no more.

Usage: promise.py RELEASE_FOLDER ITS_RUSTDOC_JSON

An item is promised if the release's manual shows it, or if a promised signature names it. Of a
promised type, so are the methods, fields and variants whose names the manual shows.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import manual
from rustdoc import Crate, Json, ids_in, tagged

HEAD = """\
#![allow(warnings)]
use mathgames::prelude::plotters::{coord::Shift, prelude::{BitMapBackend, DrawingArea}};
use mathgames::prelude::polars::prelude::*;
use mathgames::*;"""

# A program relies on these without naming them.
STANDARD_TRAITS = {
    *("Clone", "Copy", "Debug", "Default", "Display", "Error", "FromStr", "Iterator"),
    *("Eq", "Hash", "Ord", "PartialEq", "PartialOrd", "Send", "Sync"),
}


def implementing(trait: int) -> Json:
    """The generics `<This: Trait>`."""
    bound = {"trait_bound": {"trait": {"id": trait, "args": None}, "modifier": "none"}}
    this = {"name": "This", "kind": {"type": {"bounds": [bound], "is_synthetic": False}}}
    return {"params": [this], "where_predicates": []}


class Promise:
    """The promised items of a crate, and functions that use each as the release declared it."""

    def __init__(self, crate: Crate, members: set[str]) -> None:
        self.crate = crate
        self.members = members
        self.promised: set[int] = set()
        # Each is a function, under the name of what it uses.
        self.uses: list[tuple[str, str]] = []

    def add(self, id: int) -> None:
        if id in self.promised or id not in self.crate.paths or id not in self.crate.items:
            return
        self.promised.add(id)
        name, inner = self.crate.name(id), self.crate.inner(id)
        match self.crate.kind(id):
            case "function":
                self.call(name, inner, [])
            case "constant":
                self.reach(inner)
                self.use(name, [], "", self.crate.returns(inner["type"]), name)
            case "type_alias":
                self.reach(inner)
            case "trait":
                self.methods(name, "This", inner["items"], implementing(id))
            case "struct" | "enum":
                self.data(id, name, inner)

    def reach(self, signature: Json) -> None:
        for id in ids_in(signature):
            self.add(id)

    def shown(self, ids: list[int]) -> list[int]:
        return [id for id in ids if self.crate.items[id]["name"] in self.members]

    def use(
        self, name: str, generics: list[Json], inputs: str, returns: str, body: str, owner: str = ""
    ) -> None:
        """Adds a function, in which `Self` stands for the `owner`."""
        params, clauses = self.crate.generics(*generics)
        if "'this" in inputs:
            params.insert(0, "'this")
        angled = f"<{', '.join(params)}>" if params else ""
        where = f" where {', '.join(clauses)}" if clauses else ""
        function = f"{angled}({inputs}){returns}{where} {{ {body} }}"
        self.uses.append((name, re.sub(r"\bSelf\b", owner, function)))

    def call(self, name: str, function: Json, generics: list[Json], owner: str = "") -> None:
        """Passes on arguments of the release's types, so that a parameter may come to take more."""
        self.reach([function, generics])
        inputs = {param: self.crate.type(type) for param, type in function["sig"]["inputs"]}
        returns = self.crate.returns(function["sig"]["output"])
        receiver = inputs.pop("self", "")
        params = [f"{param}: {type}" for param, type in inputs.items()]
        method = name.rpartition("::")[2]
        callee = f"this.{method}" if receiver else f"<{owner}>::{method}" if owner else name
        if receiver.startswith("&"):
            # What a method returns borrows from its receiver, which a function must spell out.
            receiver = receiver.replace("&", "&'this ")
            returns = re.sub("&(?!')", "&'this ", returns).replace("'_", "'this")
        if receiver:
            params.insert(0, f"this: {receiver}")
        body = f"{callee}({', '.join(inputs)})"
        self.use(name, [*generics, function["generics"]], ", ".join(params), returns, body, owner)

    def methods(self, name: str, owner: str, ids: list[int], generics: Json) -> None:
        for id in self.shown(ids):
            if self.crate.kind(id) == "function":
                method = self.crate.items[id]["name"]
                self.call(f"{name}::{method}", self.crate.inner(id), [generics], owner)

    def data(self, id: int, name: str, data: Json) -> None:
        params = [param["name"] for param in data["generics"]["params"]]
        type = f"{name}<{', '.join(params)}>" if params else name
        is_closed = "non_exhaustive" not in self.crate.items[id]["attrs"]
        if self.crate.kind(id) == "struct":
            self.fields(name, type, data["kind"], data["generics"])
        else:
            # A program may match every variant of an enum that cannot grow.
            variants = data["variants"] if is_closed else self.shown(data["variants"])
            paths = [f"{name}::{self.crate.items[variant]['name']}" for variant in variants]
            for path, variant in zip(paths, variants, strict=True):
                self.fields(path, type, self.crate.inner(variant)["kind"], data["generics"])
            if paths:
                arms = [f"{path} {{ .. }}" for path in paths] + ([] if is_closed else ["_"])
                body = f"match this {{ {' | '.join(arms)} => {{}} }}"
                self.use(name, [data["generics"]], f"this: {type}", "", body)
        for impl in map(self.crate.inner, data["impls"]):
            if not impl["trait"]:
                self.methods(name, self.crate.type(impl["for"]), impl["items"], impl["generics"])
            elif self.is_standard(impl):
                self.reach(self.associated_types(impl))

    def fields(self, name: str, type: str, shape: Json, generics: Json) -> None:
        form, inner = tagged(shape)
        if not inner:
            return
        # A tuple's private fields are null.
        ids = [id for id in inner if id] if form == "tuple" else self.shown(inner["fields"])
        for id in ids:
            field, held = self.crate.items[id]["name"], self.crate.inner(id)
            self.reach(held)
            body = f"let {name} {{ {field}: field, .. }} = this else {{ panic!() }}; field"
            returns = f" -> &{self.crate.type(held)}"
            self.use(f"{name}::{field}", [generics], f"this: &{type}", returns, body)

    def is_standard(self, impl: Json) -> bool:
        is_its_own = not impl["blanket_impl"] and not impl["is_negative"]
        return is_its_own and self.crate.origins[impl["trait"]["id"]][-1] in STANDARD_TRAITS

    def associated_types(self, impl: Json) -> dict[str, Json]:
        ids = [id for id in impl["items"] if self.crate.kind(id) == "assoc_type"]
        return {self.crate.items[id]["name"]: self.crate.inner(id)["type"] for id in ids}

    def implementations(self) -> None:
        """Those that join promised types and traits. They promise no new name, so they come last."""
        traits: dict[tuple[str, str], tuple[Json, set[str]]] = {}
        for id in self.crate.items:
            impl = self.crate.inner(id)
            if self.crate.kind(id) != "impl" or not impl["trait"] or impl["blanket_impl"]:
                continue
            # Which types meet a bound of polars's is for polars to say.
            if any(self.crate.is_foreign(bound) for bound in ids_in(impl["generics"])):
                continue
            ours = self.crate.items.keys() & ids_in([impl["trait"], impl["for"], impl["generics"]])
            if ours <= self.promised and (impl["trait"]["id"] in ours or self.is_standard(impl)):
                trait = self.crate.path(impl["trait"])
                for name, type in self.associated_types(impl).items():
                    trait += f"<{name} = {self.crate.type(type)}>"
                key = self.crate.type(impl["for"]), str(impl["generics"])
                traits.setdefault(key, (impl["generics"], set()))[1].add(trait)
        for (type, _), (generics, names) in traits.items():
            body = f"fn is<T: ?Sized + {' + '.join(sorted(names))}>() {{}} is::<{type}>()"
            self.use(f"traits of {type}", [generics], "", "", body, type)

    def functions(self) -> Iterator[str]:
        seen: Counter[str] = Counter()
        for name, function in sorted(self.uses):
            name = "_".join(re.findall(r"\w+", name))
            seen[name] += 1
            yield f"fn {name}_{seen[name]}{function}" if seen[name] > 1 else f"fn {name}{function}"


def main() -> None:
    release, crate = Path(sys.argv[1]), Crate(Path(sys.argv[2]))
    shown = set(manual.paths(release, crate.ids))
    # A trait's methods are called without its name.
    traits = {id for id in crate.items if crate.kind(id) == "trait"}
    shown |= {
        path for path in crate.ids if path.startswith("prelude::") and crate.ids[path] in traits
    }
    # In a module that the prelude imports, an item's own path is enough.
    shown = {crate.paths[crate.ids[path]] if path.count("::") > 1 else path for path in shown}

    promise = Promise(crate, manual.members(release))
    for path in sorted(shown):
        promise.add(crate.ids[path])
    promise.implementations()
    print(HEAD, *(f"use mathgames::{path} as _;" for path in sorted(shown)), sep="\n")
    print(*promise.functions(), sep="\n")


if __name__ == "__main__":
    main()
