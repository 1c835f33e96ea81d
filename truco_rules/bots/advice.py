"""The advice in hints and reviews: `master`'s where the rules are solved, or else `expert`'s."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final, Literal

from truco_rules.bots.base import without
from truco_rules.bots.characters import has_solver
from truco_rules.bots.heuristics.betting import SOUND
from truco_rules.bots.master import MasterBot
from truco_rules.bots.reasons import BLUFF_BELOW, Case, Grounds, grounds, how_often_wins, range_of
from truco_rules.bots.search.expert import ExpertBot
from truco_rules.bots.search.rollouts import Candidate, Search
from truco_rules.bots.solver.playing.decision import NoDeal, Option
from truco_rules.engine.view import View
from truco_rules.language.moves import NO_CARD, PLAY_CARD, PUT_AWAY, Move
from truco_rules.language.notation import ACCEPT, DECLINE, FOLD, HAND_SIZE, PASS
from truco_rules.language.ruleset import Ruleset

if TYPE_CHECKING:
    from truco_rules.bots.solver.playing.reading import Reading

Source = Literal["master", "expert"]

_NO_DIFFERENCE: Final = 0.01  # in the chance of the match
_MUCH_THE_SAME: Final = 0.005
_TOO_SLIGHT: Final = 0.001
_BUDGET: Final = 4 * ExpertBot.budget
_DEALS_BELIEVED: Final = 1000
_USUAL: Final = 0.3  # a move that is made this often may be advised
_OFTEN: Final = 0.1  # a move that is made this often is no mistake...
_TOO_DEAR: Final = 0.05  # ...unless it gives up this much of the chance of the match


@dataclass(frozen=True, slots=True)
class Advice:
    move: str
    grounds: Grounds
    source: Source
    match_chances: Mapping[str, float] = field(default_factory=dict)  # after each move weighed
    as_good: tuple[str, ...] = ()  # the other moves that are within a point of it
    sound: frozenset[str] = frozenset()  # the moves that are no mistake, whatever their figures
    call_tried: Grounds | None = None  # for the move asked about, if it is a call
    bluffs: tuple[str, ...] = ()  # the calls among `as_good` that would seldom win if accepted

    @property
    def chant(self) -> str:
        return self.grounds.chant

    def cost(self, move: str) -> float:
        """How much of the chance of the match a move that was weighed gives up."""
        chances = self.match_chances
        return 0.0 if move in self.sound else max(0.0, chances[self.move] - chances[move])


def advise(
    rules: Ruleset, view: View, source: Source = "master", also: str | None = None
) -> Advice | None:
    """The best move and its figures, which weighing `also` does not change.

    None if nothing can be weighed. A View with `pass` among its moves is an offer.
    It never solves: without a solution, `expert` advises.
    """
    seed = len(view.history)  # the position's own, so that a hint and its review agree
    offered, view = PASS in view.legal, without(view, [PASS])
    if not view.legal or not view.dealt:
        return None
    advice = None
    if source == "master" and has_solver():
        advice = _Master(rules, seed).advise(view, offered, also)
    return advice or _Expert(rules, seed).advise(view, offered, also)


class _Expert(ExpertBot):
    is_neutral = True

    def advise(self, view: View, offered: bool, also: str | None) -> Advice | None:
        if self.rules.moves[view.legal[0]].trigger == PUT_AWAY:
            return Advice(self.choose(view), Grounds(Case.VALUE_HAND), "expert")
        moves = self._worth_trying(view)
        search = self._search(view) if moves or offered else None
        if search is None:
            return None
        if offered:
            move = self.interject(view) or PASS
            return Advice(move, grounds(search, move, offered), "expert")
        moves = _without_waste(self._not_surely_worse(moves, search), search)
        # The `also` move is weighed over the same deals, and changes no other move's figure.
        tried = [self.rules.moves[also]] if also else []
        extra = [Candidate(move) for move in tried if move not in moves]
        ranked = search.compare(moves, _BUDGET, False, extra)
        chances = {c.move.code: c.total / len(c.results) for c in ranked + extra}
        for code, liking in search.likings.items():  # it has ranked the move, but is no chance
            chances[code] -= liking
        move = ranked[0].move.code
        why = grounds(search, move, offered)
        as_good = _as_good(move, {c.move.code: chances[c.move.code] for c in ranked})
        bluffs, call = _bluffs(search, why, as_good), _call_tried(search, why, also, offered)
        chances = _capped(move, chances)
        return Advice(move, why, "expert", chances, as_good, call_tried=call, bluffs=bluffs)


class _Master(MasterBot):
    waits = False

    def advise(self, view: View, offered: bool, also: str | None) -> Advice | None:
        first, reading = self.rules.moves[view.legal[0]], self._reading(view)
        decision = self._decide_from(reading, first.chant if offered else None) if reading else None
        if reading is None or decision is None:
            return None
        options = sorted(decision.options, key=lambda option: (-option.chance, -option.value))
        best = _advised(options)
        search = _believed(reading)
        if search is None and first.trigger != PUT_AWAY:
            return None
        why = grounds(search, best.move, offered) if search else Grounds(Case.VALUE_HAND)
        # A call that is never made may be one that cannot gain, which is not worth naming.
        usual = {o.move: o.value for o in options if o.chance or o.move in view.hand}
        as_good = _as_good(best.move, usual)
        bluffs = _bluffs(search, why, as_good) if search else ()
        chances = {option.move: option.value for option in options}
        near = [option for option in options if best.value - option.value < _TOO_DEAR]
        sound = {option.move for option in near if self._is_sound(option, why)}
        if search and also and also not in chances:
            if like := _standing_for(search, also, options):
                chances[also] = like.value
                sound |= {also} if like.move in sound else set()
            elif (value := _value_beside(search, best, also)) is not None:
                chances[also] = value
        chances = _capped(best.move, chances)
        call = _call_tried(search, why, also, offered) if search else None
        return Advice(best.move, why, "master", chances, as_good, frozenset(sound), call, bluffs)

    def _is_sound(self, option: Option, why: Grounds) -> bool:
        """Whether a move is made often enough to be no mistake.

        That includes how often the solution makes it, unless this hand has shown something that the
        solution does not take into account.
        """
        move = self.rules.moves.get(option.move)
        is_card = move is not None and move.card != NO_CARD
        overruled = why.alone is not None or (why.case is Case.FORCED_CARD and is_card)
        overruled |= why.case is Case.FORCED_MATCH and option.move == DECLINE
        return option.chance >= _OFTEN or (option.solved >= 2 * _OFTEN and not overruled)


def _believed(reading: Reading) -> Search | None:
    """A search over the hands that `master` believes in, so that its figures fit its move."""
    from truco_rules.bots.solver.playing.resolved import believed

    view = reading.view
    if len(view.dealt) != HAND_SIZE:
        return None
    try:
        cards, weights = believed(reading, _DEALS_BELIEVED)
    except NoDeal:
        return None
    search = Search(reading.sampler, reading.position, [], SOUND)
    for seat in view.playing:
        if seat != view.seat:
            held = cards[:, reading.seats.index(seat)].tolist()
            search.ranges.append(range_of(search, seat, [*zip(held, weights, strict=True)]))
    return search


def _without_waste(moves: list[Move], search: Search) -> list[Move]:
    """Of the cards that are already beaten, only the lowest. Another could come first by luck."""
    if search.sampler.has_clauses:
        return moves
    strength, best = search.position.ranking.strength, search.position.best_strength
    beaten = [move for move in moves if move.trigger == PLAY_CARD and strength[move.card] < best]
    wasted = sorted(beaten, key=lambda move: strength[move.card])[1:]
    return [move for move in moves if move not in wasted]


def _as_good(move: str, chances: Mapping[str, float]) -> tuple[str, ...]:
    near = [other for other in chances if abs(chances[other] - chances[move]) < _NO_DIFFERENCE]
    return tuple(other for other in near if other != move)


def _bluffs(search: Search, why: Grounds, as_good: tuple[str, ...]) -> tuple[str, ...]:
    moves = search.sampler.rules.moves
    calls = [moves[code] for code in as_good if code in moves and moves[code].call]
    wins = {why.chant: why.wins} if why.card is None and why.wins is not None else {}
    for call in calls:
        if call.chant not in wins:
            figure = how_often_wins(search, call.chant, call)
            wins[call.chant] = 1.0 if figure is None else figure
    return tuple(call.code for call in calls if wins[call.chant] < BLUFF_BELOW)


def _capped(move: str, chances: Mapping[str, float]) -> dict[str, float]:
    """No move is credited with more than the one advised.

    One that seems better is seldom made, so its figure rests on answers that were hardly trained.
    A rival who met it often would learn to hold it to what the usual move gets.
    """
    return {other: min(chance, chances[move]) for other, chance in chances.items()}


def _advised(options: list[Option]) -> Option:
    """The likeliest option, which is the first, unless another usual one is clearly better."""
    usual = [option for option in options if option.chance >= _USUAL] or options[:1]
    most = max(option.value for option in usual)
    best = next(option for option in usual if option.value >= most - _MUCH_THE_SAME)
    # The strategy accepts some bets only to keep rivals honest, which no figure of a hint supports.
    declining = next((o for o in options if o.move == DECLINE and o.chance), best)
    return declining if best.move == ACCEPT and declining.value > best.value - _TOO_SLIGHT else best


def _call_tried(search: Search, why: Grounds, also: str | None, offered: bool) -> Grounds | None:
    move = search.sampler.rules.moves.get(also or "")
    if move is None or not move.chant or (move.chant == why.chant and why.wins is not None):
        return None
    return grounds(search, move.code, offered)


def _standing_for(search: Search, code: str, options: list[Option]) -> Option | None:
    """The option that does the same as a move: an equal card, or the same loss another way."""
    view, position, moves = search.sampler.view, search.position, search.sampler.rules.moves
    strength = position.ranking.strength

    def effect(code: str) -> object:
        move = moves.get(code)
        if code == FOLD and DECLINE in view.legal and not position.side_bet:
            return DECLINE if view.stakes.get(FOLD) == view.stakes.get(DECLINE) else FOLD
        if move is None or move.card == NO_CARD:
            return code
        is_beaten = position.played and strength[move.card] < position.best_strength
        return strength[move.card] if move.trigger == PLAY_CARD or is_beaten else code

    same = [option for option in options if effect(option.move) == effect(code)]
    if not same and code in moves and moves[code].card != NO_CARD and len(view.hand) == 1:
        same = [option for option in options if option.move == FOLD]  # in place of a lost card
    return same[0] if same else None


def _value_beside(search: Search, best: Option, code: str) -> float | None:
    """The value of a move that the solution lacks: the best move's, less `expert`'s gap to it."""
    view, moves = search.sampler.view, search.sampler.rules.moves
    if code in view.stakes and (view.stakes[code].cost or 0) >= view.lacking(False):
        return 0.0
    if PASS in (best.move, code):  # a search cannot play out a pass
        return None
    fresh = Search(search.sampler, search.position, search.ranges, SOUND)
    compared = fresh.compare([moves[best.move], moves[code]], _BUDGET, False, [])
    tried = {candidate.move.code: candidate for candidate in compared}
    return min(1.0, max(0.0, best.value - tried[code].behind(tried[best.move])[0]))
