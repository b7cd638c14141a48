"""Each hook of src/notebook/hooks.rs, in the real kernel."""

import kernel


class BeginCell(kernel.Cells):
    def test_a_false_conjecture_is_an_error_with_its_line(self) -> None:
        self.shown("let kept = 7;")
        self.assertEqual(
            self.failure("// Is it?\nlet sum = 2 + 2;\nassert_eq!(sum, 5);").splitlines(),
            [
                "On line 3 of this cell:",
                "    assert_eq!(sum, 5);",
                "Panic: assertion `left == right` failed",
                "  left: 4",
                " right: 5",
            ],
        )
        self.assertEqual(self.shown("kept"), "7")

    def test_the_line_is_right_among_twins_in_a_function_and_on_the_last_line(self) -> None:
        twins = "let mut n = 1;\nassert!(n > 0);\nn -= 1;\nassert!(n > 0);"
        self.assertIn("On line 4 of this cell", self.failure(twins))
        self.assertIn("line 2 of this cell", self.failure('let é = vec!["é"];\n(é[0], é[1])'))
        self.shown("\nfn share(n: u64) -> u64 {\n    60 / n\n}")
        self.assertRegex(self.failure("share(0)"), r"On line 3 of cell \[\d+\]:\n    60 / n\n")

    def test_a_panic_that_is_caught_is_no_failure(self) -> None:
        self.assertEqual(self.shown('std::panic::catch_unwind(|| panic!("no")).is_err()'), "true")

    def test_the_compiler_counts_lines_as_the_student_does(self) -> None:
        error = self.failure("let a = 1;\n" * 8 + "let b: u64 = one;\nlet c: u64 = two;")
        self.assertRegex(error, r"(?s)this cell.* 9 │ let b: u64 = one;.*10 │ let c: u64 = two;")
        self.assertNotIn("begin_cell", error)

    def test_a_failed_cell_leaves_a_variable_that_it_would_have_replaced(self) -> None:
        self.shown("let game = factor::Position::new(30)?.play(29)?; let other = 1;")
        error = self.failure("let other = 2; let game = game.play(31)?;")
        self.assertEqual(error, "Error: 31 is not on the board, which runs from 1 to 30")
        self.failure("let game = game.play(31).unwrap();")
        self.assertEqual(self.shown("(game.margin(), other)"), "(28, 1)")

    def test_a_variable_that_cannot_be_kept_is_named(self) -> None:
        self.shown("let lock = std::sync::Mutex::new(1);")
        self.assertIn("Lost with it: lock.", self.failure("let lock = factor::ties(1)?;"))

    def test_nothing_runs_on_into_the_next_cell(self) -> None:
        for _ in range(3):
            noisy = 'for n in 0..3000 { dbg!(n); println!("{n}"); } print!("end");'
            outputs = self.running.run(noisy)
            out, err = (
                "".join(output.text for output in outputs if output.name == name)
                for name in ("stdout", "stderr")
            )
            self.assertEqual(out, "".join(f"{n}\n" for n in range(3000)) + "end")
            self.assertEqual(len(err.splitlines()), 3000)
            self.assertEqual(self.running.run("let quiet = 1;"), [])


class Eprintln(kernel.Cells):
    def test_a_failed_question_mark_is_an_error_and_keeps_the_variables(self) -> None:
        self.shown("let before = vec![6, 28];")
        error = self.failure("factor::Position::new(30)?.play(31)?")
        self.assertEqual(error, "Error: 31 is not on the board, which runs from 1 to 30")
        self.assertEqual(self.shown("&before"), "[6, 28]")

    def test_what_a_student_prints_is_never_a_failure(self) -> None:
        outputs = self.running.run(
            'let error = "mine"; eprintln!("{}", error); println!("Error: panicked at");'
            'println!("{}", std::env::var("MATHGAMES_MARK")?.len()); eprintln!();'
        )
        self.assertEqual(set(kernel.kinds(outputs)), {"stream"})
        self.assertEqual("".join(it.text for it in outputs), "mine\nError: panicked at\n33\n\n")

    def test_the_hooks_outlive_clear(self) -> None:
        self.shown(":clear")
        self.assertIn("the board must be", self.failure("factor::ties(1)?;"))


class LastLine(kernel.Cells):
    def test_one_that_takes_a_variable_still_shows_it(self) -> None:
        self.shown('let query = df!("n" => [3, 28])?.lazy(); let set = Some(1..3);')
        (output,) = self.running.run("query.limit(1)")
        self.assertIn(">3</td>", output.data["text/html"])
        self.assertEqual(self.shown("set"), "Some(1..3)")

    def test_one_that_is_an_error_fails_the_cell(self) -> None:
        self.assertIn("Error: the board must be", self.failure("factor::opening(1)"))
        self.assertIn("invalid digit", self.failure('"x".parse::<u64>().map(|n| 0..n)'))
        self.assertIn("no column", self.failure('df!("n" => [1])?.scatter("n", "tpyo")'))
        outputs = self.running.run("factor::opening(1).show(); 5")
        self.assertEqual(kernel.kinds(outputs), ["display_data", "execute_result", "error"])
