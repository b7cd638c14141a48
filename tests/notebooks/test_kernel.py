"""The real kernel, from a blank notebook."""

import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

import kernel
import nbformat
import run
from nbformat import v4


class BlankNotebook(kernel.Cells):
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
        forms = ["application/vnd.mathgames+json", "image/png", "text/html", "text/plain"]
        self.assertEqual(sorted(output.data), forms)
        self.assertRegex(output.data["text/html"], r'<img alt="[^"]+"')

    def test_mistakes_keep_the_variables(self) -> None:
        self.running.run("let mut game = factor::Position::new(25)?.play(23)?;")
        self.assertIn("Error: the board must be", self.failure("factor::opening(1)"))
        self.assertIn("no_such_thing", self.failure("let typo = no_such_thing();"))
        self.assertRegex(self.failure("game = game.play(23)?;"), "^Error: 23 ")
        self.assertIn("index out of bounds", self.failure("game.turns()[5].pick"))
        self.assertEqual(self.shown("game.margin()"), "22")

    def test_the_types_of_ordinary_variables_are_worked_out(self) -> None:
        self.shown(
            "use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};"
            "let squares = (1..5_u64).map(|n| (n, n * n)).collect::<HashMap<_, _>>();"
            "let (sum, most) = (squares.values().sum::<u64>(), squares.keys().copied().max());"
            "let set = HashSet::from([1, 2]); let both = set.intersection(&set).count();"
            "let mut tree = BTreeMap::new(); tree.insert('a', VecDeque::from([2.5_f64.sqrt()]));"
            'let word = format!("{sum}").to_uppercase(); let bytes = 6_u32.pow(2).to_be_bytes();'
            "let began = std::time::Instant::now(); let took = began.elapsed();"
            'let here = std::path::Path::new(".").join("a"); let none = Vec::<u64>::new();'
            "let review = factor::review(&factor::Position::new(9)?)?; let turns = review.turns;"
            'let plot = df!("n" => [1])?.line("n", ["n"]); let count = len();'
        )
        # With serde_json in sight, the comparison would not compile.
        self.assertEqual(self.shown("(sum, both, bytes[3], none == [])"), "(30, 2, 36, true)")

    def test_a_difference_of_our_own_numbers_can_be_negative(self) -> None:
        self.shown("use polars::prelude::*; let given = divisors::proper_factors(12);")
        self.shown('let turn = df!("pick" => [12_u64], "given" => [given.iter().sum::<u64>()])?;')
        gain = 'turn.lazy().select([col("pick") - col("given")]).collect()?'
        self.assertEqual(self.shown(gain).split(), ["pick", "−4"])

    def test_a_frame_outlives_its_queries(self) -> None:
        self.running.run("let m = study::factor::first_moves(30)?.frame()?;")
        for _ in range(2):
            (output,) = self.running.run('m.lazy().filter(col("gain").eq(0))')
            self.assertIn(">28</td>", output.data["text/html"])

    def test_a_borrowed_column_is_named_as_one(self) -> None:
        self.running.run('let whole = df!("x" => [1, 2])?;')
        self.assertIn("contains a reference", self.failure('let c = whole.column("x")?;'))
        self.running.run('let c = whole.column("x")?.clone(); let sum = whole.total("x")?;')
        self.assertEqual(self.shown("(c.len(), sum)"), "(2, 3)")

    def test_another_crate_is_built_alone_and_keeps_the_variables(self) -> None:
        self.running.run('let kept = df!("n" => [3, 28])?;')
        self.running.run(':dep itertools = "=0.14.0"')
        joined = 'itertools::join(kept.integers("n")?, "+")'
        self.assertEqual(self.shown(joined).splitlines()[-1], "3+28")
        folder = Path(self.shown('env!("CARGO_MANIFEST_DIR")'))
        self.assertTrue(list(folder.rglob("libitertools*")))
        self.assertFalse(list(folder.rglob("libpolars_core*")))

    def test_a_second_kernel_has_its_own_variables(self) -> None:
        self.running.run("let mine = 1;")
        with kernel.start() as second:
            second.run("let mine = 2;")
            self.assertEqual(kernel.text(second.run("mine")), "2")
        self.assertEqual(self.shown("mine"), "1")


class Runner(unittest.TestCase):
    def problems(self, *cells: nbformat.NotebookNode) -> list[str]:
        with TemporaryDirectory() as folder:
            path = Path(folder) / "old.ipynb"
            nbformat.write(v4.new_notebook(cells=list(cells)), path)
            return run.run(path, "compare")

    def test_reports_an_old_output_and_a_failed_cell(self) -> None:
        old = v4.new_output("execute_result", {"text/plain": "[6]"}, execution_count=1)
        out_of_date, failed = self.problems(
            v4.new_code_cell("factor::ties(30)?", outputs=[old]),
            v4.new_code_cell("factor::ties(1)?;"),
        )
        self.assertIn("cell 1 is out of date", out_of_date)
        self.assertIn("+[6, 28]", out_of_date)
        self.assertIn("cell 2 shows an error", failed)

    def test_reports_a_missing_answer_and_one_that_fails(self) -> None:
        missing, failed = self.problems(
            v4.new_markdown_cell("**Try it.** Why?"),
            v4.new_markdown_cell("<details>\n\n```rust\nfactor::ties(1)?\n```\n</details>"),
        )
        self.assertIn("has no answer", missing)
        self.assertIn("shows an error", failed)
