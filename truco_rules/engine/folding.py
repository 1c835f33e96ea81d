"""Going to the mazo."""

from __future__ import annotations

from truco_rules.engine.envido import could_still_be_opened
from truco_rules.engine.events import Folded
from truco_rules.engine.scoring import declined_points, hand_value, pay, win_hand
from truco_rules.engine.table import NOBODY, Move, Table, team_seats
from truco_rules.engine.tricks import resume


def ends_hand(table: Table, seat: int) -> bool:
    return table.rules.fold.who == "team" or table.active & team_seats(seat & 1) == 1 << seat


def envido_forfeit(table: Table) -> int:
    if table.side_bet is not None:
        return declined_points(table, table.side_bet)
    penalty = table.rules.fold.before_envido
    return penalty if penalty and could_still_be_opened(table) else 0


def hand_forfeit(table: Table, seat: int) -> int:
    truco = table.truco
    if truco is not None and table.truco_waits_on != NOBODY and (seat ^ truco.seat) & 1:
        return declined_points(table, truco)
    return hand_value(table, 1 - (seat & 1))


def fold(table: Table, seat: int, _move: Move) -> None:
    if table.log is not None:
        table.log.append(Folded(seat))
    if ends_hand(table, seat):
        rivals = 1 - (seat & 1)
        pay(table, rivals, envido_forfeit(table), "envido")
        win_hand(table, rivals, hand_forfeit(table, seat))
        return
    table.active &= ~(1 << seat)
    table.unsung &= table.active
    if table.side_bet is None:
        resume(table)
    else:
        table.wait_on(table.turn)
