"""Times `report --watch` and `--run`, beside Jupyter and Quarto. Run it with scripts/bench paper."""

import os
import re
import shutil
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.request import urlopen

RUNS = 3
SAVES = 7
PATIENCE_SECONDS = 300
MARK = "The end, as saved for the time numbered"


def timed(command: list[str]) -> float:
    began = perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return perf_counter() - began


def race(what: str, ours: Callable[[], float], peer: str, theirs: Callable[[], float]) -> None:
    """Takes turns, so that both meet the same noise."""
    own, other = map(
        statistics.median, zip(*[(ours(), theirs()) for _ in range(RUNS)], strict=True)
    )
    print(f"{what}: {own:.2f} s, against {other:.2f} s for {peer} ({own / other:.3f})", flush=True)


@contextmanager
def preview(command: list[str]) -> Iterator[str]:
    """The address that a preview prints."""
    pipe, both = subprocess.PIPE, subprocess.STDOUT
    with subprocess.Popen(command, stdout=pipe, stderr=both, text=True, process_group=0) as server:
        try:
            found = (re.search(r"http://[\w.:/]+", line) for line in server.stdout or [])
            yield next(filter(None, found))[0]
        finally:
            os.killpg(server.pid, signal.SIGINT)


def time_saves(command: list[str], source: Path) -> float:
    """The median time from saving a change of prose until the server has the new page."""
    text, times = source.read_text(), []
    with preview(command) as address:
        for save in range(SAVES):
            time.sleep(1)
            source.write_text(f"{text}\n\n{MARK} {save}.\n")
            began, page = perf_counter(), ""
            while f"{MARK} {save}." not in page:
                if perf_counter() - began > PATIENCE_SECONDS:
                    sys.exit(f"{command} never showed the change")
                time.sleep(0.01)
                with suppress(OSError), urlopen(address) as response:
                    page = " ".join(response.read().decode().split())
            times.append(perf_counter() - began)
    source.write_text(text)
    return statistics.median(times)


def main(report: str, jupyter: str, *quarto: str) -> None:
    watch = [report, "--watch", "--no-open"]
    timed([report, "factor", "--format", "md", "--out", "ours"])
    ours = Path("ours/factor.md")
    print(f"A save of our Factor paper: {time_saves([*watch, '--from', str(ours)], ours):.2f} s")
    Path("mine.md").write_text("Mine.")
    Path("paper.toml").write_text(
        'papers = "factor"\n[[sections]]\ntitle = "Mine"\nfile = "mine.md"'
    )
    section = time_saves([*watch, "--paper", "paper.toml", "--out", "paper"], Path("mine.md"))
    print(f"A save of a section in it, with --paper: {section:.2f} s", flush=True)

    run, notebook = [report, "--run", "--from"], "4-frogs.ipynb"
    execute = [jupyter, "execute", notebook]
    race("--run", lambda: timed([*run, notebook]), "jupyter execute", lambda: timed(execute))

    # Quarto has spans for Python and Julia only, so both get the example with its spans as text.
    source = Path("literate.qmd")
    text = re.sub(r"`\{rust\} [^`]*`", "some", Path("literate.md").read_text())
    source.write_text(text.replace("---\n", "---\njupyter: mathgames\n", 1))
    render = [*quarto, "render", str(source), "--to", "html", "--no-execute-daemon"]
    race("--run", lambda: timed([*run, str(source)]), "quarto render", lambda: timed(render))
    own = time_saves([*watch, "--run", "--from", str(source)], source)
    other = time_saves([*quarto, "preview", str(source), "--no-browser"], source)
    print(
        f"A save of prose: {own:.2f} s, against {other:.2f} s for quarto preview ({own / other:.3f})"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for name in ["examples/literate.md", "notebooks/4-frogs.ipynb"]:
            shutil.copy(name, folder)
        os.chdir(folder)
        main(*sys.argv[1:])
