"""`report --run` and `--watch --run`, with the real kernel."""

import html
import os
import re
import signal
import subprocess
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import nbformat
import psutil
from kernel import PATIENCE_SECONDS
from nbformat import v4

REPORT = os.environ["REPORT"]
EXAMPLE = Path(__file__).parents[2] / "examples" / "literate.md"


def cell(code: str) -> str:
    return f"```{{rust}}\n{code}\n```\n\n"


def words(page: str) -> str:
    """What a reader sees of a page."""
    body = re.sub(r"(?s)<(style|title).*?</\1>|<[^>]*>", " ", page)
    return " ".join(html.unescape(body).split())


class Folder(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory()))
        (self.folder / "mine").mkdir()

    def write(self, name: str, text: str) -> None:
        (self.folder / "mine" / name).write_text(text)

    def start(self, *arguments: str | Path) -> subprocess.Popen[str]:
        pipe = subprocess.PIPE
        command = [REPORT, "--run", "--from", *arguments]
        process = subprocess.Popen(command, cwd=self.folder, stdout=pipe, stderr=pipe, text=True)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def wait_until(self, is_done: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS / 4
        while not is_done():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)


class Run(Folder):
    def paper(self, source: str | Path) -> str:
        process = self.start(source)
        said = process.communicate()[1]
        self.assertEqual(process.returncode, 0, said)
        self.assertIn("running cell 1 of", said)
        self.assertNotIn("warning", said)
        return words((self.folder / "reports" / f"{Path(source).stem}.html").read_text())

    def failure(self, text: str, *arguments: str) -> str:
        self.write("paper.md", text)
        process = self.start("mine/paper.md", *arguments)
        said = process.communicate()[1]
        self.assertEqual(process.returncode, 1, said)
        self.assertFalse((self.folder / "reports").exists())
        return said[said.index("error: ") :]

    def test_the_example_computes_its_numbers(self) -> None:
        paper = self.paper(EXAMPLE)
        self.assertIn("Of the 23 oases with both piles below 30, only 3 change", paper)
        self.assertIn("900 positions, and 20 of the 23 oases stayed where they were", paper)
        self.assertIn("Figure 1. The oases with both piles below 30", paper)
        self.assertIn("let size = 30", paper.replace(" ;", ";"))
        self.assertNotIn("kept", paper)

    def test_a_sentence_follows_its_code_in_the_folder_of_the_file(self) -> None:
        self.write("n.txt", "12000")
        source = (
            cell('let mut n: i64 = std::fs::read_to_string("n.txt")?.parse()?; let me = "<b>1";')
            + "`{rust} n`, `{rust} -n`, `{rust} 1.0 / 8128.0`, `{rust} me`, `{rust} n.to_string()`"
            + ', [`{rust} ""`] and `n`.\n\n'
            + cell('//| output: false\nn += 1; df!("n" => [n])?.save_csv("n.csv")?; "hidden"')
            + "```rust\nn += 100;\n```\n\n"
            + cell("//| eval: false\nn += 1000;")
            + cell("//| tags: [raises-exception]\nfactor::ties(1)?")
            + 'Now `{rust} df!("n" => [1, n])?.lazy().select([col("n").max()])`.'
            + "\n\n![Saved](n.csv)\n"
        )
        self.write("paper.qmd", source)
        paper = self.paper("mine/paper.qmd")
        self.assertIn("12,000, −12,000, 0.000123031, <b>1, 12000, [] and n", paper)
        self.assertRegex(
            paper, r"Error: the board must be .* Now 12,001\. Table 1\. Saved n 12,?001"
        )
        self.assertNotIn("hidden", paper)
        self.assertEqual((self.folder / "mine/paper.qmd").read_text(), source)

    def test_a_notebook_gets_fresh_outputs_and_is_not_changed(self) -> None:
        stale = v4.new_output("execute_result", {"text/plain": "stale"}, execution_count=1)
        cells = [
            v4.new_code_cell("let board: u64 = 100;", metadata={"tags": ["remove-cell"]}),
            v4.new_code_cell("factor::ties(board)?", outputs=[stale]),
            v4.new_markdown_cell("That was on `{rust} board`."),
            v4.new_code_cell('panic!("meant");', metadata={"tags": ["raises-exception"]}),
        ]
        source = nbformat.writes(v4.new_notebook(cells=cells))
        self.write("book.ipynb", source)
        self.assertEqual(self.paper("mine/book.ipynb"), "[6, 28] That was on 100. Error: meant")
        self.assertEqual((self.folder / "mine/book.ipynb").read_text(), source)

    def test_a_failure_names_its_file_line_and_message(self) -> None:
        for text, cause in [
            (cell("//| label: fig-a\nlet a = 4;\nassert_eq!(a, 5);"), r"6: .*left == right"),
            (cell("let a = 4;\nlet b = c;"), "5: .*cannot find value `c`"),
            ("`{rust} 1` and\n`{rust} factor::ties(1)?` and `{rust} 2`", "4: .*the board must be"),
        ]:
            said = self.failure("# Mine\n\n" + text)
            self.assertRegex(said, r"^error: mine/paper\.md, line " + cause)

    def test_a_cell_has_a_time_limit(self) -> None:
        said = self.failure(cell("loop { std::hint::spin_loop() }"), "--cell-time", "2")
        self.assertRegex(said, "line 2: the cell was stopped after 2 seconds.*--cell-time")

    def test_ctrl_c_leaves_no_kernel(self) -> None:
        self.write(
            "paper.md", cell('std::fs::write("began", "")?; loop { std::hint::spin_loop() }')
        )
        process = self.start("mine/paper.md")
        self.wait_until((self.folder / "mine/began").exists)
        kernel = psutil.Process(process.pid).children(recursive=True)
        self.assertGreaterEqual(len(kernel), 3)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)
        self.wait_until(
            lambda: all(not one.is_running() or one.status() == "zombie" for one in kernel)
        )


class Watch(Folder):
    def test_prose_runs_no_cell_and_code_or_data_runs_them_all(self) -> None:
        log = self.folder / "mine" / "log"
        first = cell(
            'let old = std::fs::read_to_string("log").unwrap_or_default();\n'
            'std::fs::write("log", old + "x")?;\n'
            'let n = notebook::read_csv("n.csv")?.total("n")?;'
        )
        self.write("n.csv", "n\n1\n")
        self.write("paper.md", first + "One `{rust} n`.")
        process = self.start("mine/paper.md", "--watch", "--no-open")
        assert process.stdout
        address = process.stdout.readline().strip()

        def shows(text: str, runs: int) -> None:
            def page() -> str:
                with urlopen(address) as response:
                    return words(response.read().decode())

            self.wait_until(lambda: re.search(text, page()))
            self.assertEqual(len(log.read_text()), runs)

        shows("One 1", 1)
        self.write("paper.md", "# Moved\n\n" + first + "Two `{rust} n`.")
        shows("Two 1", 1)
        self.write("n.csv", "n\n1\n6\n")
        shows("Two 7", 2)
        self.write("paper.md", first + cell("assert!(n < 0.0);"))
        shows("Two 7.*line 8: the cell failed", 3)
        self.write("paper.md", first + cell("loop { std::hint::spin_loop() }"))
        self.wait_until(lambda: len(log.read_text()) == 4)
        self.write("paper.md", first + "Three `{rust} n + 1.0`.")
        shows(r"^Three 8\.$", 5)
