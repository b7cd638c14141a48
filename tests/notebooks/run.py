"""Runs notebooks, and fails on a cell's error or on a saved output that is out of date."""

import argparse
import difflib
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal

import kernel
import nbformat
from nbformat import NotebookNode, v4

# The one kind of cell that may show an error, and must.
SHOWS_AN_ERROR = {"raises-exception", "shows-an-error"}
# A Markdown cell with a folded answer, and the code in that.
ANSWER = re.compile(r"<details>.*</details>", re.DOTALL)
CODE = re.compile(r"```rust\n(.*?)```", re.DOTALL)


def fault(cell: NotebookNode, outputs: list[NotebookNode]) -> str | None:
    """Says what went wrong in a cell, if anything did."""
    shown = kernel.text(outputs)
    kinds = kernel.kinds(outputs)
    if "stream" in kinds:
        return f"printed:\n{shown}"
    if not outputs and not cell.source.rstrip().endswith((";", "}")):
        return "stopped before its last line"
    has_error = "error" in kinds
    if has_error != bool(SHOWS_AN_ERROR.intersection(cell.metadata.get("tags", []))):
        return f"{'shows' if has_error else 'should show'} an error:\n{shown}"
    return None


def change(saved: list[NotebookNode], fresh: list[NotebookNode]) -> str:
    """How an output differs from the saved one."""
    old, new = kernel.text(saved).splitlines(), kernel.text(fresh).splitlines()
    lines = list(difflib.unified_diff(old, new, "saved", "fresh", lineterm=""))
    return "\n".join(lines[:30]) or "(in its picture or its HTML)"


def try_answers(notebook: NotebookNode, running: kernel.Kernel) -> Iterator[str]:
    """Runs the code of each folded answer, as a reader would paste it, and yields its problems."""
    for cell in notebook.cells:
        answers = CODE.findall("".join(ANSWER.findall(cell.source)))
        if "**Try it.**" in cell.source and not answers:
            yield f"{cell.id} has no answer"
        for code in answers:
            if problem := fault(v4.new_code_cell(code), running.run(code)):
                yield f"the answer in {cell.id} {problem}"


def run(path: Path, mode: Literal["compare", "save", "released"]) -> list[str]:
    """Runs a notebook from top to bottom, and returns its problems."""
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    problems: list[str] = []
    count = 0
    with kernel.start() as running:
        for cell in notebook.cells:
            if cell.cell_type != "code":
                continue
            # As a reader saves it, for the last cell makes a paper of it.
            nbformat.write(notebook, running.folder / path.name)
            count += 1
            outputs = running.run(cell.source)
            if problem := fault(cell, outputs):
                return [*problems, f"{path}: cell {count} {problem}"]
            for output in outputs:
                if output.output_type == "execute_result":
                    output.execution_count = count
            if mode == "compare" and outputs != cell.outputs:
                problems.append(
                    f"{path}: cell {count} is out of date; run scripts/refresh notebooks\n"
                    + change(cell.outputs, outputs)
                )
            # Wording may change after a release, but what was shown must still be.
            if mode == "released" and len(outputs) != len(cell.outputs):
                problems.append(f"{path}: cell {count}\n" + change(cell.outputs, outputs))
            cell.outputs, cell.execution_count = outputs, count
        problems += [f"{path}: {problem}" for problem in try_answers(notebook, running)]
    if mode == "save":
        nbformat.write(notebook, path)
    print(f"{path}: ran {count} cells", flush=True)
    return problems


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="+", type=Path)
    for mode, does in [("save", "save the outputs"), ("released", "allow outputs to differ")]:
        parser.add_argument(f"--{mode}", dest="mode", action="store_const", const=mode, help=does)
    args = parser.parse_args()
    with ThreadPoolExecutor(max_workers=2) as pool:
        results = pool.map(lambda path: run(path, args.mode or "compare"), args.notebooks)
        problems = [problem for result in results for problem in result]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
