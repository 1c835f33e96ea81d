"""What no unseen card could change, found by asking the engine with the best and worst of them."""

from __future__ import annotations

from truco_rules.engine.dispatch import FlatMachine
from truco_rules.engine.events import CardPlayed, HandEnded
from truco_rules.engine.position import NOBODY, Position
from truco_rules.engine.view import View
from truco_rules.language.moves import Move
from truco_rules.language.notation import ACCEPT
from truco_rules.language.ruleset import Ruleset

_ENDLESS = 1 << 40  # a target that no side bet reaches


def cannot_gain(rules: Ruleset, view: View, code: str) -> bool:
    """A call that adds nothing for this side, since the bet as it stands wins the match."""
    call, stakes = rules.moves[code].call, view.stakes.get(code)
    if call is None or stakes is None or stakes.lose is None:
        return False
    lacking = view.lacking(True)
    if stakes.declined is not None and stakes.declined < lacking:
        return False  # it offers the rivals a way out, which a weak hand may want
    if view.waiting is None:
        return call.chant == "truco" and view.hand_value >= lacking
    standing = view.stakes.get(ACCEPT)
    if view.waiting.chant != call.chant or standing is None:
        return False
    return standing.win == lacking and stakes.lose >= (standing.lose or 0)


def is_plainly_lost(flat: FlatMachine, position: Position, view: View) -> bool:
    """Whether everyone can see that this side loses the hand, whatever it holds."""
    shown = {event.card for event in view.history if isinstance(event, CardPlayed)}
    cards = position.rules.cards
    unseen = [card for card, code in enumerate(cards) if code not in shown and code != view.turn_up]
    side = position.sides[view.seat]
    return _winner(flat, _favouring(position, side, unseen), None) == 1 - side


def without_blunders(
    flat: FlatMachine, position: Position, unseen: list[int], cards: list[Move]
) -> list[Move]:
    """The cards that are sure to win the hand or, with none, those that are not sure to lose it."""
    seat = position.due
    side = position.sides[seat]
    if len(position.held[seat]) > 2 or len(cards) < 2:  # the order of the rest would matter
        return cards

    def is_won_by(winner: int, card: Move) -> bool:
        world = _favouring(position, 1 - winner, unseen)
        world.held[seat] = position.held[seat].copy()
        return _winner(flat, world, card) == winner

    sure = [card for card in cards if is_won_by(side, card)]
    return sure or [card for card in cards if not is_won_by(1 - side, card)] or cards


def _favouring(position: Position, side: int, unseen: list[int]) -> Position:
    """Every card of one side becomes the best that is unseen, and of the other the worst."""
    world = position.copy()
    ranked = sorted(unseen, key=position.ranking.strength.__getitem__)
    for seat, held in enumerate(world.held):
        if held and ranked:
            held[:] = [ranked[-1 if world.sides[seat] == side else 0]] * len(held)
    world.target, world.log = _ENDLESS, []
    return world


def _winner(flat: FlatMachine, world: Position, first: Move | None) -> int | None:
    """The side that takes the hand if it is played out in silence."""
    assert world.log is not None
    while world.turn != NOBODY:
        seat = world.turn
        if world.waiting_bet() or world.deciding:
            move = flat.moves[ACCEPT]
        elif first is not None:
            move, first = first, None
        else:
            move = flat.moves[world.rules.cards[world.held[seat][0]]]
        if move.trigger not in flat.steps[world.state]:
            return None
        flat.run(world, seat, move, move.trigger)
        for event in world.log:
            if isinstance(event, HandEnded):
                return event.winner
    return None
