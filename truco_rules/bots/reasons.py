"""Why a move is advised, worked out from what its seat knows."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum
from typing import Final

from truco_rules.bots.card_roles import CardRole, Role, best_on_table, leads_trick, role_of
from truco_rules.bots.deductions import CardThreat, Deductions, Tell, can_deduce
from truco_rules.bots.heuristics.betting import SOUND
from truco_rules.bots.search.beliefs import Guess, Range
from truco_rules.bots.search.rollouts import Search
from truco_rules.bots.search.sampler import DealSampler
from truco_rules.engine.events import CallMade, PhraseSaid
from truco_rules.engine.rules.flor import may_be_unsung
from truco_rules.engine.rules.payouts import at_stake
from truco_rules.engine.view import PARTNER_AHEAD, View
from truco_rules.language.moves import NO_CARD, PLAY_FACE_DOWN, PUT_AWAY, Move
from truco_rules.language.notation import ACCEPT, DECLINE, FOLD, PASS

BLUFF_BELOW: Final = 0.35  # the chance of winning, if the call is accepted
_HOPELESS: Final = 0.1  # the same chance, too small to pay for accepting a truco
_PARTNER_MATTERS: Final = 0.15  # as a change in that chance, well beyond its noise
_DEALS_FOR_A_FIGURE: Final = 300
_HANDS_DRAWN: Final = 150  # for a partner of whom nothing is known


class Case(Enum):
    """The ways in which each reason arises. A name starts with its reason."""

    VALUE_CALL = "call"
    VALUE_ACCEPT = "accept"
    VALUE_DECLINE = "decline"
    VALUE_PASS = "pass"
    VALUE_CARD = "card"
    VALUE_HAND = "hand"  # a card put away, or a redeal
    VALUE_SING = "sing"
    VALUE_FOLD = "fold"
    VALUE_RULES = "what the clauses make of it"
    BLUFF = "bluff"
    BLUFF_PARTLY = "partly"
    BLUFF_LATER = "accept, in order to raise"
    PARTNER_CARDS = "partner's cards"
    PARTNER_COUNT = "partner's count"
    PARTNER_AHEAD = "the hand would help a partner's own score more"
    PARTNER_WINS = "the bet would win the match for a partner"
    FORCED_ONLY = "only move"
    FORCED_LAST_CARD = "only card"
    FORCED_CARD = "any other card is worse"
    FORCED_MATCH = "declining loses the match"
    FORCED_FREE = "nothing to lose"
    FORCED_SING = "must sing"


@dataclass(frozen=True, slots=True)
class Grounds:
    case: Case
    chant: str = "truco"  # what the move is about
    wins: float | None = None  # how often the side has the best count or takes the hand
    alone: float | None = None  # the same, had its partners shown nothing
    sure: bool | None = None  # whether it wins, if no hidden card can change that
    beaten_by: int | None = None  # the least count with which the only rival wins
    card: CardRole | None = None
    tell: Tell | None = None
    threat: CardThreat | None = None


def grounds(search: Search, code: str, offered: bool) -> Grounds:
    """The search has the seat's beliefs. If `offered`, its View's moves are the calls on offer."""
    view, rules = search.sampler.view, search.sampler.in_force
    move = rules.moves[view.legal[0] if code == PASS else code]
    if code in rules.redeals or move.trigger == PUT_AWAY:
        return Grounds(Case.VALUE_HAND)
    if rules.flor and code == rules.flor.opens[0] and not search.position.sung:
        return Grounds(Case.VALUE_SING if rules.flor.optional else Case.FORCED_SING, "flor")
    is_put_off = rules.flor is not None and code == rules.flor.postpone
    if is_put_off or (search.sampler.has_clauses and _is_for_the_rules(search, move)):
        return Grounds(Case.FORCED_ONLY if view.legal == (code,) else Case.VALUE_RULES)

    chant = move.chant or (view.waiting.chant if view.waiting else "truco")
    why = Grounds(Case.VALUE_CARD, chant)
    if can_deduce(search.sampler.rules):
        why = _with_deductions(why, search, move.card)
    if code in (DECLINE, FOLD):  # its figures are those of playing on
        move = rules.moves[next(m for m in (ACCEPT, *view.hand, *view.legal) if m in view.legal)]
    forced = _forced(search, code, offered) or _for_own_score(view, code, why.sure)
    # Under clauses, a partner's cards cannot be forgotten without undoing what they have caused.
    asks_partner = _partner_has_shown(view) and not search.sampler.has_clauses
    asks_partner &= not forced and (move.card == NO_CARD or move.card in _weakest(search))
    if move.card != NO_CARD and code != FOLD and not asks_partner:
        return replace(why, case=forced or Case.VALUE_CARD)  # the cards explain it, with no figure
    wins = how_often_wins(search, chant, move) if why.sure is None else float(why.sure)
    if wins is None:
        return replace(why, case=forced or Case.VALUE_RULES)
    why = replace(why, case=forced or _case(search, code, chant, wins), wins=wins)
    if asks_partner and why.case not in (Case.BLUFF, Case.BLUFF_LATER):
        alone = how_often_wins(_with_strangers(search), chant, move) or 0.0
        if (alone - wins if code in (PASS, DECLINE, FOLD) else wins - alone) >= _PARTNER_MATTERS:
            case = Case.PARTNER_CARDS if chant == "truco" else Case.PARTNER_COUNT
            return replace(why, case=case, alone=alone)
    return why


def _case(search: Search, code: str, chant: str, wins: float) -> Case:
    """The reason for a move that is not forced, and owes nothing to a partner."""
    moves = search.sampler.in_force.moves
    if code != PASS and (call := moves[code].call):
        if wins >= 0.5 or not call.may_decline:
            return Case.VALUE_CALL
        return Case.BLUFF if wins < BLUFF_BELOW else Case.BLUFF_PARTLY
    may_raise = any(moves[other].chant == "truco" for other in search.sampler.view.legal)
    if code == ACCEPT and chant == "truco" and may_raise and wins < _HOPELESS:
        return Case.BLUFF_LATER
    answers = {
        ACCEPT: Case.VALUE_ACCEPT,
        DECLINE: Case.VALUE_DECLINE,
        PASS: Case.VALUE_PASS,
        FOLD: Case.VALUE_FOLD,
    }
    return answers.get(code, Case.VALUE_CARD)


def _with_deductions(why: Grounds, search: Search, card: int) -> Grounds:
    sampler, position = search.sampler, search.position
    known = Deductions(sampler, position)
    if why.chant != "truco":
        least = [*known.counts_that_win(why.chant).values()]
        beaten_by = least[0] if len(least) == 1 else None
        return replace(why, sure=known.takes_count(why.chant), beaten_by=beaten_by)
    role = None if card == NO_CARD else role_of(sampler, position, card)
    if role and role.keeps and known.loses_after(card):
        role = replace(role, keeps=None, keeps_for=None)
    at_risk = _at_risk(search, card, role)
    threat = None if at_risk is None else known.threat(at_risk)
    sure, tell = known.takes_hand(card), known.tell(search.ranges)
    return replace(why, sure=sure, card=role, tell=tell, threat=threat)


def _at_risk(search: Search, card: int, role: CardRole | None) -> int | None:
    """The card that the side counts on, if a rival may yet play against it."""
    sampler, position, strength = search.sampler, search.position, search.position.ranking.strength
    view = sampler.view
    rivals = [seat for seat in view.playing if not view.is_ally(seat)]
    is_open = any(not position.played >> seat & 1 for seat in rivals)
    if role is not None:
        takes_lead = strength[card] > position.best_strength and role.role is not Role.LOWEST
        return card if is_open and takes_lead else None
    held = position.held[search.seat]
    if len(held) == 1 and not position.played >> search.seat & 1:  # it goes on this trick
        held = held if is_open and strength[held[0]] > position.best_strength else []
    is_leading = is_open and leads_trick(sampler, position) and position.best_seat == search.seat
    laid = best_on_table(sampler, ours=True) if is_leading else None
    return max(held if laid is None else [laid, *held], key=strength.__getitem__, default=None)


def range_of(search: Search, seat: int, hands: list[tuple[list[int], float]]) -> Range:
    """A seat's Range, from the hands that it may have been dealt and their weights."""
    found = Range(seat)
    for hand, weight in hands:
        held = search.sampler.still_held(search.position, seat, hand)
        found.add(Guess(hand, held, SOUND), weight)
    return found


