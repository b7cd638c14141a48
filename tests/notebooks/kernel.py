"""Runs cells in the real `mathgames` kernel."""

import re
import unittest
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.manager import KernelManager, start_new_kernel
from nbformat import NotebookNode, v4

PATIENCE_SECONDS = 600


class Kernel:
    """A running kernel, and the empty folder that it started in."""

    def __init__(self, manager: KernelManager, client: BlockingKernelClient, folder: Path) -> None:
        self.manager = manager
        self.client = client
        self.folder = folder

    def run(
        self, source: str, watch: Callable[[NotebookNode], object] = lambda _: None
    ) -> list[NotebookNode]:
        """Returns a cell's outputs, as a notebook saves them. `watch` sees each as it comes."""
        outputs: list[NotebookNode] = []

        def keep(message: dict[str, Any]) -> None:
            if message["msg_type"] in ("execute_result", "display_data", "stream", "error"):
                outputs.append(v4.output_from_msg(message))
                watch(outputs[-1])

        reply = self.client.execute_interactive(source, output_hook=keep, timeout=PATIENCE_SECONDS)
        errors = kinds(outputs).count("error")
        assert (reply["content"]["status"], errors) in [("ok", 0), ("error", 1)], (reply, outputs)
        return outputs


@contextmanager
def start() -> Iterator[Kernel]:
    """A kernel as a blank notebook gets it."""
    with TemporaryDirectory() as folder:
        manager, client = start_new_kernel(PATIENCE_SECONDS, kernel_name="mathgames", cwd=folder)
        try:
            yield Kernel(manager, client, Path(folder))
        finally:
            client.stop_channels()
            manager.shutdown_kernel()


@cache
def shared() -> Kernel:
    """One kernel for all the tests of a module."""
    stack = ExitStack()
    unittest.addModuleCleanup(stack.close)
    unittest.addModuleCleanup(shared.cache_clear)
    return stack.enter_context(start())


def kinds(outputs: list[NotebookNode]) -> list[str]:
    return [output.output_type for output in outputs]


def text(outputs: list[NotebookNode]) -> str:
    """The plain-text form of a cell's outputs."""
    parts = []
    for output in outputs:
        if output.output_type == "stream":
            parts.append(output.text)
        elif output.output_type == "error":
            parts.append(re.sub(r"\x1b\[[\d;]*m", "", "\n".join(output.traceback)))
        else:
            parts.append(output.data["text/plain"])
    return "\n".join(parts)


class Cells(unittest.TestCase):
    """Tests that type cells into one notebook."""

    def setUp(self) -> None:
        self.running = shared()

    def shown(self, source: str) -> str:
        """What a cell shows, which must not fail."""
        outputs = self.running.run(source)
        self.assertNotIn("error", kinds(outputs), text(outputs))
        return text(outputs)

    def failure(self, source: str) -> str:
        """The error of a cell, which must be all that it shows."""
        outputs = self.running.run(source)
        self.assertEqual(kinds(outputs), ["error"], text(outputs))
        return text(outputs)
