"""The kernel's side of Jupyter's protocol: order, aborts, interrupts, help, and its processes."""

import unittest
from typing import Any

import jupyter_kernel_test
import kernel
import psutil
from nbformat import NotebookNode

ENDLESS = '"go".show(); loop { std::hint::spin_loop() }'


class JupytersOwnSuite(jupyter_kernel_test.KernelTests):
    """It skips what this kernel does not have: a pager, a history, and clearing an output."""

    kernel_name = "mathgames"
    language_name = "rust"
    file_extension = ".rs"
    code_hello_world = 'println!("hello, world");'
    code_stderr = 'eprintln!("oh");'
    code_generate_error = "assert_eq!(2 + 2, 5);"
    code_inspect_sample = "factor::hint"

    @classmethod
    def setUpClass(cls) -> None:
        cls.completion_samples = [{"text": "factor::tax", "matches": ["taxman(board)"]}]
        cls.complete_code_samples = ["let x = 5;"]
        cls.code_execute_result = [{"code": "6 * 7", "result": "42"}]
        cls.code_display_data = [
            {"code": "study::frogs::growth(2)?.show();", "mime": "image/png"},
            {"code": "study::factor::first_moves(9)?.show();", "mime": "text/html"},
        ]
        super().setUpClass()
        # The suite's patience is too short for a start on a busy machine.
        cls.kc.execute_interactive("", timeout=kernel.PATIENCE_SECONDS)


class Outputs(kernel.Cells):
    def test_each_show_is_an_output_in_order_with_what_is_printed(self) -> None:
        outputs = self.running.run('for n in 1..3 { print!("a"); n.show(); eprintln!("b"); }\n0')
        turn = ["stream", "display_data", "stream"]
        self.assertEqual(kernel.kinds(outputs), [*turn, *turn, "execute_result"])
        self.assertEqual(kernel.text(outputs).split(), ["a", "1", "b", "a", "2", "b", "0"])
        self.assertEqual(len(self.running.run("for n in 0..999 { n.show() }")), 999)

    def test_an_output_arrives_while_the_cell_runs(self) -> None:
        waits = '1.show(); while !std::fs::exists("seen")? {} 2'
        outputs = self.running.run(waits, lambda _: (self.running.folder / "seen").touch())
        self.assertEqual(kernel.text(outputs), "1\n2")

    def test_a_cell_can_ask_a_question(self) -> None:
        client = self.running.client
        self.shown(':dep evcxr_input = "=1.0.0"')
        client.execute_interactive(
            'let typed = evcxr_input::get_string("Board?");',
            allow_stdin=True,
            stdin_hook=lambda asked: client.input(asked["content"]["prompt"] + " 25"),
            timeout=kernel.PATIENCE_SECONDS,
        )
        self.assertEqual(self.shown("&typed"), "Board? 25")


class RunAll(kernel.Cells):
    def statuses(self, *cells: tuple[str, bool]) -> list[str]:
        client = self.running.client
        for source, stop_on_error in cells:
            client.execute(source, stop_on_error=stop_on_error)
        replies = [client.get_shell_msg(timeout=kernel.PATIENCE_SECONDS) for _ in cells]
        for content in (reply["content"] for reply in replies):
            self.assertEqual("execution_count" in content, content["status"] != "aborted")
        return [reply["content"]["status"] for reply in replies]

    def test_any_failure_aborts_the_queue_unless_it_is_meant(self) -> None:
        self.shown("let mut steps = 0;")
        step = ("steps += 1;", True)
        for failure in ["assert!(steps < 0);", "factor::ties(1)?;", "no_such_thing"]:
            statuses = self.statuses((failure, False), step, (failure, True), step, step)
            self.assertEqual(statuses, ["error", "ok", "error", "aborted", "aborted"])
        self.assertEqual(self.shown("steps"), "3")


class Interrupts(kernel.Cells):
    def interrupted(self, source: str) -> str:
        """Interrupts the cell at its first output."""
        seen: list[NotebookNode] = []

        def interrupt(output: NotebookNode) -> None:
            seen.append(output)
            if len(seen) == 1:
                self.running.manager.interrupt_kernel()

        outputs = self.running.run(source, interrupt)
        self.assertEqual(outputs[-1].get("ename"), "Interrupted", kernel.text(outputs[-3:]))
        self.assertNotIn("execute_result", kernel.kinds(outputs))
        return kernel.text(outputs[-1:])

    def test_a_search_stops_and_the_variables_stay(self) -> None:
        self.shown("let found = 1; let start = factor::Position::new(128)?;")
        for search in [
            "let found = Solver::new().threads(1).solve(&start)?; 0",
            "Solver::new().threads(1).review(&start.play(100)?)?",
            "for _ in 0_u64.. { study::factor::habits(1000)?; }",
            "frogs::search(12, 12)?",
            "factor::ties(1_000_000_000)?",
            "factor::ties(1_000_000_000).unwrap_or_default()",
            "for n in 0_u64.. { n.show() }",
        ]:
            with self.subTest(search):
                error = self.interrupted(f'"go".show(); {search}')
                self.assertEqual(error, "Interrupted: the cell was stopped before its end")
                self.assertEqual(self.shown("(found, start.board())"), "(1, 128)")

    def test_an_endless_loop_stops_and_says_what_was_lost(self) -> None:
        self.shown("let mine = 1; fn twice(n: u64) -> u64 { 2 * n }")
        self.assertRegex(self.interrupted(ENDLESS), r"Lost with it: .*\bmine\b")
        self.assertEqual(self.shown("twice(3)"), "6")

    def test_so_does_one_that_prints(self) -> None:
        self.shown("let mine = 1;")
        error = self.interrupted('for n in 0_u64.. { println!("{n}") }')
        self.assertRegex(error, "Lost with it|none of your variables")
        self.assertEqual(self.shown("factor::ties(30)?"), "[6, 28]")

    def test_one_while_the_cell_compiles_loses_nothing(self) -> None:
        self.shown("let mine = 1;")
        client = self.running.client
        sent = client.execute("!sleep 1\n" + ENDLESS)
        while client.get_iopub_msg(timeout=kernel.PATIENCE_SECONDS)["msg_type"] != "execute_input":
            pass
        self.running.manager.interrupt_kernel()
        reply = client.get_shell_msg(timeout=kernel.PATIENCE_SECONDS)
        self.assertEqual(reply["parent_header"]["msg_id"], sent)
        self.assertEqual(reply["content"]["ename"], "Interrupted")
        self.assertEqual(self.shown("mine"), "1")


