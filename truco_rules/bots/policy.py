"""Rules of thumb for any ruleset: how likely a player of a given style is to make each move.

A policy reads a Position, but of its cards only those that the seat which it plays can see.
"""

from __future__ import annotations

from typing import Final

from truco_rules.bots.odds import Odds, count_chance, hand_chance, pooled_chance, sigmoid
from truco_rules.engine.counts import count_of
from truco_rules.engine.position import Bet, Position
from truco_rules.engine.stakes import points_if_declined, points_if_won, proposed_bet
from truco_rules.language.moves import NO_CARD, PLAY_CARD, PUT_AWAY, Move
from truco_rules.language.notation import ACCEPT, DECLINE, FOLD

_CALL_SOFTNESS: Final = 0.05
_ANSWER_SOFTNESS: Final = 0.04
_MAX_AMOUNT_WEIGHED: Final = 4


class Style:
    def __init__(
        self, calls_from: float, bluffs: float, credits: float, holds_on: float, edge: float = 0.0
    ) -> None:
        self.calls_from: Final = calls_from  # the chance of winning at which it starts to call
        self.bluffs: Final = bluffs  # how often it calls below that
        self.credits: Final = credits  # how far it believes a rival's call
        self.holds_on: Final = holds_on  # how much worse than even a bet it still accepts
        self.edge: Final = edge  # how much better than its rivals it thinks it plays


SOUND: Final = Style(calls_from=0.58, bluffs=0.08, credits=0.8, holds_on=-0.02)


class Mix:
    """Moves with their probabilities, each taking its share of what the earlier ones left."""

    def __init__(self) -> None:
        self.moves: Final[list[Move]] = []
        self.chances: Final[list[float]] = []
        self.left = 1.0

    def add(self, move: Move, share: float) -> None:
        self.moves.append(move)
        self.chances.append(self.left * share)
        self.left *= 1.0 - share

    def pick(self, roll: float) -> Move:
        for index, chance in enumerate(self.chances):
            roll -= chance
            if roll < 0.0:
                return self.moves[index]
        return self.moves[-1]


