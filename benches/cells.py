"""Times the kernel once it is set up, beside the last release's. Run it with scripts/bench kernel."""

import os
import statistics
import sys
import time
from collections.abc import Callable
from time import perf_counter

import kernel
import nbformat
from run import fault

STARTS = 5
FIRST_CELL = "let x = 5;"
# A `let` with no type makes evcxr read the library, to work the type out.
FIRST_GAME = "let game = factor::Position::new(25)?;\ngame"
OWN_LOOP = "(2..=20_000_u64).filter(|n| (1..*n).filter(|d| n % d == 0).sum::<u64>() == *n).count()"
READING_SECONDS = 15


def time_cell(running: kernel.Kernel, source: str, tags: list[str]) -> float:
    began = perf_counter()
    outputs = running.run(source)
    took = perf_counter() - began
    if problem := fault(nbformat.v4.new_code_cell(source, metadata={"tags": tags}), outputs):
        sys.exit(f"a cell {problem}")
    return took


def time_from_start(source: str) -> float:
    began = perf_counter()
    with kernel.start() as running:
        time_cell(running, source, [])
        return perf_counter() - began


def time_after_reading(source: str) -> float:
    with kernel.start() as running:
        time.sleep(READING_SECONDS)
        return time_cell(running, source, [])


def race(what: str, release: str, measure: Callable[[], float], runs: int) -> None:
    """Takes turns between the two kernels, so that both meet the same noise."""
    times: dict[str, list[float]] = {os.environ["JUPYTER_DATA_DIR"]: [], release: []}
    for _ in range(runs):
        for folder in reversed(times):
            os.environ["JUPYTER_DATA_DIR"] = folder
            times[folder].append(measure())
    ours, theirs = map(statistics.median, times.values())
    print(f"{what}: {ours:.1f} s, against {theirs:.1f} s ({ours / theirs:.2f})", flush=True)


def time_notebook(path: str, level: int) -> list[float]:
    cells = [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]
    tagged = [(cell.source, cell.metadata.get("tags", [])) for cell in cells]
    with kernel.start() as running:
        running.run(f":opt {level}")
        # The cells that write papers are timed as `report`, and one needs a saved notebook.
        return [time_cell(running, *cell) for cell in tagged if "remove-cell" not in cell[1]]


def main(release: str, *notebooks: str) -> None:
    race("Start to `let x = 5;`", release, lambda: time_from_start(FIRST_CELL), STARTS)
    race("Start to a first game", release, lambda: time_from_start(FIRST_GAME), STARTS)
    race("A first game, after reading", release, lambda: time_after_reading(FIRST_GAME), 1)
    for level in (0, 1):
        times = [took for path in notebooks for took in time_notebook(path, level)]
        with kernel.start() as running:
            running.run(f":opt {level}\n{FIRST_GAME}")
            own = time_cell(running, OWN_LOOP, [])
        median, slowest = statistics.median(times), max(times)
        print(
            f":opt {level}: median {median:.2f} s, slowest {slowest:.1f} s, of {len(times)} cells"
        )
        print(f":opt {level}: perfect numbers by trial division {own:.1f} s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