def _is_for_the_rules(search: Search, move: Move) -> bool:
    """Whether a move has no reason but what this file's clauses and conditions make of it."""
    is_own = move.code in search.sampler.rules.own_moves or bool(search.position.question)
    return is_own or move.code == FOLD or move.trigger == PLAY_FACE_DOWN


def how_often_wins(search: Search, chant: str, first: Move) -> float | None:
    if chant == "truco":
        return search.hand_wins(first, _DEALS_FOR_A_FIGURE)
    return search.count_wins(chant, _DEALS_FOR_A_FIGURE)


def _forced(search: Search, code: str, offered: bool) -> Case | None:
    sampler, position = search.sampler, search.position
    view, move = sampler.view, sampler.rules.moves.get(code)
    if move is None or code == FOLD:
        return None
    if sampler.has_clauses:  # even equal cards may differ, and a lost hand may not be paid for
        if move.card != NO_CARD and len(view.hand) == 1:
            return Case.FORCED_LAST_CARD
        return Case.FORCED_ONLY if not offered and {*view.legal} <= {code, FOLD} else None
    if move.card != NO_CARD:
        strength = sampler.ranking.strength
        cards = [sampler.rules.moves[card] for card in view.hand if card in view.legal]
        if len({strength[m.card] for m in cards}) == 1:
            return Case.FORCED_LAST_CARD
        kept = {strength[m.card] for m in search.without_blunders(cards)}
        return Case.FORCED_CARD if kept == {strength[move.card]} else None
    if not offered and {*view.legal} <= {code, FOLD}:
        return Case.FORCED_ONLY
    declining = view.stakes.get(DECLINE)
    answers = code == ACCEPT or (view.waiting and move.chant == view.waiting.chant)
    if answers and declining and (declining.cost or 0) >= view.lacking(False):
        return Case.FORCED_MATCH
    rivals = 1 - position.sides[view.seat]
    is_free = at_stake(position, "truco", rivals) >= view.lacking(False)
    return Case.FORCED_FREE if move.chant == "truco" and not view.waiting and is_free else None