class Help(kernel.Cells):
    def reply(self) -> Any:
        return self.running.client.get_shell_msg(timeout=kernel.PATIENCE_SECONDS)["content"]

    def offers(self, code: str) -> set[str]:
        self.running.client.complete(code)
        return {match.split("(")[0].removesuffix("::") for match in self.reply()["matches"]}

    def test_documentation_comes_from_anywhere_in_a_name(self) -> None:
        self.shown("let game = factor::Position::new(30)?;")
        for before, name, after, words in [
            ("", "factor::hint", "", "the strong player would pick"),
            ('let e = "e\u0301";\nlet a = Some(', "factor::hint", "(&game)?);", "strong player"),
            ("game.", "legal_moves", "().len()", "pub fn legal_moves"),
        ]:
            for cursor in range(len(before), len(before + name) + 1):
                self.running.client.inspect(before + name + after, cursor)
                self.assertIn(words, self.reply()["data"].get("text/plain", ""), (name, cursor))

    def test_tab_offers_only_what_a_cell_may_call(self) -> None:
        self.shown("let game = factor::Position::new(30)?; let list = vec![1];")
        for code, public, private in [
            ("game.", {"play", "legal_moves", "show"}, {"owners", "turn", "factors_in_play"}),
            ("factor::", {"hint", "Position"}, {"solver", "lookahead", "first_gain"}),
            ("study::frogs::", {"counts"}, {"pictures", "Table", "limits"}),
            ("list.", {"push", "iter"}, {"buf", "extend_desugared"}),
        ]:
            offers = self.offers(code)
            self.assertEqual((public - offers, private & offers), (set(), set()), code)

    def test_tab_replaces_the_right_characters_after_an_accent(self) -> None:
        code = 'let e = "e\u0301"; factor::tax'
        self.running.client.complete(code)
        reply = self.reply()
        self.assertEqual(code[reply["cursor_start"] : reply["cursor_end"]], "tax")


class Processes(unittest.TestCase):
    def family(self, running: kernel.Kernel) -> list[psutil.Process]:
        """Our kernel, evcxr, and the process that runs cells."""
        cell = psutil.Process(int(kernel.text(running.run("std::process::id()"))))
        return [*cell.parents()[1::-1], cell]

    def assert_ended(self, processes: list[psutil.Process]) -> None:
        for _ in range(60):
            processes = psutil.wait_procs(processes, timeout=0.5)[1]
            processes = [it for it in processes if it.status() != psutil.STATUS_ZOMBIE]
        self.assertEqual(processes, [])

    def test_a_crash_or_a_dead_evcxr_is_reported_and_the_notebook_goes_on(self) -> None:
        with kernel.start() as running:
            running.run("let mine = 1;")
            said = kernel.text(running.run('dbg!("last words"); std::process::abort();'))
            self.assertRegex(said, r"(?s)last words.*Lost with it: mine")

            _, evcxr, cell = self.family(running)
            outputs = running.run(ENDLESS, lambda shown: evcxr.kill() if "data" in shown else None)
            self.assertRegex(kernel.text(outputs), r"(?s)evcxr ended.*none of your variables")
            self.assertEqual(kernel.text(running.run("factor::ties(30)?")), "[6, 28]")
            self.assert_ended([evcxr, cell])

    def test_it_listens_only_on_loopback_and_leaves_nothing_when_it_is_killed(self) -> None:
        with kernel.start() as running:
            family = self.family(running)
            sockets = [socket for process in family for socket in process.net_connections()]
            listening = [socket.laddr[0] for socket in sockets if socket.status == "LISTEN"]
            self.assertEqual(listening, ["127.0.0.1"] * 10)

            running.client.execute(ENDLESS)
            while running.client.get_iopub_msg(timeout=60)["msg_type"] != "display_data":
                pass
            family[0].kill()
            self.assert_ended(family)

    def test_a_request_with_the_wrong_signature_is_not_run(self) -> None:
        with kernel.start() as running:
            session = running.client.session
            key, session.key = session.key, b"not the key"
            running.client.execute('std::fs::write("forged", "")?;')
            session.key = key
            self.assertEqual(kernel.text(running.run('std::fs::exists("forged")?')), "false")
