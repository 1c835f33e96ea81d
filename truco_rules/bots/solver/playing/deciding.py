"""From a View to a Decision over every kind of move."""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Mapping
from random import Random
from typing import Final

from truco_rules.bots.heuristics.levels import policy_for
from truco_rules.bots.search.certainty import cannot_gain
from truco_rules.bots.solver.playing import fresh, sidebets
from truco_rules.bots.solver.playing.cardplay import CardPlay
from truco_rules.bots.solver.playing.decision import Care, Decision, NoDeal, Option
from truco_rules.bots.solver.playing.habits import Habits
from truco_rules.bots.solver.playing.reading import Reading
from truco_rules.bots.solver.resolving import subgame
from truco_rules.bots.solver.resolving.following import moment_of
from truco_rules.bots.solver.solution import Solution
from truco_rules.engine.fast import FastGame
from truco_rules.engine.rules.envido import could_still_be_opened
from truco_rules.language.moves import PUT_AWAY
from truco_rules.language.notation import FOLD, PASS

_REHEARSED: Final = 6  # decisions, which take a table of four into its second trick
_SEATS_SOLVED_AGAIN: Final = (3, 4)  # with partners, it pays to solve again after the first trick
_WORTH_FOLDING: Final = 0.005  # for less of the chance of the match, a hand is played out
_POSTPONES: Final = 0.1  # the share of flors that are put off, where the rules allow it


def decide(
    reading: Reading, care: Care, offer: str | None, likings: Mapping[str, float]
) -> Decision:
    """`offer` is the chant that is offered out of turn. Options that open a side bet come first."""
    rules, view = reading.rules, reading.view
    moves = [rules.moves[code] for code in view.legal]
    if moves[0].trigger == PUT_AWAY:
        dealt = [rules.number(card) for card in view.dealt]
        hands = [[card for card in dealt if card != move.card] for move in moves]
        return _best(dict(zip(view.legal, fresh.worths(reading, hands), strict=True)))

    cards = CardPlay(reading, care.deals, offer == "truco")
    barred = {code for code in view.legal if cannot_gain(rules, view, code)}
    worth = policy_for(rules).odds.worth_of_a_hand(reading.position, view.seat) if likings else 0.0
    liked = {move: liking * worth for move, liking in likings.items()}
    waiting = reading.position.side_bet
    side_bet = Decision(())
    if waiting or any(move.chant == "envido" for move in moves):
        chant = waiting.call.chant if waiting else "envido"
        side_bet = sidebets.decide(cards, chant, care.count_temperature, barred, liked)
    flor = rules.flor
    if flor and not reading.position.sung and flor.opens[0] in view.legal:
        return _with_flor(reading, sidebets.worth_of_singing(cards), side_bet)
    if waiting or offer == "envido":
        return side_bet

    # The more seats, the coarser the solution, and the more this hand's own figures count.
    temperature = care.card_temperature * 2 / len(reading.seats)
    if care.solves_again and (moment := moment_of(reading)):
        played = cards.decide_at(moment, care, barred, liked)
    else:
        is_worth_it = reading.position.trick and len(reading.seats) in _SEATS_SOLVED_AGAIN
        if care.solves_again and is_worth_it:
            cards.solve_here()
        played = cards.decide(temperature, barred, liked)
    decision = _joined(side_bet, played)
    if reading.score.behind and FOLD in view.legal:
        decision = _with_fold(decision, played, cards)
    for redeal in rules.redeals.keys() & set(view.legal):
        value = decision.value + fresh.gain_of_redeal(reading)
        return _beside(decision, redeal, value, float(value > decision.value))
    if flor and flor.postpone in view.legal and not reading.position.postponed:
        # The bot sometimes postpones a flor that it lacks, so that postponing tells nothing.
        return _beside(decision, str(flor.postpone), decision.value, _POSTPONES / 5)
    return decision


def rehearse(solution: Solution) -> None:
    """Make a few decisions, so that no real one has to wait for its loops to be compiled."""
    for stage in solution.stages.values():
        if len(stage.skeleton.sides) == 2:
            subgame.rehearse(stage.skeleton)
    game = FastGame(solution.rules, solution.players, 1000, seed=0)
    game.deal()
    for _ in range(_REHEARSED):
        if game.turn is not None and (view := game.view(game.turn)).dealt:
            with contextlib.suppress(NoDeal):
                decide(Reading(solution, view, Random(0), Habits()), Care(deals=12), None, {})
            game.apply(view.legal[0])


def _with_flor(reading: Reading, sung: float, envido: Decision) -> Decision:
    """A flor is sung, unless it may be hidden and the envido is worth more."""
    flor, legal = reading.rules.flor, reading.view.legal
    assert flor is not None
    hiding = Decision(tuple(option for option in envido.options if option.move != PASS))
    if hiding.options and max(option.value for option in hiding.options) > sung:
        return _best({flor.opens[0]: sung} | {o.move: o.value for o in hiding.options})
    decision = _beside(hiding, flor.opens[0], sung, 1.0)
    # A rival could fold before the flor is sung, so it is put off only as the last to play.
    last = reading.position.active & ~reading.position.played == 1 << reading.view.seat
    if flor.postpone in legal and last and sung < 1.0:
        return _beside(decision, str(flor.postpone), sung, _POSTPONES)
    return decision


def _with_fold(decision: Decision, played: Decision, cards: CardPlay) -> Decision:
    """With three scores, a seat may do best to lose a hand that would carry its partner home.

    It does not fold for fear of an envido between the others, which is only a guess at their play.
    """
    reading, folded = cards.reading, cards.worth_of_folding()
    if reading.rules.fold.before_envido and could_still_be_opened(reading.position):
        return decision  # that worth leaves out what an early fold costs
    if folded < 0 or not played.options or any(option.move == FOLD for option in played.options):
        return decision
    best = max(option.value for option in (*decision.options, *played.options))
    folds = reading.score.behind[reading.place] > 0 and folded > best + _WORTH_FOLDING
    return _beside(decision, FOLD, folded, float(folds))


def _joined(opening: Decision, cards: Decision) -> Decision:
    """The calls that open a side bet, and the cards' moves, which share the chance of passing."""
    passing = next((option for option in opening.options if option.move == PASS), None)
    if passing is None:
        return cards
    options = [option for option in opening.options if option is not passing]
    if not cards.options:
        return _best({option.move: option.value for option in options})
    ahead = passing.value - cards.value
    for o in cards.options:
        value = min(1.0, max(0.0, o.value + ahead))
        options.append(Option(o.move, o.chance * passing.chance, value, o.solved * passing.solved))
    return Decision(tuple(options))


def _beside(decision: Decision, move: str, value: float, chance: float) -> Decision:
    others = [dataclasses.replace(o, chance=o.chance * (1 - chance)) for o in decision.options]
    return Decision((*others, Option(move, chance, value, 0.0)))


def _best(values: dict[str, float]) -> Decision:
    best = max(values, key=values.__getitem__, default=None)
    return Decision(tuple(Option(m, float(m == best), v, 0.0) for m, v in values.items()))
