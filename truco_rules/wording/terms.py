"""A ruleset's own words for its cards, calls and bets, for one reader."""

from __future__ import annotations

import copy
from typing import Literal

from truco_rules.engine import events
from truco_rules.engine.clauses.saying import FormulaSpeaker
from truco_rules.engine.setups import check_ruleset
from truco_rules.engine.view import PARTNER_AHEAD, SPECTATOR, View
from truco_rules.language.model import Amount, Sena
from truco_rules.language.moves import NO_CARD, PUT_AWAY
from truco_rules.language.notation import ACCEPT, BLIND, DECLINE, FOLD
from truco_rules.language.ruleset import Ruleset
from truco_rules.referee.arguments import check_argument
from truco_rules.text.messages import N_, any_of
from truco_rules.wording.effects import answer_said, move_said
from truco_rules.wording.translator import Translator

_TIE_BREAKS = {
    "behind": N_("your partner has more points"),
    "level, first": N_("you are level with your partner, and nearer the {mano}"),
    "level, second": N_("your partner is level with you, and nearer the {mano}"),
}


class Terms:
    def __init__(self, rules: Ruleset, translator: Translator) -> None:
        check_argument("translator", translator, Translator)
        self.rules, self.translator = check_ruleset(rules), translator
        self.language = translator.language
        self._written = rules
        self._reranked: tuple[str, ...] = ()

    def at(self, view: View) -> Terms:
        """The terms of a View's deal, in which settings and effects may rank the cards anew."""
        rules = self._written.decided(view.decided)
        if rules is self.rules and view.reranked == self._reranked:
            return self
        terms = copy.copy(self)
        terms.rules, terms._reranked = rules, view.reranked
        return terms

    @property
    def title(self) -> str:
        return self.rules.title[self.language]

    def word(self, key: str) -> str:
        return self.rules.word(key)[self.language]

    def amount(self, amount: Amount) -> str:
        written = amount if isinstance(amount, int) else amount.data
        return self.translator.say(FormulaSpeaker(self.rules).amount(written, is_within=True))

    def suit(self, letter: str) -> str:
        return self.rules.deck.suits[letter].name[self.language]

    def card(self, card: str) -> str:
        _ = self.translator
        return _("{rank} of {suit}", rank=card[:-1], suit=self.suit(card[-1]))

    def face(self, card: str) -> str:
        """The shortest way to show a card: its rank and its suit's symbol."""
        return card[:-1] + self.rules.deck.suits[card[-1]].symbol

    def nickname(self, card: str, turn_up: str | None = None) -> str:
        ranking, names = self.rules.ranking(turn_up), self.rules.deck.nicknames
        if card in ranking.piezas:
            return ranking.piezas[card].name
        if card in ranking.manilhas:
            return names[card[-1]][self.language] if card[-1] in names else "manilha"
        if card in self.rules.deck.matas:  # a mata does not take its rank's nickname
            return names[card][self.language] if card in names else self.word("mata")
        name = names.get(card) or names.get(card[:-1])
        return name[self.language] if name else ""

    def named_card(self, card: str, turn_up: str | None = None) -> str:
        nickname = self.nickname(card, turn_up)
        return f"{self.card(card)} ({nickname})" if nickname else self.card(card)

    def mark(self, card: str, turn_up: str | None) -> Literal["pieza", "mata"] | None:
        """What sets one of the best cards apart. A manilha is marked as a pieza is."""
        ranking = self.rules.ranking(turn_up)
        if card in self._reranked:
            return None
        if card in ranking.piezas or card in ranking.manilhas:
            return "pieza"
        return "mata" if card in self.rules.deck.matas else None

    def raised_cards(self, turn_up: str | None) -> list[str]:
        """The cards that this turn-up lifts above the matas, strongest first."""
        ranking = self.rules.ranking(turn_up)
        lifted = [card for card, pieza in ranking.piezas.items() if pieza.card is None]
        return [*lifted, *ranking.manilhas]

    def call(self, name: str, amount: int | None = None) -> str:
        """A call, or a move of the file's own."""
        said = (self.rules.own_moves.get(name) or self.rules.calls[name]).say[self.language]
        return f"{said} {amount}" if amount else said

    def phrase(self, name: str) -> str:
        return self.rules.phrases[name].say[self.language]

    def answer(self, accepts: bool, chant: str | None) -> str:
        own = next(
            (c.accept if accepts else c.decline for c in self.rules.chants if c.name == chant), None
        )
        return own[self.language] if own else self.word("accept" if accepts else "decline")

    def plain_move(self, code: str) -> str:
        """A move that is neither a card, a call nor an answer."""
        _ = self.translator
        if code in self.rules.redeals or code in self.rules.own_moves:
            return self.rules.said(code)[self.language]
        if code == BLIND:
            return _("play a card blind")
        return self.word("fold") if code == FOLD else code.replace("_", " ")

    def move(self, code: str, view: View) -> str:
        _, move = self.translator, self.rules.moves.get(code)
        if move is None:  # only the referee's `pass` is not a move of the rules
            return _("pass")
        if move.call:
            return self.call(move.call.name, move.amount)
        if move.card != NO_CARD:
            card = self.rules.cards[move.card]
            if card == code:
                return self.at(view).named_card(card, view.turn_up)
            if move.trigger == PUT_AWAY:
                return _("put away {card}", card=self.at(view).named_card(card, view.turn_up))
            return _("{card}, face down", card=self.card(card))
        if code in (ACCEPT, DECLINE):
            return self.answer(code == ACCEPT, view.waiting.chant if view.waiting else None)
        return self.plain_move(code)

    def stakes(self, code: str, view: View) -> str:
        """What a move would win, cost or do."""
        _, stakes = self.translator, view.stakes.get(code)
        if code in self.rules.own_moves:
            return _.say(move_said(self.rules, self.rules.own_moves[code]))
        if code in (ACCEPT, DECLINE) and view.waiting and not view.waiting.chant:
            asked = self.rules.own_moves[view.waiting.call]
            effects = asked.accepted if code == ACCEPT else asked.declined
            return _.say(answer_said(self.rules, asked, effects))
        if code in self.rules.redeals:
            return _("swap your cards for three new ones")
        if self.rules.flor and code == self.rules.flor.postpone:
            return _("put off a {flor}, or pretend to", flor=self.word("flor"))
        if stakes is None:
            return ""
        lacking, rivals_lack = view.lacking(True), view.lacking(False)

        def amount(points: int, ours: bool) -> str:
            is_enough = points >= (lacking if ours else rivals_lack)
            return _("the match") if is_enough else str(points)

        if stakes.cost is not None:
            cost = amount(stakes.cost, ours=False)
            if code != FOLD:
                return _("decline: they get {cost}", cost=cost)
            if not stakes.cost:
                return _("your team plays on without you")
            return _("fold: they get {cost}", cost=cost)
        parts, standing = [], view.against_partner
        partner_wins = standing in PARTNER_AHEAD
        if stakes.win is not None and stakes.lose is not None:
            win, lose = amount(stakes.win, ours=True), amount(stakes.lose, ours=False)
            if partner_wins and stakes.win >= lacking:
                parts.append(_("your partner takes the match, or you lose {lose}", lose=lose))
            elif code == ACCEPT and win == lose:
                parts.append(_("accept: worth {points}", points=win))
            elif code == ACCEPT:
                parts.append(_("accept: win {win} or lose {lose}", win=win, lose=lose))
            elif win == lose:
                parts.append(_("worth {points}", points=win))
            else:
                parts.append(_("win {win} or lose {lose}", win=win, lose=lose))
        if stakes.declined is not None:
            if partner_wins and stakes.declined >= lacking:
                parts.append(_("your partner takes the match if it is declined"))
            else:
                parts.append(_("{points} if declined", points=amount(stakes.declined, ours=True)))
        if standing in _TIE_BREAKS and lacking in (stakes.win, stakes.declined):
            parts.append(_(_TIE_BREAKS[standing], mano=self.word("mano")))
        return "; ".join(parts)

    def worth(self, view: View) -> str:
        """What the hand is worth, and to whom if the sides may differ. A View has one amount."""
        _, value = self.translator, view.hand_value
        is_watching = view.seat == SPECTATOR
        if value >= (view.target - min(view.score) if is_watching else view.lacking(True)):
            if view.against_partner in PARTNER_AHEAD:
                return _("the match for your partner")
            return _("the match") if is_watching else _("{amount} for you", amount=_("the match"))
        if not _may_differ_by_side(self.rules, view):
            return str(value)
        if is_watching:
            return _("{amount} for whoever trails", amount=value)
        return _("{amount} for you", amount=value)

    def counts(self, view: View) -> str:
        return ", ".join(f"{self.word(chant)} {count}" for chant, count in view.counts.items())

    def meaning(self, sena: Sena) -> str:
        _, deck = self.translator, self.rules.deck
        if sena.means_nothing and sena.lacks == "cards":
            return _("no card worth signalling")
        if sena.means_nothing:
            return _("nothing worth signalling")
        things = [self.card(card) for card in sena.cards if card in deck.cards]
        things += [_("any {rank}", rank=rank) for rank in sena.ranks]
        things += [pieza.name for pieza in deck.piezas if pieza.rank in sena.piezas]
        things += [
            _("manilha of {suit}", suit=self.suit(suit))
            for suit in sena.manilhas
            if suit in deck.manilhas
        ]
        if sena.envido and self.rules.envido:
            (low, high), envido = sena.envido, self.word("envido")
            if high is None:
                things.append(_("{envido} {low} or more", envido=envido, low=low))
            else:
                things.append(f"{envido} {low}" if low == high else f"{envido} {low}-{high}")
        if sena.flor and self.rules.flor:
            things.append(self.word("flor"))
        return _.say(any_of(things))

    def senas(self) -> list[Sena]:
        """The señas that mean something here: a variant may have removed what one stands for."""
        return [sena for sena in self.rules.senas.values() if self.meaning(sena)]


def _may_differ_by_side(rules: Ruleset, view: View) -> bool:
    """Whether an amount that is worked out for each side has a part in this hand's value."""
    keys: list[tuple[str, ...]] = [("chants", "truco", "uncalled")]
    for event in view.history:
        if isinstance(event, events.CallMade) and event.chant == "truco":
            keys.append(("chants", "truco", "calls", event.call, "accepted"))
        elif isinstance(event, events.BrinkReached):
            keys.append(("brink", "played"))
    return any(site.path in keys for site in rules.sites)
