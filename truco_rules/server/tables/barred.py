"""Why a move that a player might expect is not on offer."""

from __future__ import annotations

from truco_rules.engine.illegal_move import IllegalMove
from truco_rules.engine.machine.compiling import compiled
from truco_rules.engine.refusals import illegal
from truco_rules.language.moves import NO_CARD, PLAY_CARD
from truco_rules.referee.referee import Referee


def barred_moves(referee: Referee, seat: int) -> dict[str, IllegalMove]:
    """The moves that a condition bars, and the cards that cannot be laid.

    The file's own moves are left out: most turns are not theirs, so nobody misses them.
    There are none for a seat that is neither asked nor waiting for others to pass their offers.
    Each reason is the one that trying the move would give, so it tells the seat nothing more.
    """
    prompt, position, rules = referee.prompt, referee.game.position, referee.rules
    if prompt is None or position.blind:
        return {}
    is_next = prompt.offer == "envido" and seat == position.turn
    if seat != prompt.seat and not is_next:
        return {}
    offer = prompt.offer if seat == prompt.seat else None
    flat, legal, found = compiled(rules).flat, referee.game.legal_actions(seat), {}
    is_to_lay = offer is None and PLAY_CARD in flat.steps[position.state]
    held = [rules.cards[card] for card in position.held[seat]] if is_to_lay else []
    may_bar = any(site.kind in ("condition", "effects") for site in rules.sites)
    for code in rules.moves if may_bar else held:
        if code in legal or code in rules.own_moves:
            continue
        move = rules.moves[code]
        is_held = move.card == NO_CARD or rules.cards[move.card] in held
        is_offered = offer in (None, move.chant)
        if is_held and is_offered and move.amount <= 1:
            refusal = flat.why_not(position, seat, move)
            if code in held or refusal.code == "only-if":
                found[code] = illegal(position, refusal, code)
    return found
