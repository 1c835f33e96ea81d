"""Solutions as files: a NumPy archive of plain arrays, whose checksums show any damage."""

from __future__ import annotations

import os
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from truco_rules.bots.solver.solution import Solution
from truco_rules.bots.solver.training.equity import Equity
from truco_rules.bots.solver.training.walk import ROW
from truco_rules.language.ruleset import Ruleset


def write(solution: Solution, path: Path) -> None:
    """Raises OSError, and then leaves nothing behind."""
    arrays: dict[str, Any] = {"dealt": solution.equity.dealt, "settled": solution.equity.settled}
    if three := solution.three_scores:
        arrays["three_scores"] = np.array([three.dealt, three.settled])
    for number, stage in enumerate(solution.stages.values()):
        table, used = stage.board.table, np.flatnonzero(stage.board.table)
        parts = (stage.skeleton.nodes, used, table[used], stage.shapes, stage.strategies)
        arrays |= dict(zip(_names(number), parts, strict=True))
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=path.stem, suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            np.savez_compressed(file, allow_pickle=False, **arrays)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def read(rules: Ruleset, players: int, path: Path) -> Solution | None:
    """None if the file is missing, damaged, or not of this game."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            arrays = dict(archive)
    except Exception:  # a damaged archive raises errors of many kinds
        return None
    solution = Solution(rules, players)
    try:
        dealt, settled = (arrays[name].astype(float) for name in ("dealt", "settled"))
        shape = solution.equity.dealt.shape
        solution.equity = Equity(dealt.reshape(shape), settled.reshape(shape))
        if three := solution.three_scores:
            three.dealt[:], three.settled[:] = arrays["three_scores"].reshape(2, *three.dealt.shape)
        for number, stage in enumerate(solution.stages.values()):
            nodes, used, entries, shapes, strategies = (arrays[name] for name in _names(number))
            stage.board.table[used] = entries
            # The compiled loops check no bounds.
            rows = (len(shapes), stage.board.table[0] + 1, stage.skeleton.width)
            fits = len(used) <= stage.room and (stage.board.table & ROW).max() < rows[1]
            is_same_game = np.array_equal(nodes, stage.skeleton.nodes)
            if not (fits and is_same_game and strategies.shape == rows):
                return None
            stage.adopt(shapes, strategies)
    except (KeyError, IndexError, ValueError, TypeError):
        return None
    return solution


def _names(stage: int) -> list[str]:
    return [f"{name}{stage}" for name in ("nodes", "used", "entries", "shapes", "strategies")]
