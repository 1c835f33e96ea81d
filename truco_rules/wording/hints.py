"""The expert's advice, with its reason in figures."""

from __future__ import annotations

import dataclasses

from truco_rules.bots.expert import Advice, adviser
from truco_rules.engine.view import View
from truco_rules.language.moves import PUT_AWAY
from truco_rules.language.notation import PASS
from truco_rules.wording.terms import Terms
from truco_rules.wording.translator import Translator

_BLUFF_BELOW = 0.35  # the chance of winning, if the call is accepted


def percent(share: float) -> str:
    return f"{round(100 * share)}%"


def hint(terms: Terms, view: View) -> str:
    _, bot = terms.translator, adviser(terms.rules, view)
    offered = PASS in view.legal
    view = dataclasses.replace(view, legal=tuple(move for move in view.legal if move != PASS))
    if any(terms.rules.moves[move].trigger == PUT_AWAY for move in view.legal):
        return _("Hint: {move}.", move=terms.move(bot.choose(view), view))
    advice = bot.advise(view)
    if advice is None:
        return _("There is nothing to weigh here.")
    move = (bot.interject(view) or PASS) if offered else advice.move  # no search weighs silence
    text = _("Hint: {move}.", move=terms.move(move, view)) + " " + reason(_, advice, view)
    if move != PASS and _is_bluff(terms, move, advice):
        text += " " + _("It is a bluff.")
    if not offered and (others := list(advice.match_chances)[1:]):
        text += " " + _(
            "You then win the match {chance} of the time; with {other}, {less}.",
            chance=percent(advice.match_chances[advice.move]),
            other=terms.move(others[0], view),
            less=percent(advice.match_chances[others[0]]),
        )
    return text


def _is_bluff(terms: Terms, move: str, advice: Advice) -> bool:
    call = terms.rules.moves[move].call
    return call is not None and call.chant == advice.chant and advice.wins < _BLUFF_BELOW


def reason(_: Translator, advice: Advice, view: View) -> str:
    wins = percent(advice.wins)
    if advice.chant == "truco":
        return _("Played out, the hand is yours {wins} of the time.", wins=wins)
    count = view.counts[advice.chant]
    if sum(map(view.is_ally, view.playing)) > 1:
        return _(
            "You have {count}. With your partners' counts, your side wins {wins} of the time.",
            count=count,
            wins=wins,
        )
    return _("Your {count} wins {wins} of the time from this seat.", count=count, wins=wins)
