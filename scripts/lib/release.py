"""The steps of scripts/release that are the same on every system."""

import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def write_licences(path: Path) -> None:
    """Most crates may be passed on, built, only with their notices."""
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    host = subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={host}"))

    crates_by_notice: dict[str, list[str]] = defaultdict(list)
    for crate in metadata["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            for notice in notices(Path(crate["manifest_path"]).parent) or [crate["license"]]:
                crates_by_notice[notice].append(crate["name"])
    sections = [
        f"== {', '.join(crates)} ==\n\n{notice}\n" for notice, crates in crates_by_notice.items()
    ]
    heading = "The programs hold these crates, under these licences.\n"
    path.write_text("\n".join([heading, *sections]), encoding="utf-8")


def notices(crate: Path) -> list[str]:
    starts = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE")
    files = [path for path in sorted(crate.rglob("*")) if path.name.upper().startswith(starts)]
    texts = [path.read_text(encoding="utf-8", errors="replace") for path in files if path.is_file()]
    return list(dict.fromkeys(text.strip() for text in texts))


def write_archive(wheel: Path, system: str) -> None:
    """The wheel's programs and licences, for a computer that has no Python."""
    version = wheel.name.split("-")[1]
    name = f"mathgames-{version}-{system}"
    with tempfile.TemporaryDirectory() as work, zipfile.ZipFile(wheel) as packed:
        folder = Path(work, name)
        folder.mkdir()
        for inside in map(Path, packed.namelist()):
            if inside.parent.name in ("scripts", "licenses"):
                file = folder / inside.name
                file.write_bytes(packed.read(inside.as_posix()))
                file.chmod(0o755 if inside.parent.name == "scripts" else 0o644)
        kind = "zip" if "windows" in system else "gztar"
        shutil.make_archive(str(wheel.with_name(name)), kind, work, name)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["licences", path]:
            write_licences(Path(path))
        case ["archive", wheel, system]:
            write_archive(Path(wheel), system)
        case _:
            sys.exit("run scripts/release instead")
