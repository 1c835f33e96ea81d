"""What must change along with a key, so that the person need not know of it."""

from __future__ import annotations

from typing import Any

from truco_rules.language.build import is_rank, nickname_key
from truco_rules.language.document import KeyPath
from truco_rules.language.layers import Data
from truco_rules.language.notation import LONE_TABLE, card_code, rank_code
from truco_rules.workshop import calls
from truco_rules.workshop.fresh import fresh, in_deck
from truco_rules.workshop.keys import Key, root
from truco_rules.workshop.paths import drop, put, value_at
from truco_rules.workshop.rungs import Rungs

_PLAYERS, _TURN_UP, _FLOR = ("match", "players"), ("deck", "turn_up"), ("chants", "flor")
_BY_THE_TURN_UP = ("piezas", "manilhas")
_DUEL_TABLE = 6
# Keys that do nothing unless another has a certain value.
_NEEDS: dict[KeyPath, tuple[KeyPath, str]] = {
    ("scoring", "order"): (("scoring", "written"), "hand_ends"),
    (*_FLOR, "optional"): ((*_FLOR, "sung"), "own_turn"),
    (*_FLOR, "postpone"): ((*_FLOR, "sung"), "own_turn"),
}
# These may name cards that are gone, as long as it is a parent that names them.
_DECORATIONS = (("senas",), ("cards", "nicknames"), ("cards", "zero_points"))


def mend(before: Data, data: Data, inherited: Data, path: KeyPath) -> None:
    """`data` is `before` with a change at `path`, and is changed further."""
    if path[0] == "deck":
        _fit_to_the_deck(before, data, inherited)
    if path[0] in ("deck", "cards"):
        _one_place_for_each_card(before, data, path)
        _turn_up(before, data, inherited, path)
    if path[0] == "chants":
        _chants(before, data, path)
    if path[0] in ("match", "sides", "duels"):
        _seats(before, data)
    for key, (cause, needed) in _NEEDS.items():
        if path[: len(key)] == key and value_at(data, key):
            put(data, cause, needed)
        elif path == cause and value_at(data, cause) != needed and not value_at(inherited, key):
            drop(data, key)


def mend_reset(data: Data, inherited: Data, path: KeyPath) -> None:
    """What the parent says may name a card or a call that the draft has done away with."""
    _fit_to_the_deck(inherited, data, inherited)
    if path[0] == "chants" and path[1:] and (chant := value_at(data, path[:2])):
        calls.drop_dead_links(chant)


def _fit_to_the_deck(before: Data, data: Data, inherited: Data) -> None:
    """For keys that were written for the deck of `before`."""
    if in_deck(before, "card") != in_deck(data, "card"):
        _forget_lost_singles(data.get("deck", {}))
        _forget_lost_cards(data, inherited, root(), data, ())
        _rank_new_cards(before, data)


def _chants(before: Data, data: Data, path: KeyPath) -> None:
    kind = str(path[1]) if path[1:] else ""
    was, chant = value_at(before, path[:2]), value_at(data, path[:2])
    if was and chant and path[2:3] == ("calls",) and path[4:]:
        calls.mend_call(kind, was, chant, str(path[3]), str(path[4]))
    elif was and chant and path[2:] == ("uncalled",):
        calls.follow_stakes(Rungs(kind, was), Rungs(kind, chant))
    for name in calls_of(before).keys() - calls_of(data).keys():
        drop(data, ("duels", "payouts", name))


def calls_of(data: Data) -> Data:
    chants = data.get("chants", {}).values()
    return {name: call for chant in chants for name, call in chant.get("calls", {}).items()}


def _seats(before: Data, data: Data) -> None:
    players = value_at(data, _PLAYERS) or []
    had_three = LONE_TABLE in (value_at(before, _PLAYERS) or ())
    if LONE_TABLE in players and not had_three:
        data.setdefault("sides", fresh(root().children["sides"], data))
    elif had_three and LONE_TABLE not in players:
        data.pop("sides", None)
    elif "sides" in data and "sides" not in before and not had_three:
        put(data, _PLAYERS, [*players, LONE_TABLE])
    elif "sides" in before and "sides" not in data:
        put(data, _PLAYERS, [count for count in players if count != LONE_TABLE] or [2])
    if "duels" in data and "duels" not in before and _DUEL_TABLE not in players:
        put(data, _PLAYERS, [*players, _DUEL_TABLE])


def _turn_up(before: Data, data: Data, inherited: Data, path: KeyPath) -> None:
    cards = data.setdefault("cards", {})
    needed, was_needed = (
        any(rules.get("cards", {}).get(key) for key in _BY_THE_TURN_UP) for rules in (data, before)
    )
    if path == _TURN_UP and not value_at(data, _TURN_UP):
        for key in _BY_THE_TURN_UP:
            cards.pop(key, None)
    elif needed:
        put(data, _TURN_UP, True)
    elif was_needed:
        put(data, _TURN_UP, False)
    piezas = {rank_code(pieza["rank"]) for pieza in cards.get("piezas", ())}
    if path != ("cards", "pieza_stand_in") and "pieza_stand_in" in cards:
        are_gone = value_at(before, ("cards", "piezas")) and not piezas
        is_idle = are_gone and not value_at(inherited, ("cards", "pieza_stand_in"))
        if is_idle or rank_code(cards["pieza_stand_in"]) in piezas:
            del cards["pieza_stand_in"]


