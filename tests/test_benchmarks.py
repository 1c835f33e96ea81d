"""The benchmarks are run by hand, so a change to the package could break them unseen."""

import subprocess
import sys
from importlib import import_module

import pytest
from support import ROOT
from support.solved import hasty, short

from truco_rules.bots.master import MasterBot
from truco_rules.referee.referee import Referee


def test_every_benchmark_imports():
    folder = ROOT / "benchmarks"
    paths = [*folder.glob("*.py"), *folder.glob("peers/*_peer.py")]
    names = [".".join(path.relative_to(folder).with_suffix("").parts) for path in paths]
    command = [sys.executable, "-c", f"import {', '.join(names)}"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("moves", ["", "4c", "4c envido", "4c 5o 5e", "truco"])
def test_the_luck_of_a_drawn_move_is_nothing_on_average(moves, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    rules = short("argentino-tradicional")
    monkeypatch.setattr(MasterBot, "solution", lambda _, players: hasty(rules, players))
    referee = Referee(rules, ["master", "master"], seed=1)
    referee.start_match(0)
    referee.deal(["3e 7c 4c", "5o 5e 1b"])
    for move in moves.split():
        while referee.prompt.offer:
            referee.act(referee.prompt.seat, "pass")
        referee.act(referee.prompt.seat, move)
    view = referee.game.view(referee.game.turn)
    legal = [move for move in view.legal if move != "mazo"]
    chances, lucks = (
        {move: (n + 1) / sum(range(len(legal) + 1)) for n, move in enumerate(legal)},
        {},
    )
    for move in legal:
        lucks[move] = import_module("luck").Luck(referee, 0).of_move(view, chances, move)
    assert max(lucks.values()) > 0
    assert sum(chances[move] * lucks[move] for move in legal) == pytest.approx(0, abs=0.005)