class Policy:
    def __init__(self, odds: Odds, moves: dict[str, Move]) -> None:
        self.odds: Final = odds
        self.moves: Final = moves

    def mix(
        self, position: Position, seat: int, legal: list[str], style: Style, partner_best: float
    ) -> Mix:
        mix = Mix()
        if legal and self.moves[legal[0]].trigger == PUT_AWAY:
            mix.add(self._spare_card(position, seat, legal), 1.0)
            return mix
        cards: list[Move] = []
        side_calls: list[Move] = []
        truco_calls: list[Move] = []
        others: list[Move] = []
        for code in legal:
            move = self.moves[code]
            if move.chant == "flor" and not position.sung:
                mix.add(move, 1.0)  # singing is no bet
                return mix
            if move.call is not None:
                (truco_calls if move.call.chant == "truco" else side_calls).append(move)
            elif move.trigger == PLAY_CARD:
                cards.append(move)
            elif move.card == NO_CARD and code != FOLD:
                others.append(move)

        bet = position.waiting_bet()
        if side_calls:
            chance = self._side_chance(position, seat, side_calls[0].chant)
            self._weigh_calls(mix, position, seat, side_calls, chance, style)
        if bet is not None and bet is position.side_bet:
            self._answer(
                mix,
                position,
                seat,
                bet,
                others,
                self._side_chance(position, seat, bet.call.chant),
                style,
            )
            return mix

        shares = self.odds.strengths(position.ranking)
        card, chance = _best_card(position, seat, cards, shares, partner_best)
        if position.deciding:
            self._decide_on_brink(mix, position, seat, chance, style)
            return mix
        if truco_calls:
            # Early on, calling gives more away and drives rivals off for less.
            self._weigh_calls(
                mix, position, seat, truco_calls, chance - 0.05 * (2 - position.trick), style
            )
        if bet is not None:
            self._answer(mix, position, seat, bet, others, chance, style)
            return mix
        for move in others:
            if card is None or (move.code in position.rules.redeals and chance < 0.5):
                mix.add(move, 1.0)
        if card is not None:
            mix.add(card, 1.0)
        return mix

    def _spare_card(self, position: Position, seat: int, legal: list[str]) -> Move:
        """The card without which the hand is best, for the tricks and for its count."""
        rules, ranking = position.rules, position.ranking
        shares = self.odds.strengths(ranking)
        best, best_worth = self.moves[legal[0]], -1.0
        for code in legal:
            kept = [card for card in position.held[seat] if card != self.moves[code].card]
            worth = sum([shares[ranking.strength[card]] ** 2 for card in kept])
            if rules.flor is not None and ranking.has_flor(kept):
                worth += 1.5
            elif rules.envido is not None:
                count = ranking.envido(kept, rules.envido.suit_bonus)
                worth += self.odds.envido[min(count, len(self.odds.envido) - 1)] ** 2
            if worth > best_worth:
                best, best_worth = self.moves[code], worth
        return best

    def _side_chance(self, position: Position, seat: int, chant: str) -> float:
        if chant == "flor":
            return count_chance(
                position, seat, self.odds.flor, count_of(position, chant, seat), position.sung
            )
        return count_chance(
            position, seat, self.odds.envido, count_of(position, chant, seat), position.active
        )

    def _weigh_calls(
        self,
        mix: Mix,
        position: Position,
        seat: int,
        calls: list[Move],
        chance: float,
        style: Style,
    ) -> None:
        """Add the call that stands to gain most, as often as the style would make it."""
        side, odds = position.sides[seat], self.odds
        best, best_value, best_risk, believed = calls[0], -1.0, 0.0, 0.0
        for move in calls:
            bet = proposed_bet(position, seat, move)
            if bet is None or move.amount > _MAX_AMOUNT_WEIGHED:
                continue
            won = odds.equity(
                position, seat, points_if_won(position, bet, side, seat), 0, style.edge
            )
            lost = odds.equity(
                position, seat, 0, points_if_won(position, bet, 1 - side, seat), style.edge
            )
            declined = odds.equity(
                position, seat, points_if_declined(position, bet, seat), 0, style.edge
            )
            believed = _against(chance, position, bet.raised, seat, style, 0.0)
            # The more that is at stake, the fewer rivals accept, and the better their cards.
            folds = 0.0
            if bet.call.may_decline:
                folds = min(
                    0.97, 0.25 + 0.5 * (won - declined) / max(won - lost, 1e-9) + 0.5 * (won - lost)
                )
            showdown = max(0.0, believed - folds) / (1.0 - folds)
            value = folds * declined + (1.0 - folds) * (showdown * won + (1.0 - showdown) * lost)
            if value > best_value:
                best, best_value, best_risk = move, value, won - lost
        urge = sigmoid((believed - 0.15 * best_risk - style.calls_from) / _CALL_SOFTNESS)
        mix.add(best, urge + (1.0 - urge) * style.bluffs * (1.0 - best_risk))

    def _answer(
        self,
        mix: Mix,
        position: Position,
        seat: int,
        bet: Bet,
        answers: list[Move],
        chance: float,
        style: Style,
    ) -> None:
        if len(answers) < 2:
            raises = [move for move in mix.moves if move.chant == bet.call.chant]
            if answers or raises:
                mix.add(answers[0] if answers else raises[-1], 1.0)
            return
        side = position.sides[seat]
        won = self.odds.equity(
            position, seat, points_if_won(position, bet, side, seat), 0, style.edge
        )
        lost = self.odds.equity(
            position, seat, 0, points_if_won(position, bet, 1 - side, seat), style.edge
        )
        declined = self.odds.equity(
            position, seat, 0, points_if_declined(position, bet, seat), style.edge
        )
        needed = (declined - lost) / max(won - lost, 1e-9)
        margin = _against(chance, position, bet, seat, style, won - lost) - needed + style.holds_on
        hopeless = chance == 0.0 and style.holds_on <= 0.0
        accepts = 1.0 if needed <= 0.0 else 0.0 if hopeless else sigmoid(margin / _ANSWER_SOFTNESS)
        mix.add(self.moves[ACCEPT], accepts)
        mix.add(self.moves[DECLINE], 1.0)

    def _decide_on_brink(
        self, mix: Mix, position: Position, seat: int, chance: float, style: Style
    ) -> None:
        brink = position.rules.brink
        assert brink is not None
        if brink.partners_see and position.players > 2:
            chance = max(
                chance, pooled_chance(position, seat, self.odds.strengths(position.ranking))
            )
        played = chance * self.odds.equity(position, seat, brink.played, 0, style.edge)
        played += (1.0 - chance) * self.odds.equity(position, seat, 0, brink.played, style.edge)
        declined = self.odds.equity(position, seat, 0, brink.declined, style.edge)
        mix.add(self.moves[ACCEPT if played >= declined else DECLINE], 1.0)


def _against(
    chance: float, position: Position, bet: Bet | None, seat: int, style: Style, risk: float
) -> float:
    """A chance of winning, lowered for each call that the rivals have made in this bet."""
    while bet is not None:
        if position.sides[bet.seat] != position.sides[seat]:
            if bet.call.chant == "truco":  # a good hand shortens the odds, but leaves them open
                honest = chance / (chance + (3.0 + 6.0 * risk) * (1.0 - chance))
            else:  # a count is simply above or below the caller's
                floor = 0.5 + 0.35 * risk
                honest = max(0.0, chance - floor) / (1.0 - floor)
            chance += style.credits * (honest - chance)
        bet = bet.raised
    return chance


def _best_card(
    position: Position, seat: int, cards: list[Move], shares: list[float], partner_best: float
) -> tuple[Move | None, float]:
    """The card that gives the best chance of the hand, and that chance. Of equals, the weakest."""
    if position.played >> seat & 1:
        return None, hand_chance(position, seat, shares, NO_CARD, partner_best)
    strength = position.ranking.strength
    best, best_chance, best_score = NO_CARD, 0.0, -1.0
    for card in [move.card for move in cards] if cards else position.held[seat]:
        chance = hand_chance(position, seat, shares, card, partner_best)
        score = chance - 0.001 * strength[card]
        if score > best_score:
            best, best_chance, best_score = card, chance, score
    for move in cards:
        if move.card == best:
            return move, best_chance
    return None, best_chance