def _code(item: Any) -> str:
    return rank_code(item) if is_rank(item) else card_code(item)


def _flat(order: list[Any]) -> list[Any]:
    return [item for tier in order for item in (tier if isinstance(tier, list) else [tier])]


def _less(order: list[Any], gone: set[str]) -> list[Any]:
    tiers = ([item for item in _flat([tier]) if _code(item) not in gone] for tier in order)
    return [tier[0] if len(tier) == 1 else tier for tier in tiers if tier]


def _one_place_for_each_card(before: Data, data: Data, path: KeyPath) -> None:
    """The list that was just changed keeps a card, and a card left with no place gets one."""
    cards = data.get("cards", {})
    if "order" not in cards:
        return
    if path[:2] == ("cards", "order"):
        cards["order"] = _less(cards["order"], set())
        if left := _less(cards.get("matas", []), set(map(_code, _flat(cards["order"])))):
            cards["matas"] = left
        else:
            cards.pop("matas", None)
        return
    matas = set(map(_code, cards.get("matas", ())))
    if matas & set(map(_code, _flat(cards["order"]))):
        cards["order"] = _less(cards["order"], matas)
    was_loose = _loose(before)
    cards["order"] = [*(card for card in _loose(data) if card not in was_loose), *cards["order"]]


def _loose(data: Data) -> list[str]:
    """The cards that have no strength."""
    cards = data.get("cards", {})
    fixed = [pieza["card"] for pieza in cards.get("fixed_piezas", ())]
    placed = set(map(_code, [*fixed, *cards.get("matas", ()), *_flat(cards.get("order", []))]))
    return [card for card in in_deck(data, "card") if not placed & {card, card[:-1]}]


def _rank_new_cards(before: Data, data: Data) -> None:
    """A new number goes just above the next one down, as an 8 above the 7."""
    order = value_at(data, ("cards", "order"))
    if order is None:
        return
    whole = {rank_code(rank) for rank in data.get("deck", {}).get("ranks", ())}
    old = {card[:-1] for card in in_deck(before, "card")}
    for rank in in_deck(data, "rank"):
        places = {_code(item): place for place, tier in enumerate(order) for item in _flat([tier])}
        if str(rank) in whole - old and str(rank) not in places:
            lower = range(rank - 1, 0, -1) if isinstance(rank, int) else range(0)
            order.insert(
                next((places[str(n)] for n in lower if str(n) in places), len(order)), rank
            )


def _forget_lost_cards(data: Data, inherited: Data, key: Key, group: Data, path: KeyPath) -> None:
    known = {str(each) for kind in ("card", "rank", "suit") for each in in_deck(data, kind)}

    def is_lost(item: Any, kind: str | None) -> bool:
        return (item if kind == "suit" else _code(item)) not in known

    for name, value in list(group.items()):
        here, child = (*path, name), key.under(name)
        is_decoration = any(here[: len(each)] == each for each in _DECORATIONS)
        if (
            child is None
            or here == ("deck",)
            or (is_decoration and value == value_at(inherited, here))
        ):
            continue
        if key.kind == "entries" and key.holds == "card":
            value = value if nickname_key(name) in known else None
        elif isinstance(value, dict) and child.kind in ("group", "entries"):
            _forget_lost_cards(data, inherited, child, value, here)
            value = None if child.is_entry and set(child.needs) - set(value) else value
        elif child.kind == "order":
            value = _less(value, set(map(_code, _flat(value))) - known)
        elif child.kind == "pick":
            value = None if is_lost(value, child.holds) else value
        elif child.kind == "list" and child.holds in ("card", "rank", "suit"):
            value = [item for item in value if not is_lost(item, child.holds)] or None
        elif child.kind == "rows" and child.each:
            picks = {
                n: part.holds for n, part in child.each.children.items() if part.kind == "pick"
            }
            value = [
                row for row in value if not any(is_lost(row[n], picks[n]) for n in picks)
            ] or None
        if value is None:
            del group[name]
        else:
            group[name] = value


def _forget_lost_singles(deck: Data) -> None:
    ranks, suits = set(map(rank_code, deck.get("ranks", ()))), deck.get("suits", {})
    for key in deck.keys() & {"extra", "without"}:
        kept = [card for card in deck[key] if _code(card)[-1] in suits]
        deck[key] = [card for card in kept if key == "extra" or _code(card)[:-1] in ranks]
        if not deck[key]:
            del deck[key]
