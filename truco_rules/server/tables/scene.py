"""A View in one reader's words, with all that a page needs to draw it and no rule to apply."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from truco_rules.bots.heuristics.levels import true_senas
from truco_rules.engine import events
from truco_rules.engine.view import View
from truco_rules.language.moves import NO_CARD, PLAY_CARD, PLAY_FACE_DOWN, PUT_AWAY
from truco_rules.language.notation import ACCEPT, BLIND, DECLINE, FOLD, HAND_SIZE, PASS
from truco_rules.protocol.server_messages import AmountJson, CardJson, ChoiceJson, SceneJson
from truco_rules.protocol.views import Json, event_to_json
from truco_rules.referee.referee import Referee
from truco_rules.referee.settings import HUMAN, Player, Players
from truco_rules.text.user_text import name_key
from truco_rules.wording.house_rules import awaits_a_covered_card
from truco_rules.wording.menu import choices
from truco_rules.wording.narration import Narrator
from truco_rules.wording.reasons import reason
from truco_rules.wording.terms import Terms
from truco_rules.wording.translator import Translator

_KINDS = {
    PLAY_CARD: "card",
    PLAY_FACE_DOWN: "face_down",
    PUT_AWAY: "put_away",
    BLIND: "blind",
    ACCEPT: "accept",
    DECLINE: "decline",
    FOLD: "fold",
}


def narrator_for(
    referee: Referee, _: Translator, others: Collection[str], players: Players, you: int | None
) -> Narrator:
    """The reader is "you", and a bot with no name goes by its seat, as it did in the lobby.

    `others` is from `Table.others_in_seat`. What they did is not told as the reader's doing.
    """
    if others and you is not None and name_key(players[you].name) in others:
        you = None

    def name(seat: int) -> str:
        if referee.settings.seats[seat] != HUMAN:
            return players[seat].name or _("Bot {number}", number=seat + 1)
        return "" if seat == you else players[seat].name

    named = [Player(player.who, name(seat)) for seat, player in enumerate(players)]
    return Narrator(referee.settings, _, you, named)


def players_told(referee: Referee, index: int) -> Players:
    """Who an event is told of. A deal is to the seats' people, even if a bot makes their moves."""
    players = referee.players_at(index)
    if index:
        return players
    seats = zip(referee.settings.seats, players, strict=True)
    return tuple(Player(who, player.name) if player.name else player for who, player in seats)


def told_json(narrator: Narrator, view: View, index: int) -> Json:
    """An event of a View's history, with its story and what is said."""
    speech, explanation = narrator.speech(view, index), narrator.explanation(view, index)
    why = reason(narrator, view, index)
    return {
        **event_to_json(view.history[index]),
        "lines": [line.strip("= ") for line in narrator.lines(view, index, index + 1) if line],
        "speech": speech and {"seat": speech.seat, "words": speech.words},
        **({"explanation": explanation} if explanation else {}),
        **({"reason": why} if why else {}),
    }


def scene_of(narrator: Narrator, view: View, also_shown: Iterable[str] = ()) -> SceneJson:
    terms, waiting = narrator.terms.at(view), view.waiting
    cards = dict.fromkeys([*_cards_in_sight(view), *also_shown])
    has_senas = view.players > 2 and len(view.dealt) == HAND_SIZE
    return SceneJson(
        names=narrator.names,
        teams=narrator.teams,
        lone=terms.rules.lone_seat(view.players, view.mano),
        malas=min(view.buenas, view.target),
        cards={card: card_json(terms, card, view.turn_up) for card in cards},
        counts=terms.counts(view),
        waiting=terms.call(waiting.call, waiting.amount) if waiting else None,
        choices=choices_json(terms, view),
        true_senas=true_senas(narrator.terms.rules, view) if has_senas else [],
        worth=terms.worth(view),
        pending=[
            index
            for index in range(len(view.history))
            if awaits_a_covered_card(terms.rules, view.history, index)
        ],
    )


def card_json(terms: Terms, card: str, turn_up: str | None) -> CardJson:
    mark = terms.mark(card, turn_up)
    return CardJson(card[:-1], card[-1], terms.card(card), terms.nickname(card, turn_up), mark)


def choices_json(terms: Terms, view: View) -> list[ChoiceJson]:
    found, kinds = [], _KINDS | dict.fromkeys(terms.rules.own_moves, "own")
    for choice in choices(terms, view):
        move = terms.rules.moves.get(choice.codes[0])
        kind = PASS if move is None else move.chant or kinds.get(move.trigger, "other")
        found.append(ChoiceJson(choice.codes[0], kind, choice.label, choice.note))
        if move is not None and move.card != NO_CARD:
            found[-1].card = terms.rules.cards[move.card]
        if choice.asks_number:
            found[-1].amounts = [
                AmountJson(code, terms.move(code, view), terms.stakes(code, view))
                for code in choice.codes
            ]
    return found


def _cards_in_sight(view: View) -> list[str]:
    cards = [card for card in (view.turn_up, *view.dealt, view.away) if card]
    cards += [card for held in (*view.partners.values(), *view.shown.values()) for card in held]
    for event in view.history:
        if isinstance(event, (events.CardPlayed, events.CardTurned)) and event.card:
            cards.append(event.card)
        elif isinstance(event, (events.CardsShown, events.CardsRevealed)):
            cards += event.cards
        elif isinstance(event, events.Redealt):
            cards += event.shown
    return cards
