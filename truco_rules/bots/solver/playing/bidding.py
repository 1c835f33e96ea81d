"""Follow a hand's envido or flor through its solved contest."""

from __future__ import annotations

from typing import NamedTuple

from truco_rules.bots.search.sampler import PastMove
from truco_rules.bots.solver.places import Score, behind_by_place, by_place, seats_of
from truco_rules.bots.solver.solution import Solution
from truco_rules.bots.solver.training.contest import Contest
from truco_rules.engine.machine.compiling import compiled
from truco_rules.engine.position import Position
from truco_rules.language.notation import PASS


class Bidding(NamedTuple):
    contest: Contest
    made: dict[int, list[int]]  # by place, the nodes that its moves led to
    node: int | None  # where a call waits, if the contest has got that far
    is_solved_again: bool = False  # for the counts that fit the cards and calls seen


def follow(solution: Solution, past: list[PastMove], now: Position, chant: str) -> Bidding | None:
    """Where the hand stands in that chant's contest, or None if it could never be called."""
    flat, seats = compiled(solution.rules).flat, seats_of(now)
    moves: list[PastMove] = []
    passed: set[int] = set()
    last_chance = None
    for decision in past:
        position, bet = decision.position, decision.position.side_bet
        if bet is not None:
            moves += [decision] if bet.call.chant == chant else []
        elif chant == "envido" and decision.move.chant == chant:
            moves = [decision]
        elif chant == "envido" and not moves:
            able = {seat for seat in seats if flat.might_call(position, seat, chant)}
            passed, last_chance = passed | able, position if able else last_chance
    if moves:
        root = moves[0].position
    elif chant == "flor":
        if now.side_bet is None or now.side_bet.call.chant != chant:
            return None
        root = now
    elif any(flat.might_call(now, seat, chant) for seat in seats):
        root = now
    elif last_chance is not None:
        root = last_chance
    else:
        return None

    placed, behind = by_place(root), behind_by_place(root)
    calls = tuple(made.move.code for made in moves if made.move.chant == chant)
    for path in ((), calls):  # the second contest is for calls that the usual tree cuts off
        if chant == "flor":
            contest = solution.contest(placed, chant, path, behind)
        else:
            score = Score.of(placed, behind)
            contest = solution.envido(tuple(placed.sides), score, placed.active, path)
        passes = {p: contest.moves(node)[PASS] for p, node in contest.openings.items()}
        made = {
            p: [passes[p]] if seats[p] in passed and p in passes else [] for p in contest.places
        }
        node: int | None = 0
        for index, decision in enumerate(moves):
            place = seats.index(decision.seat)
            if chant == "envido" and index == 0:
                node, made[place] = contest.openings[place], []
            node = None if node is None else contest.moves(node).get(decision.move.code)
            if node is not None:
                made[place].append(node)
        if node is not None or moves[-1].move.chant != chant:
            break
    return Bidding(contest, made, node)
