"""Guess which word was meant, in English or in Spanish."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Iterable

from truco_rules.language.diagnostics import quoted

# The language's words, and what an author may write for them.
_SYNONYMS = {
    "format": "formato version",
    "name": "nombre",
    "title": "titulo",
    "extends": "extiende hereda base parent inherits basado_en",
    "match": "partida partido chico game",
    "players": "jugadores",
    "target": "puntos objetivo meta tantos piedras points",
    "targets": "objetivos metas",
    "deck": "baraja mazo",
    "suits": "palos pintas",
    "ranks": "numeros valores rangos",
    "rank": "numero valor rango",
    "without": "sin",
    "turn_up": "vira muestra",
    "cards": "cartas naipes",
    "order": "orden jerarquia",
    "zero_points": "figuras negras",
    "pieza_stand_in": "alcahuete sustituto",
    "nicknames": "apodos nombres",
    "points": "puntos tantos",
    "tricks": "bazas manos",
    "second_tied": "parda segunda_parda",
    "face_down": "tapada boca_abajo",
    "fold": "mazo irse_al_mazo",
    "chants": "cantos apuestas bets",
    "envido": "envite envit invido",
    "calls": "cantos llamadas",
    "when": "cuando",
    "opens": "abre",
    "uncalled": "sin_cantar",
    "accepted": "quiero querido aceptado pays vale",
    "declined": "no_quiero no_querido rechazado refused",
    "adds": "suma",
    "times": "veces",
    "raises": "sube subidas revira",
    "say": "dice",
    "redeals": "cambios",
    "duels": "duelos pica_pica punta_y_hacha",
    "senas": "signals gestures",
    "gesture": "gesto",
    "words": "palabras",
    "never": "nunca no",
    "always": "siempre yes si",
    "own_turn": "en_turno su_turno turno",
    "any_time": "siempre cualquier_momento always",
    "leader_lacks": "falta resto la_falta",
    "team": "equipo",
    "player": "jugador",
    "nobody": "nadie",
    "rules": "reglas",
    "cases": "casos",
    "deal": "reparto manos hands",
    "moves": "jugadas",
    "expect": "espera esperado",
    "score": "puntaje marcador",
    "turn": "turno",
    "winner": "ganador",
    "then": "luego despues",
}


def folded(text: str) -> str:
    """Drop what people vary when typing: case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text.casefold()))


def nearest(word: object, choices: Iterable[str]) -> str | None:
    typed = folded(str(word)[:80])
    spellings = {folded(choice): choice for choice in choices}
    for choice in list(spellings.values()):
        for synonym in _SYNONYMS.get(choice, "").split():
            spellings.setdefault(folded(synonym), choice)
    close = difflib.get_close_matches(typed, spellings, n=1, cutoff=0.7)
    return spellings[close[0]] if close else None


def did_you_mean(word: object, choices: Iterable[str], kind: str = "the choices") -> str:
    """A hint that names the nearest choice, or else lists them."""
    choices = list(choices)
    meant = nearest(word, choices)
    if meant is None:
        more = ", ..." if len(choices) > 20 else ""
        return f"{kind} are: {', '.join(choices[:20])}{more}" if choices else ""
    if meant.lower() == str(word).lower():
        return f"did you mean {quoted(meant)}? Letter case matters here"
    return f"did you mean {quoted(meant)}?"
