"""The real kernel, from a blank notebook."""

import os
import unittest
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar

import kernel
import nbformat
import run
from nbformat import v4

BUILDS = Path(os.environ["MATHGAMES_HOME"]) / "builds"


class BlankNotebook(unittest.TestCase):
    running: ClassVar[kernel.Kernel]

    @classmethod
    def setUpClass(cls) -> None:
        stack = ExitStack()
        cls.addClassCleanup(stack.close)
        cls.running = stack.enter_context(kernel.start())

    def shown(self, source: str) -> str:
        return kernel.text(self.running.run(source))

    def test_has_the_library_and_polars(self) -> None:
        self.assertEqual(self.shown("factor::ties(500)?"), "[6, 28, 496]")
        shown = self.shown('df!("n" => [3, 28])?.lazy().filter(col("n").gt(lit(5)))')
        self.assertEqual([line.strip() for line in shown.splitlines()][-1], "28")

    def test_keeps_frames_and_queries_whose_types_are_not_written(self) -> None:
        self.assertEqual(
            self.shown(
                'let own = df!("n" => [3, 28])?;'
                "let ours = study::factor::first_moves(30)?.frame()?;"
                'let tie = col("gain").eq(0);'
                "let ties = ours.clone().lazy().filter(tie.clone()).collect()?;"
            ),
            "",
        )
        self.assertEqual(self.shown("(own.height(), ours.height(), ties.height())"), "(2, 29, 2)")

    def test_a_board_has_a_picture_with_alt_text_and_a_plain_form(self) -> None:
        (output,) = self.running.run("frogs::Position::new(2, 2)?")
        self.assertEqual(sorted(output.data), ["image/png", "text/html", "text/plain"])
        self.assertRegex(output.data["text/html"], r'<img alt="[^"]+"')

    def test_mistakes_keep_the_variables(self) -> None:
        self.running.run("let mut game = factor::Position::new(25)?.play(23)?;")
        self.assertIn("Error: the board must be", self.shown("factor::opening(1)"))
        self.assertIn("no_such_thing", self.shown("let typo = no_such_thing();"))
        self.running.run("game = game.play(23)?;")
        self.running.run("game.turns()[5].pick")
        # Those two print their errors, which evcxr may deliver a cell late.
        self.assertIn("22", self.shown("game.margin()").splitlines())

    def test_a_second_kernel_has_its_own_variables_and_builds_nothing(self) -> None:
        self.running.run("let mine = 1;")
        with kernel.start() as second:
            second.run("let mine = 2;")
            self.assertEqual(kernel.text(second.run("mine")), "2")
            folder = Path(kernel.text(second.run('env!("CARGO_MANIFEST_DIR")')))
        self.assertEqual(self.shown("mine"), "1")
        libraries = list(folder.glob("target/*/debug/deps/libpolars_core-*"))
        self.assertTrue(libraries)
        for library in libraries:
            original = BUILDS / "seed" / library.relative_to(folder)
            self.assertEqual(library.stat().st_mtime, original.stat().st_mtime)


class Runner(unittest.TestCase):
    def test_reports_an_old_output_and_a_failed_cell(self) -> None:
        old = v4.new_output("execute_result", {"text/plain": "[6]"}, execution_count=1)
        cells = [
            v4.new_code_cell("factor::ties(30)?", outputs=[old]),
            v4.new_code_cell("factor::ties(1)?"),
        ]
        with TemporaryDirectory() as folder:
            path = Path(folder) / "old.ipynb"
            nbformat.write(v4.new_notebook(cells=cells), path)
            out_of_date, failed = run.run(path, save=False)
        self.assertIn("cell 1 is out of date", out_of_date)
        self.assertIn("+[6, 28]", out_of_date)
        self.assertRegex(failed, "cell 2 (failed|stopped)")
