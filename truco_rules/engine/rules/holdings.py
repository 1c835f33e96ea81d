"""Which flors are paid, and what each is worth."""

from __future__ import annotations

from typing import Final

from truco_rules.engine.position import Position, Why
from truco_rules.engine.rules.counts import count_of
from truco_rules.engine.rules.payouts import points_for
from truco_rules.language.model import Flor, Holding
from truco_rules.language.ranking import Ranking
from truco_rules.language.ruleset import Ruleset

# A `knower` is the seat from whose knowledge flors are valued, or this to use all the cards.
EVERYONE: Final = -1


def is_reservada(rules: Ruleset, ranking: Ranking, cards: list[int]) -> bool:
    piezas = None if rules.flor is None else rules.flor.reservada_piezas
    return piezas is not None and ranking.piezas_in(cards) >= piezas


def holding_of(rules: Ruleset, ranking: Ranking, cards: list[int]) -> Holding | None:
    """The first of the rules' named kinds that a flor fits."""
    assert rules.flor is not None
    for holding in rules.flor.holdings:
        codes = [rules.cards[card] for card in cards]
        count = ranking.flor(cards, rules.flor.suit_bonus)
        low, high = holding.count or (0, None)
        if (
            (not holding.reservada or is_reservada(rules, ranking, cards))
            and ranking.piezas_in(cards) >= holding.piezas
            and all(card in codes for card in holding.cards)
            and (not holding.ranks or all(code[:-1] in holding.ranks for code in codes))
            and count >= low
            and (high is None or count <= high)
        ):
            return holding
    return None


def _holding_at(position: Position, flor: Flor, seat: int) -> Holding | None:
    if position.dealt[seat]:
        return holding_of(position.rules, position.ranking, position.dealt[seat])
    told = position.memory.holdings
    return flor.holdings[told[seat]] if seat in told else None


def flor_value(position: Position, seat: int, knower: int) -> int:
    """What a seat's flor pays. A `knower` who cannot see it takes it for a plain one."""
    rules = position.rules
    assert rules.flor is not None
    known = knower in (EVERYONE, seat)
    holding = _holding_at(position, rules.flor, seat) if known else None
    pays = rules.flor.uncontested if holding is None else holding.pays
    return points_for(position, pays, position.sides[seat])


def paid_flors(position: Position, side: int, knower: int, why: Why = None) -> list[int]:
    """The seats whose flors a side is paid for, its own best first."""
    flor, own = position.rules.flor, position.sung & position.seating.masks[side]
    assert flor is not None
    seats = position.seats(own, position.mano)
    if flor.holdings:
        seats.sort(key=lambda seat: -flor_value(position, seat, knower))
    if own != position.sung and flor.further == "all":
        seats += position.seats(position.sung & ~own, position.mano)
    elif own != position.sung and flor.further == "none":
        seats = [_contestant(position, position.seats(own, position.mano), knower)]
    paid = seats if flor.most is None else seats[: flor.most]
    if why is not None:
        has_several = own & (own - 1)
        if own != position.sung and (has_several or len(paid) > 1):
            why.append("chants.flor.further")
        if len(paid) < len(seats):
            why.append("chants.flor.most")
    return paid


def _contestant(position: Position, seats: list[int], knower: int) -> int:
    """Of one side's holders, the one with the best count, as far as `knower` can tell."""
    if knower != EVERYONE:
        return knower if knower in seats else seats[0]
    counts = [count_of(position, "flor", seat) for seat in seats]
    return seats[counts.index(max(counts))]


def flors_worth(position: Position, side: int, knower: int = EVERYONE) -> int:
    return sum([flor_value(position, seat, knower) for seat in paid_flors(position, side, knower)])


def beyond_one_flor(position: Position, side: int, knower: int = EVERYONE) -> int:
    """What the flors add to a contest, whose stake already stands for one plain flor."""
    return max(0, flors_worth(position, side, knower) - plain_flor(position, side))


def plain_flor(position: Position, side: int) -> int:
    assert position.rules.flor is not None
    return points_for(position, position.rules.flor.uncontested, side)