def _for_own_score(view: View, code: str, sure: bool | None) -> Case | None:
    """Where partners keep a score each, the one who trails may give up what could be won."""
    if view.against_partner not in PARTNER_AHEAD or sure is False:
        return None
    if code == DECLINE and ACCEPT in view.stakes:
        return Case.PARTNER_WINS if (view.stakes[ACCEPT].win or 0) >= view.lacking(True) else None
    return Case.PARTNER_AHEAD if code == FOLD else None


def _weakest(search: Search) -> list[int]:
    held, strength = search.position.held[search.seat], search.position.ranking.strength
    return [card for card in held if strength[card] == min(strength[other] for other in held)]


def _partner_has_shown(view: View) -> bool:
    said = [event.seat for event in view.history if isinstance(event, CallMade | PhraseSaid)]
    seats = {*view.partners, *(signal.seat for signal in view.signals), *said}
    return any(view.is_ally(seat) for seat in seats.intersection(view.playing) - {view.seat})


def _with_strangers(search: Search) -> Search:
    """The same beliefs about the rivals, and none about a partner's cards that are not played."""
    known = search.sampler
    view = replace(known.view, partners={})
    sampler = DealSampler(known.rules, known.flat, view, known.random)
    blind = Search(sampler, search.position, [], SOUND)
    for hands in search.ranges:
        seat, drawn = hands.seat, []
        if view.is_ally(seat):
            hides = may_be_unsung(search.position, seat)
            tries = [sampler.hand_for(seat, sampler.unseen, hides) for _ in range(_HANDS_DRAWN)]
            drawn = [(hand, 1.0) for hand in tries if hand is not None]
        blind.ranges.append(range_of(blind, seat, drawn) if drawn else hands)
    return blind
