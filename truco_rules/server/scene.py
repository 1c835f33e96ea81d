"""A View in one reader's words, with all that a page needs to draw it and no rule to apply."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from truco_rules.bots.heuristic import true_senas
from truco_rules.engine import events
from truco_rules.engine.view import View
from truco_rules.language.model import malas_of
from truco_rules.language.notation import HAND_SIZE
from truco_rules.server.choices import choices_json
from truco_rules.server.protocol import Json, event_json
from truco_rules.wording.narration import Narrator
from truco_rules.wording.terms import Terms

# Events that come again and again, and are told the same way whatever came before.
_REFRAINS = frozenset(
    {events.CallMade, events.CallAccepted, events.CallDeclined, events.TrickEnded, events.HandEnded}
)


class Teller:
    """One reader's story. What it gives may be given again, so it must not be changed."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self._refrains: dict[events.Event, Json] = {}
        self._scene: Json = {}
        self._holding: object = None  # what the reader had been dealt, in that scene

    def told(self, view: View, start: int) -> list[Json]:
        """The events of a View's history from `start` on, each with its story and what is said."""
        found = []
        for index, event in enumerate(view.history[start:], start):
            if type(event) not in _REFRAINS:
                told = self._one(view, index)
            elif not (told := self._refrains.get(event, {})):
                told = self._refrains[event] = self._one(view, index)
            found.append(told)
        return found

    def scene(self, view: View, start: int) -> Json:
        """As `scene_of`, from the last scene, which was that of the events before `start`."""
        terms, holding = self.narrator.terms, (view.dealt, view.away, view.mano, view.partners)
        if not start or holding != self._holding:
            self._scene, self._holding = scene_of(self.narrator, view), holding
            return self._scene.copy()
        scene = self._scene
        if shown := _shown(view.history[start:]):
            new = {card: card_json(terms, card, view.turn_up) for card in shown}
            scene["cards"] = {**scene["cards"], **new}
        scene["waiting"], scene["choices"] = _waiting(terms, view), choices_json(terms, view)
        return scene.copy()

    def _one(self, view: View, index: int) -> Json:
        narrator = self.narrator
        speech = narrator.speech(view, index)
        lines = [narrator.spoken(speech)] if speech else narrator.unspoken(view, index)
        event = event_json(view.history[index]).copy()
        event["lines"] = [line.strip("= ") for line in lines if line]
        event["speech"] = speech and {"seat": speech.seat, "words": speech.words}
        return event


def scene_of(narrator: Narrator, view: View, also_shown: Iterable[str] = ()) -> Json:
    terms = narrator.terms
    cards = [*_own(view), *_shown(view.history), *also_shown]
    has_senas = view.players > 2 and len(view.dealt) == HAND_SIZE
    return {
        "names": narrator.names,
        "teams": narrator.teams,
        "lone": terms.rules.lone_seat(view.players, view.mano),
        "malas": malas_of(view.target),
        "cards": {card: card_json(terms, card, view.turn_up) for card in cards},
        "counts": terms.counts(view),
        "waiting": _waiting(terms, view),
        "choices": choices_json(terms, view),
        "true_senas": true_senas(terms.rules, view) if has_senas else [],
    }


@lru_cache(maxsize=4096)
def card_json(terms: Terms, card: str, turn_up: str | None) -> Json:
    ranking, mark = terms.rules.ranking(turn_up), None
    if card in ranking.piezas or card in ranking.manilhas:
        mark = "pieza"
    elif card in terms.rules.deck.matas:
        mark = "mata"
    return {
        "rank": card[:-1],
        "suit": card[-1],
        "name": terms.card(card),
        "nickname": terms.nickname(card, turn_up),
        "mark": mark,
    }


def _waiting(terms: Terms, view: View) -> str | None:
    return terms.call(view.waiting.call, view.waiting.amount) if view.waiting else None


def _own(view: View) -> list[str]:
    cards = [card for card in (view.turn_up, *view.dealt, view.away) if card]
    return cards + [card for held in view.partners.values() for card in held]


def _shown(history: tuple[events.Event, ...]) -> list[str]:
    cards: list[str] = []
    for event in history:
        if type(event) is events.CardPlayed and event.card:
            cards.append(event.card)
        elif type(event) is events.CardsShown:
            cards += event.cards
        elif type(event) is events.Redealt:
            cards += event.shown
    return cards
