"""Runs notebooks, and fails on a cell's error or on a saved output that is out of date."""

import argparse
import difflib
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import kernel
import nbformat
from nbformat import NotebookNode

# The one kind of cell that may show an error, and must.
SHOWS_AN_ERROR = "shows-an-error"


def fault(cell: NotebookNode, outputs: list[NotebookNode]) -> str | None:
    """Says what went wrong in a cell, if anything did."""
    shown = kernel.text(outputs)
    # evcxr reports a panic or a failed `?` as printed text, and calls the cell a success.
    if any(output.output_type != "execute_result" for output in outputs):
        return f"failed or printed:\n{shown}"
    if not outputs and not cell.source.rstrip().endswith((";", "}")):
        return "stopped before its last line"
    has_error = any(line.startswith("Error: ") for line in shown.splitlines())
    if has_error != (SHOWS_AN_ERROR in cell.metadata.get("tags", [])):
        return f"{'shows' if has_error else 'should show'} an error:\n{shown}"
    return None


def change(saved: list[NotebookNode], fresh: list[NotebookNode]) -> str:
    """How an output differs from the saved one."""
    old, new = kernel.text(saved).splitlines(), kernel.text(fresh).splitlines()
    lines = list(difflib.unified_diff(old, new, "saved", "fresh", lineterm=""))
    return "\n".join(lines[:30]) or "(in its picture or its HTML)"


def run(path: Path, save: bool) -> list[str]:
    """Runs a notebook from top to bottom, and returns its problems."""
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    problems: list[str] = []
    with kernel.start() as running:
        for count, cell in enumerate(cells, start=1):
            outputs = running.run(cell.source)
            if problem := fault(cell, outputs):
                return [*problems, f"{path}: cell {count} {problem}"]
            for output in outputs:
                output.execution_count = count
            if not save and outputs != cell.outputs:
                problems.append(
                    f"{path}: cell {count} is out of date; run scripts/refresh-notebooks\n"
                    + change(cell.outputs, outputs)
                )
            cell.outputs, cell.execution_count = outputs, count
    if save:
        nbformat.write(notebook, path)
    print(f"{path}: ran {len(cells)} cells", flush=True)
    return problems


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="+", type=Path)
    parser.add_argument("--save", action="store_true", help="save the outputs; do not compare")
    args = parser.parse_args()
    with ThreadPoolExecutor(max_workers=2) as pool:
        results = pool.map(lambda path: run(path, args.save), args.notebooks)
        problems = [problem for result in results for problem in result]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
