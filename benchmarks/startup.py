"""Whole commands against a baseline: validation against check-jsonschema, and the table's start
against an empty Textual app. Each pair takes turns, and the median ratio is reported."""

from __future__ import annotations

import os
import pty
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

ROOT = Path(__file__).parents[1]
SCRIPTS = Path(sys.executable).parent
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""


def to_the_end(*command: object) -> float:
    began = time.perf_counter()
    subprocess.run([*map(str, command)], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def until_shown(text: bytes, *command: object) -> float:
    ours, theirs = pty.openpty()
    settings = {**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    began, shown = time.perf_counter(), b""
    process = subprocess.Popen(
        [*map(str, command)], stdin=theirs, stdout=theirs, stderr=theirs, env=settings
    )
    os.close(theirs)
    while text not in shown:
        shown += os.read(ours, 65536)
    took = time.perf_counter() - began
    process.kill()
    process.wait()
    os.close(ours)
    return took


def rule_files(directory: Path, count: int, sources: list[Path]) -> list[Path]:
    """Copies of real files, each with a name of its own and some with numbers of their own."""
    directory.mkdir()
    for number in range(count):
        text = sources[number % len(sources)].read_text("utf-8")
        text = text.replace("\nname:", "\n# name:").replace(
            "\n  target: ", f"\n  target: {number % 90 + 1}"
        )
        (directory / f"{number}.yaml").write_text(f"name: rules {number}\n{text}", "utf-8")
    return sorted(directory.iterdir())


def compare(
    label: str, ours: Callable[[], float], theirs: Callable[[], float], rounds: int
) -> None:
    pairs = [(ours(), theirs()) for _ in range(rounds + 1)][1:]
    mine, other = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"{label}: {statistics.median(a / b for a, b in pairs):.2f}x ({mine:.2f} s, {other:.2f} s)"
    )


@click.command(help=__doc__)
@click.option("--rounds", default=7)
def main(rounds: int) -> None:
    validate = partial(to_the_end, SCRIPTS / "truco", "validate")
    peer = partial(
        to_the_end,
        SCRIPTS / "check-jsonschema",
        "--schemafile",
        ROOT / "schemas/ruleset.schema.json",
    )
    kinds = {"shipped rulesets": ROOT / "rulesets", "cookbook variants": ROOT / "docs/cookbook"}
    with tempfile.TemporaryDirectory() as name:
        os.environ["XDG_DATA_HOME"] = name
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the baselines have theirs from pip
        for kind, folder in kinds.items():
            sources = sorted(folder.glob("*.yaml"), key=lambda path: -path.stat().st_size)
            one, some, many = (
                rule_files(Path(name, f"{kind} {n}"), n, sources) for n in (1, 200, 2000)
            )
            compare(
                f"{kind}, 1 / check-jsonschema",
                partial(validate, *one),
                partial(peer, *one),
                rounds,
            )
            compare(
                f"{kind}, 200 / check-jsonschema",
                partial(validate, *some),
                partial(peer, *some),
                rounds,
            )
            compare(f"{kind}, 2,000 / 200", partial(validate, *many), partial(validate, *some), 3)
        play = [SCRIPTS / "truco", "play", "--rules", "venezolano", "--seed", 1, "--lang", "en"]
        play += ["--bot", "expert"]  # with a seed, the default opponent waits for its solution
        table = partial(until_shown, b"Your count", *play)
        compare(
            "table / empty app",
            table,
            partial(until_shown, b"ready", sys.executable, "-c", EMPTY_APP),
            rounds,
        )


if __name__ == "__main__":
    main()
