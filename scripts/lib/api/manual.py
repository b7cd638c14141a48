"""Finds the names that a release shows its users."""

import json
import re
from collections.abc import Container, Iterator
from pathlib import Path

# The notebooks of earlier releases count too, since their readers still have them.
PAGES = ["README.md", "docs/*.md", "examples/*.md", "notebooks/*.ipynb", "tests/released/*/*.ipynb"]
FOR_DEVELOPERS = "developing.md"

# The lines that start an evcxr notebook are fenced as text.
RUST = {"rust", "{rust}", "text"}

FENCE = re.compile(r"^```([^`\s]*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
SPAN = re.compile(r"`([^`\n]+)`")
# A word or a path that is no method or field, and the bracket if it is called.
PATH = re.compile(r"(?<![\w.:])(?:mathgames::)?(\w+(?:::\w+)*)(\(?)")
MEMBER = re.compile(r"(?:^|\.|::)(\w+)")


def markdown(page: Path) -> str:
    text = page.read_text(encoding="utf-8")
    if page.suffix != ".ipynb":
        return text
    cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(text)["cells"]]
    return "\n\n".join(f"```rust\n{text}\n```" if kind == "code" else text for kind, text in cells)


def passages(release: Path) -> Iterator[list[str]]:
    """Each block of Rust, and the code spans of each paragraph or table."""
    pages = (page for pattern in PAGES for page in release.glob(pattern))
    for text in (markdown(page) for page in pages if page.name != FOR_DEVELOPERS):
        yield from ([code] for language, code in FENCE.findall(text) if language in RUST)
        yield from map(SPAN.findall, FENCE.sub("", text).split("\n\n"))


def members(release: Path) -> set[str]:
    """The words that may name a method, a field or a variant, of whichever type."""
    return {name for codes in passages(release) for code in codes for name in MEMBER.findall(code)}


def resolve(written: str, scope: str, public: Container[str]) -> Iterator[str]:
    """`factor::Position::new` is a module, a type, and then a member that has no path."""
    path = scope
    for name in written.split("::"):
        if path + name not in public:
            return
        yield path + name
        path += name + "::"


def paths(release: Path, public: Container[str]) -> Iterator[str]:
    """The public paths that are shown.

    A passage may name a module once, as in "`divisors::kind(n)`, `is_prime(n)`". A word that is
    neither called nor a type is often a column, so it counts only in a list that a path begins.
    """
    for codes in passages(release):
        modules: set[str] = set()
        is_in_list = False
        for code in codes:
            found: list[str] = []
            for written, is_called in PATH.findall(code):
                scopes = {"", "prelude::"}
                if is_called or written[0].isupper() or (is_in_list and written == code):
                    scopes |= modules
                found = [path for scope in scopes for path in resolve(written, scope, public)]
                yield from found
                if "::" in written:
                    modules |= {path + "::" for path in found}
            is_in_list = bool(found and re.fullmatch(r"[\w:]+", code))
