"""Play one hand in two engines at once, and note where they differ."""

from __future__ import annotations

import json
import os
import shlex
import subprocess
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import truco_rules as tr
from truco_rules import events

READINGS = Path(__file__).with_name("readings")


class NotInstalled(Exception):
    """The message says what is missing."""


def driver_command(variable: str) -> list[str]:
    if not os.environ.get(variable):
        raise NotInstalled(f"{variable} is not set")
    return shlex.split(os.environ[variable])


class Driver:
    """A peer in another language: a line of request in, a line of JSON out."""

    def __init__(self, variable: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            driver_command(variable), stdin=pipe, stdout=pipe, text=True
        )

    def ask(self, request: str) -> Any:
        assert self.process.stdin
        assert self.process.stdout
        print(request, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


@dataclass
class Difference:
    """`subject` is legal, counts, tricks, score or end."""

    subject: str
    ours: Any
    theirs: Any
    view: tr.View
    hands: list[list[str]]
    moves: list[str]
    cause: str | None = None

    def happened(self, kind: type[Any]) -> list[Any]:
        return [event for event in self.view.history if isinstance(event, kind)]


class Peer(ABC):
    """An adapter. Everything that crosses it is in our notation."""

    rules: tr.Ruleset
    lacks: frozenset[str] = frozenset()  # moves that it has no notion of

    @abstractmethod
    def start(self, game: tr.Game, score: tuple[int, int]) -> None:
        """Set up the hand that `game` has just dealt, from this score."""

    @abstractmethod
    def legal(self, view: tr.View) -> set[str]:
        """The moves that the peer allows the seat whose view this is."""

    @abstractmethod
    def apply(self, seat: int, move: str, followed: list[tr.Event]) -> None: ...

    @abstractmethod
    def result(self) -> tuple[bool, tuple[int, ...], list[int]]:
        """Whether the hand is over, the score, and each trick's team (-1 for a tie)."""

    def counts(self, seat: int) -> dict[str, int]:
        return {}

    @abstractmethod
    def cause(self, difference: Difference) -> str | None:
        """Why the engines differ here, if that has been traced."""


def compare_hand(peer: Peer, players: int, number: int) -> tuple[list[Difference], bool]:
    """Random moves that both engines allow, from a random score. True if it was played out."""
    luck, rules = Random(number), peer.rules
    step = rules.truco.uncalled
    score = (luck.randrange(0, rules.target, step), luck.randrange(0, rules.target, step))
    game = tr.Game(rules, players, score=score, mano=luck.randrange(players), seed=number)
    game.deal()
    peer.start(game, score)
    found: list[Difference] = []
    moves: list[str] = []

    def agree(subject: str, ours: Any, theirs: Any, seat: int = 0) -> bool:
        if ours != theirs:
            found.append(
                Difference(subject, ours, theirs, game.view(seat), game.hands, moves.copy())
            )
            found[-1].cause = peer.cause(found[-1])
        return bool(ours == theirs)

    for seat in range(players):
        counts = dict(game.view(seat).counts)
        if "flor" in counts:  # its holder's envido count is never used in these games
            del counts["envido"]
        agree("counts", counts, peer.counts(seat), seat)
    while (turn := game.turn) is not None:
        if not agree("end", False, peer.result()[0], turn):
            return found, False
        ours, theirs = set(game.legal_actions()) - peer.lacks, peer.legal(game.view(turn))
        agree("legal", ours, theirs, turn)
        if not (shared := sorted(ours & theirs - {"mazo"})):
            return found, False
        # Weighted toward cards and accepting, or few hands would reach their last trick.
        shared += ["mazo"] * ("mazo" in ours & theirs)
        weights = [
            0.2 if m == "mazo" else 4 if m in rules.cards or m == "quiero" else 1 for m in shared
        ]
        move = luck.choices(shared, weights)[0]
        moves.append(f"{turn}:{move}")
        peer.apply(turn, move, game.apply(move))

    over, final, tricks = peer.result()
    ended = [event.winner for event in game.view(0).history if isinstance(event, events.TrickEnded)]
    if agree("end", True, over):
        agree("tricks", [-1 if seat is None else seat % 2 for seat in ended], tricks[: len(ended)])
        agree("score", game.score, tuple(min(points, rules.target) for points in final))
    return found, True
