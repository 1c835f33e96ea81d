"""Random play of the Uruguayan game on one core, here and in each installed peer.

Every engine lists the legal moves, picks one at random and applies it, never folding, in
matches to 30 with the dealing included. The engines take turns, and medians are reported.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click

TARGET = 30
DRIVERS = {"rstruco": "TRUCO_PEER_RSTRUCO", "gotruco": "TRUCO_PEER_GOTRUCO"}
# Enough matches for the command's start-up to be a small part.
SIMULATIONS = {"simulate, random": 40_000, "simulate, normal": 3_000}
RATIOS = [
    ("Game", "pytruco"),
    ("Game, pure", "pytruco"),
    ("FastGame, pure", "pytruco"),
    *(("FastGame", peer) for peer in DRIVERS),
    *((name, peer) for name in SIMULATIONS for peer in ("pytruco", "rstruco")),
]


def hide_compiled_modules() -> None:
    """A compiled install also holds the source, which is then imported instead."""

    def source_only(path: str) -> importlib.machinery.FileFinder:
        if "truco_rules" not in path:
            raise ImportError
        return importlib.machinery.FileFinder(path, (importlib.machinery.SourceFileLoader, [".py"]))

    sys.path_hooks.insert(0, source_only)


def our_match(engine: str, players: int) -> Callable[[int], int]:
    if engine.endswith(", pure"):
        hide_compiled_modules()
    import truco_rules as tr

    rules, luck = tr.load("uruguayo"), random.random
    new_game = tr.Game if engine.startswith("Game") else partial(tr.FastGame, events=False)

    def move_by_move(seed: int) -> int:
        game, moves = new_game(rules, players, TARGET, mano=0, seed=seed), 0
        while game.winner is None:
            game.deal()
            while legal := game.legal_actions():
                game.apply(legal[int(luck() * (len(legal) - (legal[-1] == "mazo")))])
                moves += 1
        return moves

    return move_by_move


def pytruco_match(players: int) -> Callable[[int], int]:
    from pytruco.pdt.chi import random_action
    from pytruco.pdt.partida import Partida

    def play(_seed: int) -> int:
        match, moves = (
            Partida(TARGET, [*"ace"][: players // 2], [*"bdf"][: players // 2], verbose=False),
            0,
        )
        while not match.terminada():
            random_action(match, False).hacer(match)
            moves += 1
        return moves

    return play


def run_simulation(engine: str, players: int) -> None:
    """The whole command as a user types it, with its start-up and its report."""
    matches, bot = SIMULATIONS[engine] * 2 // players, engine.partition(", ")[2]
    options = f"--rules uruguayo --target {TARGET} --players {players} --bot {bot} --jobs 1"
    command = [sys.executable, "-Im", "truco_rules", "simulate", *options.split()]
    began = time.perf_counter()
    done = subprocess.run(
        [*command, "--matches", str(matches), "--format", "json"], capture_output=True, check=True
    )
    took, figures = time.perf_counter() - began, json.loads(done.stdout)["figures"]
    print(matches, matches * figures["moves_per_match"]["estimate"]["value"], took)


def run_one(engine: str, players: int, seconds: float) -> None:
    if engine in SIMULATIONS:
        run_simulation(engine, players)
        return
    play = pytruco_match(players) if engine == "pytruco" else our_match(engine, players)
    play(0)
    matches, moves, began = 0, 0, time.perf_counter()
    while time.perf_counter() - began < seconds:
        matches += 1
        moves += play(matches)
    print(matches, moves, time.perf_counter() - began)


def commands() -> dict[str, list[str]]:
    from truco_rules.engine.fast import COMPILED

    names = ["Game, pure", "FastGame, pure"]
    names += ["Game", "FastGame", *SIMULATIONS] if COMPILED else []
    names += ["pytruco"] if importlib.util.find_spec("pytruco") else []
    found = {name: [sys.executable, __file__, "--one", name] for name in names}
    return found | {name: [os.environ[key]] for name, key in DRIVERS.items() if key in os.environ}


def compare_engines(players: int, seconds: float, rounds: int) -> None:
    rates: dict[str, list[tuple[float, float]]] = {}
    for _ in range(rounds):
        for name, command in commands().items():
            printed = subprocess.run(
                [*command, str(players), str(seconds)],
                capture_output=True,
                text=True,
                check=True,
                env={**os.environ, "GOMAXPROCS": "1"},
            )
            matches, moves, took = map(float, printed.stdout.split()[-3:])
            rates.setdefault(name, []).append((moves / took, matches / took))
    print(f"\n{players} players{'moves/s':>21}{'matches/s':>11}")
    for name, runs in rates.items():
        moves, matches = map(statistics.median, zip(*runs, strict=True))
        print(f"  {name:<18}{moves:>10,.0f}{matches:>11,.0f}")
    for ours, peer in RATIOS:
        if ours in rates and peer in rates:
            pairs = [
                (a[0] / b[0], a[1] / b[1]) for a, b in zip(rates[ours], rates[peer], strict=True)
            ]
            moves, matches = map(statistics.median, zip(*pairs, strict=True))
            print(f"  {ours} / {peer}: {moves:.1f}x in moves, {matches:.1f}x in matches")


def compare_scales(rounds: int) -> None:
    import truco_rules as tr

    rules = tr.load("uruguayo")

    def timed(matches: int, workers: int) -> float:
        began = time.perf_counter()
        with ProcessPoolExecutor(workers) as pool:
            tr.simulate(rules, matches, bot="random", executor=pool)
        return time.perf_counter() - began

    def timed_apart(matches: int) -> float:
        """Two halves that share nothing: the most that this machine's second core can give."""
        began = time.perf_counter()
        with ProcessPoolExecutor(2) as pool:
            list(pool.map(partial(tr.simulate, rules, bot="random"), [matches // 2] * 2))
        return time.perf_counter() - began

    runs = [(timed(6_000, 1), timed(6_000, 2), timed_apart(6_000)) for _ in range(rounds)]
    gain, ceiling = (statistics.median(run[0] / run[n] for run in runs) for n in (1, 2))
    print(f"\ntwo workers / one: {gain:.2f}x (two separate processes: {ceiling:.2f}x)")
    usages = []
    for matches in (5_000, 50_000):
        arguments = f"simulate --rules uruguayo --bot random --jobs 1 --matches {matches}".split()
        child = subprocess.Popen(
            [sys.executable, "-Im", "truco_rules", *arguments], stdout=subprocess.DEVNULL
        )
        usages.append(os.wait4(child.pid, 0)[2])
    few, many = usages
    print(
        f"ten times the matches: {many.ru_utime / few.ru_utime:.1f}x the time, "
        f"{many.ru_maxrss / few.ru_maxrss:.2f}x the memory"
    )


@click.command(help=__doc__)
@click.argument("players", default=0)
@click.argument("seconds", default=1.0)
@click.option("--rounds", default=5)
@click.option("--one", hidden=True)
def main(players: int, seconds: float, rounds: int, one: str | None) -> None:
    if one:
        run_one(one, players, seconds)
        return
    for count in [players] if players else [2, 4, 6]:
        compare_engines(count, seconds, rounds)
    if not players:
        compare_scales(rounds)


if __name__ == "__main__":
    main()
